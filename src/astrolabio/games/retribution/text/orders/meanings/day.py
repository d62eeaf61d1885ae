"""Votes, the Bridge, events and missions."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.aboard.bridge import ROOM_BEHIND
from astrolabio.games.retribution.terms import Door, Item
from astrolabio.games.retribution.text.orders.speaker import Deed
from astrolabio.games.retribution.text.orders.tokens import Token
from astrolabio.games.retribution.text.orders.vocabulary import Kind
from astrolabio.games.retribution.text.orders.words import Words

_CHOOSING = ("vote", "choose", "go", "plan")


def vote(words: Words) -> list[Deed]:
    return [moves.Vote(seat) for seat in words.seats()]


def door(words: Words) -> list[Deed]:
    """The Bridge's vote only switches a door, so "abrir" one that is open would lock it."""
    words.say("vote", "choose", "door", "leave")
    if words.say("neither"):
        return [moves.VoteDoor(Door.NEITHER)]
    rooms = words.take(Kind.ROOM)
    for room in rooms:
        is_locked = room in words.board.locked
        if words.say("close" if is_locked else "open"):
            raise Refusal(Why.DOOR_IS_LOCKED if is_locked else Why.DOOR_IS_OPEN, room=room)
    if not words.say("open", "close", "door"):
        words.unsure()
    return [moves.VoteDoor(door) for door, room in ROOM_BEHIND.items() if room in rooms]


def course(words: Words) -> list[Deed]:
    words.say(*_CHOOSING, "course", "plant")
    return [moves.VoteCourse(destination) for destination in words.take(Kind.DESTINATION)]


def stance(words: Words) -> list[Deed]:
    if any(words.clause.holds(kind) for kind in (Kind.SEAT, Kind.ROOM, Kind.PLAN)) or words.clause.has(
        "engine"
    ):
        return []
    words.say(*_CHOOSING, "hull")
    return [moves.TakeStance(stance) for stance in words.take(Kind.STANCE)]


def plan(words: Words) -> list[Deed]:
    if words.clause.has("craft", "give", "use", "discard", "dismantle", "aim", "bid", "scan"):
        return []
    plans = words.take(Kind.PLAN)
    words.say(*_CHOOSING, "repair", "search", "corpse", "look")
    dead = [
        seat for token in words.tokens for seat in token.values(Kind.SEAT) if seat not in words.board.living
    ]
    card = words.speaker.catalog.missions.get(words.board.mission or "")
    autopsies = [plan.id for plan in card.plans if plan.needs_a_corpse] if card else []
    meant = [plan for plan in autopsies if plan in plans or (not plans and dead and words.clause.has("plan"))]
    if meant:
        return [moves.VotePlan(plan, corpse) for corpse in words.seats() for plan in meant]
    return [moves.VotePlan(plan) for plan in plans]


def pledge(words: Words) -> list[Deed]:
    incident = words.board.incident
    is_wanted = incident is not None and incident.takes_pieces
    if words.clause.holds(Kind.SEAT) or not (is_wanted or words.clause.has("pledge")):
        return []
    words.say("heal")
    if words.take(Kind.ITEM) not in ([], [Item.BOMB]):
        return []
    amounts = words.amounts() or [words.me.pieces] * words.say("all")
    return [moves.Pledge(pieces) for pieces in amounts]


def search(words: Words) -> list[Deed]:
    if words.board.night or words.take(Kind.ITEM) not in ([], [Item.BOMB]):
        return []
    return [moves.Search(room) for room in words.take(Kind.ROOM)]


def bid(words: Words) -> list[Deed]:
    """An amount for each lot named, or one for every lot in their order."""
    lots = words.board.incident.lots if words.board.incident else ()
    is_one = words.say("pieces") and words.say("one_piece")
    items, numbers = words.naming(Kind.ITEM), words.naming(Kind.NUMBER)
    amounts = [token.values(Kind.NUMBER)[0] for token in numbers] or [1] * is_one
    amounts = amounts or [words.me.pieces] * words.say("all")
    if not amounts:
        return []
    if not lots:
        raise Refusal(Why.NO_INCIDENT)
    if not items and (len(amounts) == len(lots) or amounts == [0]):
        return [moves.Bid(tuple(amounts) if any(amounts) else (0,) * len(lots))]
    if len(items) != len(amounts):
        raise Refusal(Why.BAD_BIDS, lots=len(lots))
    named = {_lot(words, token, lots): pieces for token, pieces in zip(items, amounts, strict=True)}
    alone = tuple(named.get(lot, 0) for lot in range(len(lots)))
    added = tuple(named.get(lot, earlier) for lot, earlier in enumerate(words.speaker.bids or alone))
    if len(named) < len(items):
        words.unsure()
    return [moves.Bid(bids) for bids in dict.fromkeys((added, alone))]


def _lot(words: Words, token: Token, lots: tuple[Item, ...]) -> int:
    places = [place for place, item in enumerate(lots) if item in token.values(Kind.ITEM)]
    if not places:
        raise Refusal(Why.NOT_ON_OFFER)
    if len(places) > 1:
        words.unsure(Why.ORDER_NEAR_MISS, word=token.text)
    return places[0]
