"""Learning another player's role or alignment."""

from astrolabio.games.retribution.events import RoleSeen, SideSeen
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Finding, Player


def side_of(scene: Scene, subject: int) -> Finding:
    """The Traitor shows as human."""
    return Finding(scene.board.day, subject, alien=scene.players[subject].alien)


def role_of(scene: Scene, subject: int) -> Finding:
    """An Alien shows the cover role. A dead Aprendiz shows as that, whatever he inherited."""
    player = scene.players[subject]
    return Finding(
        scene.board.day, subject, role=player.role if subject in scene.board.living else player.dealt
    )


def learn(scene: Scene, player: Player, finding: Finding) -> None:
    player.findings += (finding,)
    if finding.role is not None:
        scene.log.tell(player.seat, RoleSeen(player.seat, finding.subject, finding.role))
    if finding.alien is not None:
        scene.log.tell(player.seat, SideSeen(player.seat, finding.subject, finding.alien))


def visions_arrive(scene: Scene) -> None:
    for player, finding in scene.visions:
        if player.seat in scene.board.living:
            learn(scene, player, finding)
