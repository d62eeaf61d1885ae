"""Mecánico: crafts a Herramienta for three pieces."""

from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.terms import Item, Role

CARD = Card(Role.MECHANIC, item=Item.TOOL, discounts={Item.TOOL: 3})
