"""Soldado Agresivo: has a Bláster of his own, outside his inventory, which fires however he dies."""

from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Item, Power

OWN_GUN = 0


def guns(player: Player) -> range:
    """The places in `Player.aims` that have a gun behind them."""
    return range(OWN_GUN if player.power is Power.SOLDIER else 1, 1 + player.items.count(Item.BLASTER))
