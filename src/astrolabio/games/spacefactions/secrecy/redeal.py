"""Another state that a seat cannot tell from the real one. It is built from the seat's view alone."""

from collections.abc import Sequence

from astrolabio.engine import Dice, Draw
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.rules.deployment import deploy_at_random
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.state import Ship, State
from astrolabio.games.spacefactions.view import View


def redeal(catalog: Catalog, view: View, dice: Dice) -> State:
    state = known_state(view)
    for seat, (faction, seen) in enumerate(zip(state.factions, view.factions, strict=True)):
        luck = dice.draw("redeal", seat)
        if not state.round and faction.ready:
            deploy_at_random(catalog.board, faction, luck)
        hidden = [
            ship for ship in faction.ships if ship.card is None and seen.ships[ship.number - 1].face_down
        ]
        deal(hidden, list(catalog.cards), luck)
    return state


def deal(ships: Sequence[Ship], cards: Sequence[str], luck: Draw) -> bool:
    """Gives each ship a different card that has not been ruled out for it."""
    if not ships:
        return True
    ship = ships[0]
    for card in luck.shuffled(card for card in cards if card not in ship.ruled_out):
        ship.card = card
        if deal(ships[1:], [other for other in cards if other != card], luck):
            return True
    return False
