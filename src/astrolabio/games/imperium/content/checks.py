"""What the types cannot say: content that is well formed and still could not be played."""

from collections.abc import Iterator, Mapping

from astrolabio.engine import Cause, Flaw
from astrolabio.games.imperium.content.loops import loops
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
    place_of,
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

Pieces = Mapping[str, Piece]


def flaws(content: Content) -> Iterator[Flaw]:
    pieces: dict[str, Piece] = {}
    for piece in content.pieces():
        if other := pieces.get(piece.id):
            yield place_of(piece), Cause("id_taken", other=other.name)
        pieces[piece.id] = piece
    for piece in pieces.values():
        yield from _within(place_of(piece), _flaws_of_piece(piece, pieces))
        for slot, effects in slots_of(piece).items():
            for number, effect in enumerate(effects):
                yield from _within(
                    f"{place_of(piece, slot)}.{number}", _flaws_of_effect(effect, slot, pieces)
                )
    yield from _shortages(content)
    yield from loops(content)


def _within(place: str, found: Iterator[Flaw]) -> Iterator[Flaw]:
    return ((f"{place}.{field}" if field else place, cause) for field, cause in found)


def _shortages(content: Content) -> Iterator[Flaw]:
    def copies(deck: Deck) -> int:
        return sum(card.copies for card in content.cards if card.deck is deck)

    wanted = [
        ("tracks", "tracks", len(content.tracks), len(FACTIONS)),
        ("spaces", "spaces", len(content.spaces), 1),
        ("leaders", "leaders", len(content.leaders), MOST_SEATS),
        ("cards", "starting", copies(Deck.STARTING), HAND),
        ("cards", "imperium", copies(Deck.IMPERIUM), ROW),
    ]
    for section, what, found, least in wanted:
        if found < least:
            yield section, Cause(f"too_few.{what}", least=least, found=found)
    for level, least in CONFLICTS_BY_LEVEL.items():
        if (found := sum(conflict.level == level for conflict in content.conflicts)) < least:
            yield "conflicts", Cause("too_few.conflicts", level=level, least=least, found=found)


def _flaws_of_piece(piece: Piece, pieces: Pieces) -> Iterator[Flaw]:
    if not piece.name.in_("en").strip():
        yield "name", Cause("no_name")
    match piece:
        case Card():
            yield from _flaws_of_card(piece)
        case Intrigue():
            yield from _flaws_of_intrigue(piece)
        case Space():
            yield from _flaws_of_count("needs", piece.needs)
        case Conflict(place=str(place)):
            space = pieces.get(place)
            if not isinstance(space, Space) or space.toll is None:
                yield "place", Cause("no_toll", place=space.name if space else place)
        case Leader() if piece.icons and piece.on is not Trigger.AGENT:
            yield "icons", Cause("icons_without_agent")


def _flaws_of_card(card: Card) -> Iterator[Flaw]:
    if card.deck is Deck.IMPERIUM and card.cost is None:
        yield "cost", Cause("no_cost")
    if card.cost == 0:
        yield "cost", Cause("free_card")
    if card.agent and not card.icons:
        yield "icons", Cause("no_icons")
    if len(set(card.icons)) < len(card.icons):
        yield "icons", Cause("icon_twice")


def _flaws_of_intrigue(intrigue: Intrigue) -> Iterator[Flaw]:
    yield from _flaws_of_count("needs", intrigue.needs)
    if not intrigue.effects:
        yield "effects", Cause("no_effects")
    if intrigue.pay and _picks(intrigue.pay):
        yield "pay", Cause("picked_cost")
    asks = intrigue.pay or any(e.pay or set(gains_of(e)) - set(COUNTED) for e in intrigue.effects)
    if intrigue.timing is Timing.ENDGAME and asks:
        yield "timing", Cause("endgame_asks")


def _flaws_of_effect(effect: Effect, slot: str, pieces: Pieces) -> Iterator[Flaw]:
    gains = gains_of(effect)
    yield from _flaws_of_count("when", effect.when)
    yield from _flaws_of_count("per", effect.per)
    if not gains:
        yield "", Cause("gives_nothing")
    if effect.per and (effect.pay or set(gains) - set(COUNTED)):
        yield "per", Cause("cannot_multiply")
    if effect.pay == Cost():
        yield "pay", Cause("empty_cost")
    if effect.pay and _picks(effect.pay) > 1:
        yield "pay", Cause("two_picks")
    if effect.ring and slot != "agent":
        yield "ring", Cause("ring_elsewhere")
    if effect.trash_self and slot not in ("agent", "reveal"):
        yield "trash_self", Cause("trash_self_elsewhere")
    if effect.take is not None:
        card = pieces.get(effect.take)
        if not isinstance(card, Card) or card.deck is not Deck.RESERVE:
            yield "take", Cause("not_in_reserve", card=card.name if card else effect.take)
    if len(effect.either) == 1:
        yield "either", Cause("one_option")
    for number, option in enumerate(effect.either):
        if option.when or option.pay or option.per:
            yield f"either.{number}", Cause("option_with_terms")
        yield from _within(f"either.{number}", _flaws_of_effect(option, slot, pieces))


def _flaws_of_count(field: str, count: Condition | Multiplier | None) -> Iterator[Flaw]:
    if count is None:
        return
    if count.of in TALLIES_OF_A_FACTION:
        if count.faction is None:
            yield f"{field}.faction", Cause("needs_faction")
    elif count.faction is not None and not (count.of is Tally.ALLIANCES and isinstance(count, Condition)):
        yield f"{field}.faction", Cause("takes_no_faction")


def _picks(cost: Cost) -> int:
    return cost.discard + cost.trash + cost.influence
