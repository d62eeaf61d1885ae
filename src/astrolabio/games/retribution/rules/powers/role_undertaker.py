"""Enterrador de Roles: can learn the role of a fresh corpse."""

from astrolabio.games.retribution.rules.knowledge import role_of
from astrolabio.games.retribution.state import Player


def knows(player: Player, corpse: int) -> bool:
    return any(found.subject == corpse and found.role is not None for found in player.findings)


look = role_of
