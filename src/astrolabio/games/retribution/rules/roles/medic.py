"""Médico: crafts a Botiquín for half its pieces."""

from astrolabio.games.retribution.rules.inventory import PRICES
from astrolabio.games.retribution.rules.powers import Card
from astrolabio.games.retribution.terms import Item, Role

CARD = Card(Role.MEDIC, item=Item.MEDKIT, discounts={Item.MEDKIT: PRICES[Item.MEDKIT] // 2})
