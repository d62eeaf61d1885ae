"""The hull, the engines and the way to Caronte."""

from astrolabio.games.retribution.events import (
    DoorForced,
    EngineBroken,
    EngineFailed,
    EngineRepaired,
    Harm,
    HullDamaged,
    HullMended,
    ShipReported,
    Travelled,
)
from astrolabio.games.retribution.rules import ending
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Ending, Room

DISTANCE = 100
HULL = 20
ENGINES = 5
# Both by the number of engines that run.
PARSECS = (0, 5, 10, 14, 17, 20)
BREAKDOWN_CHANCE = (0, 1, 10, 30, 70, 95)


def report(scene: Scene) -> None:
    board = scene.board
    scene.log.announce(ShipReported(board.hull, board.engines, board.distance - board.parsecs))


def damage(scene: Scene, points: int, harm: Harm) -> None:
    board = scene.board
    if points > 0:
        board.hull = max(0, board.hull - points)
        scene.log.announce(HullDamaged(harm, points, board.hull))
        if not board.hull:
            ending.end(scene, Ending.WRECK)


def mend(scene: Scene, points: int) -> None:
    board = scene.board
    if mended := min(points, board.full_hull - board.hull):
        board.hull += mended
        scene.log.announce(HullMended(mended, board.hull))


def travel(scene: Scene, parsecs: int) -> None:
    board = scene.board
    if moved := max(parsecs, -board.parsecs):
        board.parsecs = min(board.distance, board.parsecs + moved)
        scene.log.announce(Travelled(moved, board.distance - board.parsecs))
        if board.parsecs == board.distance:
            ending.end(scene, Ending.ARRIVAL)


def advances(scene: Scene) -> None:
    if scene.board.engines:
        travel(scene, PARSECS[scene.board.engines])
    else:
        damage(scene, 1, Harm.ADRIFT)


def repair_engine(scene: Scene) -> None:
    if scene.board.engines < ENGINES:
        scene.board.engines += 1
        scene.log.announce(EngineRepaired(scene.board.engines))


def break_engine(scene: Scene) -> None:
    if scene.board.engines:
        scene.board.engines -= 1
        scene.log.announce(EngineBroken(scene.board.engines))


def force_door(scene: Scene, room: Room, locked: bool) -> None:
    if locked != (room in scene.board.locked):
        scene.board.switch_door(room)
        scene.log.announce(DoorForced(room, locked))


def an_engine_may_fail(scene: Scene) -> None:
    chance = BREAKDOWN_CHANCE[scene.board.engines]
    roll = scene.dice.draw("breakdown").die(100)
    if roll <= chance:
        scene.board.engines -= 1
        scene.log.announce(EngineFailed(roll, chance, scene.board.engines))
