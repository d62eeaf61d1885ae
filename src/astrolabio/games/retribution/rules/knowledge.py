"""Learning another player's role or alignment."""

from astrolabio.games.retribution.events.deeds import RoleSeen, SideSeen
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Finding, Sheet


def side_of(scene: Scene, subject: int) -> Finding:
    """The Traitor shows as human."""
    return Finding(scene.board.day, subject, alien=scene.sheets[subject].alien)


def role_of(scene: Scene, subject: int) -> Finding:
    """An Alien shows the cover role. A dead Aprendiz shows as that, whatever he inherited."""
    sheet = scene.sheets[subject]
    return Finding(
        scene.board.day, subject, role=sheet.role if subject in scene.board.living else sheet.dealt
    )


def learn(scene: Scene, sheet: Sheet, finding: Finding) -> None:
    sheet.findings += (finding,)
    if finding.role is not None:
        scene.log.tell(sheet.seat, RoleSeen(sheet.seat, finding.subject, finding.role))
    if finding.alien is not None:
        scene.log.tell(sheet.seat, SideSeen(sheet.seat, finding.subject, finding.alien))


def visions_arrive(scene: Scene) -> None:
    for sheet, finding in scene.visions:
        if sheet.seat in scene.board.living:
            learn(scene, sheet, finding)
