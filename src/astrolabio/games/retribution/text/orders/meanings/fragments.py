"""Orders with no verb that the lexicon knows: "Al hangar", "3 piezas para Ana", "mejor a Bruno"."""

from astrolabio.engine import Refusal
from astrolabio.forum.refusals import Why
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.moves import OrderKind
from astrolabio.games.retribution.rules.powers import shared
from astrolabio.games.retribution.terms import Item, Power, Room, TrialKind
from astrolabio.games.retribution.text.orders.clauses import Mood
from astrolabio.games.retribution.text.orders.meanings import day, goods, powers, violence
from astrolabio.games.retribution.text.orders.speaker import Deed
from astrolabio.games.retribution.text.orders.vocabulary import Kind
from astrolabio.games.retribution.text.orders.words import Words

_LIST_OF_NAMES = 3


def room(words: Words) -> list[Deed]:
    board, me = words.board, words.me
    if not words.clause.holds(Kind.ROOM) or words.clause.has("is"):
        return []
    first = words.clause.substance[0]
    if (
        first.values(Kind.SEAT)
        and not first.values(Kind.ROOM)
        and me.seat not in first.values(Kind.SEAT)
        and not first.slip
    ):
        raise Refusal(Why.ANOTHER_SENDER)
    # "Anywhere but the hangar"
    if words.clause.link and words.clause.link.is_("but") and not words.clause.has("change", "to"):
        words.unsure()
    if any(Item.BOMB in token.values(Kind.ITEM) for token in words.tokens) and board.night:
        words.unsure()
        return goods.plant(words)
    if board.night or words.clause.has("tomorrow", "tonight"):
        return powers.go(words)
    words.unsure()
    rooms = words.take(Kind.ROOM)
    is_searching = board.incident is not None and board.incident.trial is TrialKind.SWEEP
    return [
        *(map(moves.Search, rooms) if is_searching else ()),
        *(map(moves.Slip, rooms) if me.power is Power.SLIPPERY else ()),
        *(day.door(words) if me.room is Room.BRIDGE else ()),
    ]


def names(words: Words) -> list[Deed]:
    """A list with no heading."""
    if words.clause.has("first", "last"):
        return powers.reorder(words)
    if sum(bool(token.values(Kind.SEAT)) for token in words.tokens) < _LIST_OF_NAMES:
        return []
    return violence.role_list(words) if words.clause.holds(Kind.ROLE) else powers.reorder(words)


def gift(words: Words) -> list[Deed]:
    clause = words.clause
    if not clause.holds(Kind.SEAT) or not (clause.holds(Kind.ITEM) or clause.has("pieces", "card")):
        return []
    if clause.mood is not Mood.FIRM:
        return []
    if clause.on_death:
        return violence.aim(words)
    is_aimed = any(words.follows(token, "to") for token in words.tokens if token.values(Kind.SEAT))
    if not (is_aimed and clause.has("pieces")):
        words.unsure()
    found = goods.give(words)
    if clause.has("card"):
        return [*found, *map(moves.NameSuccessor, words.seats())]
    if clause.has("pieces"):
        return goods.give(words)
    return [*(violence.blaster(words) or goods.use(words)), *found]


def seat(words: Words) -> list[Deed]:
    """It is firm only as a correction of the one order that stands on somebody."""
    me, board, standing = words.me, words.board, words.speaker.standing
    named = [token for token in words.tokens if token.values(Kind.SEAT)]
    corrects = words.clause.has("change") or words.clause.corrects
    is_firm = words.clause.mood is Mood.FIRM
    is_an_object = [
        token
        for token in named
        if words.follows(token, "to")
        or (is_firm and token is words.tokens[-1] and not words.follows(token, "from"))
    ]
    if not is_an_object or words.clause.has("is", "i_am", "suspect", "trust", "greeting"):
        return []
    if all(token.slip for token in named) and words.left_over != named:
        return []
    seats = [seat for seat in words.take(Kind.SEAT) if seat != me.seat]
    if me.hunter and (roles := words.take(Kind.ROLE)):
        words.unsure()
        return [moves.Hunt(seat, role) for seat in seats for role in roles]
    if (
        corrects
        and board.night
        and set(seats) <= set(words.speaker.aliens)
        and not words.follows(named[0], "to")
    ):
        return violence.killer(words)
    foes = [seat for seat in seats if seat not in words.speaker.aliens]
    possible: dict[OrderKind, list[Deed]] = {}
    if words.clause.on_death:
        possible[OrderKind.AIMS] = [moves.Aim(gun, seat) for seat in foes for gun in words.speaker.guns]
        possible[OrderKind.SUCCESSOR] = [moves.NameSuccessor(seat) for seat in seats if me.cards]
    elif board.night:
        possible[OrderKind.TARGET] = [
            moves.Target(seat) for seat in seats if shared.picks_a_target(board, me)
        ]
        possible[OrderKind.KILL] = [moves.Kill(seat, words.speaker.killer) for seat in foes if me.alien]
    elif corrects:
        possible[OrderKind.VOTE] = [moves.Vote(seat) for seat in seats]
    corrected = [deed for kind, deeds in possible.items() if kind in standing for deed in deeds]
    others_stand = standing & {OrderKind.GENE, OrderKind.HUNT}
    if not (corrects and corrected) or others_stand:
        words.unsure()
    if corrects and corrected:
        return corrected
    return [deed for kind, deeds in possible.items() if kind not in standing for deed in deeds]
