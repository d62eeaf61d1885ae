"""Resource cards: what each ship carries, and what everybody has learnt of it."""

from collections.abc import Callable

from astrolabio.engine import Log, Text
from astrolabio.games.spacefactions.content import Box, Card, Defence
from astrolabio.games.spacefactions.events import CardActed, Effect
from astrolabio.games.spacefactions.rules.field import Field
from astrolabio.games.spacefactions.state import Faction, Ship

_NO_CARD = Card("none", Text("", ""), Text("", ""))


def card_of(box: Box, ship: Ship) -> Card:
    return _NO_CARD if ship.card is None else box.cards[ship.card]


def defence_of(box: Box, ship: Ship) -> Defence | None:
    return None if ship.shield_spent else card_of(box, ship).defence


def hand(box: Box, faction: Faction) -> list[str]:
    if not faction.motherships:
        return []
    played = [ship.card for ship in faction.ships]
    return [card for card in box.cards if card not in played]


def give(faction: Faction, ship: Ship, card: str) -> None:
    ship.card = card
    ship.ruled_out = tuple(other.card for other in faction.ships if other.revealed and other.card)


def discard(ship: Ship) -> None:
    ship.card = None
    ship.revealed = ship.shield_spent = False
    ship.ruled_out = ()


def act(field: Field, seat: int, ship: Ship, effect: Effect, log: Log) -> None:
    """The ship's card changes an outcome, and so turns face up."""
    assert ship.card is not None
    log.announce(CardActed(seat, ship.number, ship.card, effect))
    reveal(field.box, field.state.factions[seat], ship)


def reveal(box: Box, faction: Faction, ship: Ship) -> None:
    if ship.card is not None:
        ship.revealed = True
        for other in faction.ships:
            rule_out(box, other, lambda card: card.id == ship.card)


def rule_out(box: Box, ship: Ship, would_have_shown: Callable[[Card], bool]) -> None:
    if ship.card is not None and not ship.revealed:
        cards = box.cards.values()
        ship.ruled_out = tuple(
            card.id for card in cards if card.id in ship.ruled_out or would_have_shown(card)
        )
