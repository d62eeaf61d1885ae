"""Alien Tecnófobo: can break an engine every night, from anywhere, once the engine room is unlocked."""

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import EngineSabotaged, Gamble, GeneUsed, SaboteurExposed
from astrolabio.games.retribution.moves import SabotageEngine
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.aliens import genes
from astrolabio.games.retribution.rules.powers.using import exert
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.state import Board, GeneOrder, Player
from astrolabio.games.retribution.terms import Gene, Room

CHANCE = 90
# Forcing it never fails, and risks being named in public.
DISCOVERY_CHANCE = 10


def check(board: Board) -> None:
    checks.unlocked(board, Room.ENGINES)
    if not board.engines:
        raise Refusal(Why.NO_ENGINE_RUNS)


def order_sabotage(scene: Scene, player: Player, move: SabotageEngine) -> None:
    genes.check(scene, player, Gene.TECHNOPHOBE)
    check(scene.board)
    genes.place(scene.state.team, GeneOrder(player.seat, Gene.TECHNOPHOBE, forced=move.forced))


def sabotages(scene: Scene) -> None:
    for player, order in genes.ordered(scene, Gene.TECHNOPHOBE):
        if scene.board.engines and exert(scene, player):
            _break_engine(scene, player.seat, order.forced)


def _break_engine(scene: Scene, seat: int, forced: bool) -> None:
    scene.tell_team(GeneUsed(seat, Gene.TECHNOPHOBE))
    if forced or scene.gamble(seat, Gamble.SABOTAGE, CHANCE):
        scene.board.engines -= 1
        scene.log.announce(EngineSabotaged(scene.board.engines))
    if forced and scene.gamble(seat, Gamble.DISCOVERY, DISCOVERY_CHANCE):
        scene.board.exposed += (seat,)
        scene.log.announce(SaboteurExposed(seat))
