"""Another state that a seat cannot tell from the real one. It is built from the seat's view alone."""

from collections import Counter
from collections.abc import Sequence

from astrolabio.engine import Dice, Draw
from astrolabio.games.spacefactions.content.catalog import Catalog
from astrolabio.games.spacefactions.rules.deployment import deploy_at_random
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.state import Faction, Ship, State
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
        deal(catalog, faction, hidden, luck)
    return state


def deal(catalog: Catalog, faction: Faction, hidden: Sequence[Ship], luck: Draw) -> None:
    """Gives each of those ships a card that has not been ruled out for it, from those that no other has."""
    for ship in hidden:
        ship.card = None
    unseen = Counter(catalog.hand) - Counter(ship.card for ship in faction.ships if ship.card)
    # Those with the fewest possible cards go first, or a large hand would meet many dead ends.
    _deal_from(unseen, sorted(hidden, key=lambda ship: -len(ship.ruled_out)), luck)


def _deal_from(unseen: Counter[str], ships: Sequence[Ship], luck: Draw) -> bool:
    if not ships:
        return True
    ship = ships[0]
    for card in dict.fromkeys(
        luck.shuffled(card for card in unseen.elements() if card not in ship.ruled_out)
    ):
        ship.card = card
        if _deal_from(unseen - Counter([card]), ships[1:], luck):
            return True
    return False
