"""Alien Tecnófobo: can break an engine every night, from anywhere, once the engine room is unlocked."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.events.deeds import Gamble, GeneUsed
from astrolabio.games.retribution.events.public import EngineSabotaged, SaboteurExposed
from astrolabio.games.retribution.moves import SabotageEngine
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.powers import exert
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.sheet import Sheet
from astrolabio.games.retribution.state import GeneOrder
from astrolabio.games.retribution.terms import Gene, Room

CHANCE = 90
# Forcing it never fails, and risks being named in public.
DISCOVERY_CHANCE = 10


def check(board: Board) -> None:
    checks.unlocked(board, Room.ENGINES)
    if not board.engines:
        raise Refusal(Why.NO_ENGINE_RUNS)


def order_sabotage(scene: Scene, sheet: Sheet, move: SabotageEngine) -> None:
    genes.check(scene, sheet, Gene.TECHNOPHOBE)
    check(scene.board)
    genes.place(scene.state.team, GeneOrder(sheet.seat, Gene.TECHNOPHOBE, forced=move.forced))


def sabotages(scene: Scene) -> None:
    placed = genes.ordered(scene, Gene.TECHNOPHOBE)
    if placed is None or not scene.board.engines or not exert(scene, placed[0]):
        return
    seat, forced = placed[1].seat, placed[1].forced
    scene.tell_team(GeneUsed(seat, Gene.TECHNOPHOBE))
    if forced or scene.gamble(seat, Gamble.SABOTAGE, CHANCE):
        scene.board.engines -= 1
        scene.log.announce(EngineSabotaged(scene.board.engines))
    if forced and scene.gamble(seat, Gamble.DISCOVERY, DISCOVERY_CHANCE):
        scene.board.exposed += (seat,)
        scene.log.announce(SaboteurExposed(seat))
