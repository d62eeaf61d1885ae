"""What the types cannot say: content that is well formed and still could not be played."""

from collections.abc import Iterator, Mapping

from astrolabio.engine import Flaw
from astrolabio.games.imperium.content.types import (
    Card,
    Conflict,
    Content,
    Deck,
    Intrigue,
    Leader,
    Piece,
    Space,
    Timing,
    Trigger,
    slots_of,
)
from astrolabio.games.imperium.content.vocabulary import (
    COUNTED,
    TALLIES_OF_A_FACTION,
    Condition,
    Cost,
    Effect,
    Multiplier,
    Tally,
    gains_of,
)
from astrolabio.games.imperium.terms import CONFLICTS_BY_LEVEL, FACTIONS, HAND, MOST_SEATS, ROW


def flaws(content: Content) -> Iterator[Flaw]:
    pieces: dict[str, Piece] = {}
    for piece in content.pieces():
        if other := pieces.get(piece.id):
            yield piece.id, f"this id belongs to another kind of piece ({type(other).__name__.lower()})"
        pieces[piece.id] = piece
    for name, piece in pieces.items():
        yield from ((name, fault) for fault in _faults_of_piece(piece, pieces))
    yield from _shortages(content)


def _shortages(content: Content) -> Iterator[Flaw]:
    def copies(deck: Deck) -> int:
        return sum(card.copies for card in content.cards if card.deck is deck)

    wanted = [
        ("tracks", len(content.tracks), len(FACTIONS)),
        ("spaces", len(content.spaces), 1),
        ("leaders", len(content.leaders), MOST_SEATS),
        ("cards in the starting deck", copies(Deck.STARTING), HAND),
        ("cards in the Imperium deck", copies(Deck.IMPERIUM), ROW),
    ]
    for level, least in CONFLICTS_BY_LEVEL.items():
        found = sum(conflict.level == level for conflict in content.conflicts)
        wanted.append((f"conflicts of level {level}", found, least))
    for what, found, least in wanted:
        if found < least:
            yield what, f"a game needs {least}, and this leaves {found}"


def _faults_of_piece(piece: Piece, pieces: Mapping[str, Piece]) -> Iterator[str]:
    if not piece.name.in_("en").strip():
        yield "it needs a name"
    match piece:
        case Card():
            yield from _faults_of_card(piece)
        case Intrigue():
            yield from _faults_of_intrigue(piece)
        case Space():
            yield from _faults_of_count(piece.needs)
        case Conflict(place=str(place)):
            space = pieces.get(place)
            if not isinstance(space, Space) or space.toll is None:
                yield f"`place` must be a space with a toll, and '{place}' is not"
        case Leader() if piece.icons and piece.on is not Trigger.AGENT:
            yield '`icons` only goes with `on = "agent"`'
    for slot, effects in slots_of(piece).items():
        for effect in effects:
            for fault in _faults_of_effect(effect, piece, slot, pieces):
                yield f"in `{slot}`, {fault}"


def _faults_of_card(card: Card) -> Iterator[str]:
    if card.deck is Deck.IMPERIUM and card.cost is None:
        yield "a card of the Imperium deck needs a `cost`"
    if card.cost == 0:
        yield "`cost` must be 1 or more; leave it out for a card that is not for sale"
    if card.agent and not card.icons:
        yield "it has `agent` effects, and no `icons` to send an agent with"
    if len(set(card.icons)) < len(card.icons):
        yield "an icon is repeated"


def _faults_of_intrigue(intrigue: Intrigue) -> Iterator[str]:
    yield from _faults_of_count(intrigue.needs)
    if not intrigue.effects:
        yield "it has no `effects`"
    if intrigue.pay and _picks(intrigue.pay):
        yield "a cost that the player picks goes in an effect's `pay`, not in the intrigue's"
    asks = intrigue.pay or any(e.pay or set(gains_of(e)) - set(COUNTED) for e in intrigue.effects)
    if intrigue.timing is Timing.ENDGAME and asks:
        yield f"an endgame intrigue plays itself, so it has no cost and gives only {', '.join(COUNTED)}"


def _faults_of_effect(effect: Effect, piece: Piece, slot: str, pieces: Mapping[str, Piece]) -> Iterator[str]:
    gains = gains_of(effect)
    yield from _faults_of_count(effect.when)
    yield from _faults_of_count(effect.per)
    if not gains:
        yield "an effect gives nothing"
    if effect.per and (effect.pay or set(gains) - set(COUNTED)):
        yield f"`per` takes no `pay`, and multiplies only {', '.join(COUNTED)}"
    if effect.pay and (effect.pay == Cost() or _picks(effect.pay) > 1):
        yield "`pay` needs a cost, with at most one of discard, trash and influence"
    if effect.ring and slot != "agent":
        yield "`ring` only goes among a card's `agent` effects"
    if effect.trash_self and slot not in ("agent", "reveal"):
        yield "`trash_self` only goes among a card's `agent` or `reveal` effects"
    if effect.take is not None:
        card = pieces.get(effect.take)
        if not isinstance(card, Card) or card.deck is not Deck.RESERVE:
            yield f"`take` must name a card of the reserve, and '{effect.take}' is not one"
    if _sets_itself_off(effect, piece, slot, pieces):
        yield "this effect can set itself off again, and could go on for ever"
    if len(effect.either) == 1:
        yield "`either` needs two options or more"
    for option in effect.either:
        if option.when or option.pay or option.per:
            yield "an option of `either` takes no `when`, `pay` or `per`"
        yield from _faults_of_effect(option, piece, slot, pieces)


def _sets_itself_off(effect: Effect, piece: Piece, slot: str, pieces: Mapping[str, Piece]) -> bool:
    if slot == "bought":
        taken = pieces.get(effect.take or "")
        return bool(effect.acquire or (isinstance(taken, Card) and taken.bought))
    if isinstance(piece, Leader) and slot == "standing":
        refills = {Trigger.TRASH: effect.take or effect.acquire, Trigger.INTRIGUE: effect.intrigues}
        return bool(refills.get(piece.on))
    return False


def _faults_of_count(count: Condition | Multiplier | None) -> Iterator[str]:
    if count is None:
        return
    if count.of in TALLIES_OF_A_FACTION:
        if count.faction is None:
            yield f"counting '{count.of}' needs a `faction`"
    elif count.faction is not None and not (count.of is Tally.ALLIANCES and isinstance(count, Condition)):
        yield f"counting '{count.of}' takes no `faction`"


def _picks(cost: Cost) -> int:
    return cost.discard + cost.trash + cost.influence
