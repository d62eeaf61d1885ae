"""How a trial came out, and the bulletin that tells it."""

from msgspec import Struct

from astrolabio.games.retribution.content.cards import Bulletin, IncidentCard
from astrolabio.games.retribution.events import (
    BombFound,
    IncidentEnded,
    InfectionEnded,
    News,
    RaidEnded,
    RocksPassed,
    Slept,
    WormholePassed,
)
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Player
from astrolabio.games.retribution.terms import Room


class Result(Struct, frozen=True):
    success: bool
    # On whom its effects fall, and how many times over.
    concerned: list[Player]
    times: int = 1
    points: int | None = None
    needed: int | None = None
    # The part of the points that a manned room gave.
    manned: int = 0
    roll: int | None = None
    room: Room | None = None


def announce(scene: Scene, card: IncidentCard, result: Result) -> None:
    """A bulletin that needs what this trial does not have gives way to the plain one."""
    plain = IncidentEnded(card.id, result.success, result.points, result.needed, result.roll, result.room)
    special = _special(scene, card.bulletin, result)
    scene.log.announce(special or plain)
    if special and (card.success_text if result.success else card.failure_text).in_("es"):
        scene.log.announce(IncidentEnded(card.id, result.success))


def _special(scene: Scene, bulletin: Bulletin, result: Result) -> News | None:
    match bulletin, result:
        case Bulletin.SLEEPERS, _:
            return Slept(tuple(filter(scene.board.rests, scene.board.living)))
        case Bulletin.FEVER, _:
            return InfectionEnded(0 if result.success else len(result.concerned))
        case Bulletin.CROSSING, _:
            return WormholePassed(entered=True, steady=result.success)
        case Bulletin.ROCKS, Result(points=int(points), needed=int(rocks)):
            shot = max(0, min(rocks, points - result.manned))
            return RocksPassed(rocks, shot, dodged=min(rocks - shot, result.manned))
        case Bulletin.BOMB, Result(room=Room() as room):
            return BombFound(room, defused=result.success)
        case Bulletin.RAID, Result(needed=int(strength)):
            return RaidEnded(strength, repelled=result.success)
    return None
