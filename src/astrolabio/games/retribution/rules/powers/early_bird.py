"""Madrugador: moves before everybody else, whatever the personnel list says. Nothing blocks it."""

from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Power


def goes_first(queue: list[Player]) -> list[Player]:
    return sorted(queue, key=lambda player: player.power is not Power.EARLY_BIRD)
