"""Enterrador de Alineamientos: can learn the alignment of a fresh corpse."""

from astrolabio.games.retribution.rules.knowledge import side_of
from astrolabio.games.retribution.state import Player


def knows(player: Player, corpse: int) -> bool:
    return any(found.subject == corpse and found.alien is not None for found in player.findings)


look = side_of
