"""The order of the night. Items, the Enterradores and the Recolector act at once, so before all of it."""

from astrolabio.games.retribution.rules import ending
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.aliens import assassin, destroyer, murder, role_list, technophobe
from astrolabio.games.retribution.rules.by_hand import answers
from astrolabio.games.retribution.rules.dying import death
from astrolabio.games.retribution.rules.powers import (
    apprentice,
    personnel_chief,
    protector,
    role_radiologist,
    side_radiologist,
    stowaway,
    traitor,
)
from astrolabio.games.retribution.rules.scene import Scene


def heritable_abilities(scene: Scene) -> None:
    """All three at the same time."""
    assassin.shoots(scene)
    technophobe.sabotages(scene)
    destroyer.damages(scene)


NIGHT = (
    stowaway.blocks,
    answers.requests_are_filed,
    personnel_chief.rewrites_the_list,
    side_radiologist.looks,
    role_radiologist.looks,
    protector.protects,
    apprentice.learns,
    murder.aliens_kill,
    heritable_abilities,
    ship.an_engine_may_fail,
    traitor.hunts,
    death.the_dying_shoot,
    role_list.is_tried,
    ending.check,
)
