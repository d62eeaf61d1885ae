"""Resource cards: what each ship carries, and what everybody has learnt of it."""

from collections.abc import Callable

from astrolabio.engine import Text
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.content.types import Card, Defence
from astrolabio.games.spacefactions.events import CardActed, Effect
from astrolabio.games.spacefactions.rules.scene import Scene
from astrolabio.games.spacefactions.state import Faction, Ship

_NO_CARD = Card("none", Text("", ""))


def card_of(catalog: Catalog, ship: Ship) -> Card:
    return _NO_CARD if ship.card is None else catalog.cards[ship.card]


def defence_of(catalog: Catalog, ship: Ship) -> Defence | None:
    return None if ship.shield_spent else card_of(catalog, ship).defence


def hand(catalog: Catalog, faction: Faction) -> list[str]:
    """With each card as many times as the faction holds it."""
    if not faction.motherships:
        return []
    held = list(catalog.hand)
    for ship in faction.ships:
        if ship.card in held:
            held.remove(ship.card)
    return held


def give(catalog: Catalog, faction: Faction, ship: Ship, card: str) -> None:
    ship.card = card
    ship.ruled_out = _all_face_up(catalog, faction)


def _all_face_up(catalog: Catalog, faction: Faction) -> tuple[str, ...]:
    """The cards of which the faction shows every copy."""
    shown = [ship.card for ship in faction.ships if ship.revealed and ship.card]
    return tuple(card for card in dict.fromkeys(shown) if shown.count(card) == catalog.cards[card].copies)


def discard(ship: Ship) -> None:
    ship.card = None
    ship.revealed = ship.shield_spent = False
    ship.ruled_out = ()


def act(scene: Scene, seat: int, ship: Ship, effect: Effect) -> None:
    """The ship's card changes an outcome, and so turns face up."""
    assert ship.card is not None
    scene.log.announce(CardActed(seat, ship.number, ship.card, effect))
    reveal(scene.catalog, scene.state.factions[seat], ship)


def reveal(catalog: Catalog, faction: Faction, ship: Ship) -> None:
    if ship.card is not None:
        ship.revealed = True
        shown = _all_face_up(catalog, faction)
        for other in faction.ships:
            rule_out(catalog, other, lambda card: card.id in shown)


def rule_out(catalog: Catalog, ship: Ship, would_have_shown: Callable[[Card], bool]) -> None:
    """Notes the cards that everybody can now tell the ship does not carry."""
    if ship.card is not None and not ship.revealed:
        cards = catalog.cards.values()
        ship.ruled_out = tuple(
            card.id for card in cards if card.id in ship.ruled_out or would_have_shown(card)
        )
