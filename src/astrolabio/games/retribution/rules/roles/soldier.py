"""Soldado Agresivo: has a Bláster of his own, outside his inventory, which fires however he dies."""

from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.terms import Item, Role

CARD = Card(Role.SOLDIER)
OWN_GUN = 0
# Named once, since reading an enum's member is slow and every move looks for guns.
BLASTER = Item.BLASTER


def guns(sheet: Sheet) -> range:
    """The places in `Sheet.aims` that have a gun behind them."""
    return range(OWN_GUN if sheet.role is CARD.role else 1, 1 + sheet.items.count(BLASTER))
