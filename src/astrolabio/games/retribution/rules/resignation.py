"""Resigning is leaving the ship, with all that a death brings."""

from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.dying import death
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Cause


def leave(scene: Scene, seat: int) -> None:
    scene.board.resigned += (checks.alive(scene.board, seat),)
    death.at_once(scene, seat, Cause.LEFT)
