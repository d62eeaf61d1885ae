"""Time: the marks of a phase, saying "ready", and the passing from night to day and back."""

from collections.abc import Callable, Sequence

from astrolabio.engine import Prompt, Refusal
from astrolabio.games.retribution.events import Dawned, NightFell
from astrolabio.games.retribution.moves import NotReady, Ready
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.rules.aliens import role_list
from astrolabio.games.retribution.rules.dying import death
from astrolabio.games.retribution.rules.phases.day import CLOSE, DAWN
from astrolabio.games.retribution.rules.phases.night import NIGHT
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.tuples import without
from astrolabio.games.retribution.state import NO_ORDERS, Board, Player, State

NIGHT_LENGTH = 1 / 2
MIDDAY = 1 / 2
RECKONING = 7 / 8
LAST_HOUR = 47 / 48


def prompt(state: State) -> Prompt:
    board, waiting = state.board, state.waiting
    ready = tuple(sorted(set(board.living).difference(waiting)))
    if board.night:
        return Prompt("night", board.day, waiting, ready, length=NIGHT_LENGTH, secret=True)
    name, share = _next_mark(board)
    return Prompt("day", board.day, waiting, ready, mark=share, mark_name=name)


def _next_mark(board: Board) -> tuple[str, float]:
    if not board.past_midday:
        return "midday", MIDDAY
    if board.reckoning_due:
        return "reckoning", RECKONING
    return ("", 1.0) if board.last_hour else ("last_hour", LAST_HOUR)


def pass_mark(scene: Scene) -> None:
    board = scene.board
    if board.night:
        _end_night(scene)
    elif not board.past_midday:
        board.past_midday = True
    elif board.reckoning_due:
        death.victims_of_night_zero_die(scene)
    elif not board.last_hour:
        board.last_hour = True
    else:
        _end_day(scene)


def say_ready(scene: Scene, player: Player, _: Ready) -> None:
    state = scene.state
    if player.seat not in state.waiting:
        raise Refusal(Why.ALREADY_READY)
    state.waiting = without(state.waiting, player.seat)
    if state.waiting:
        return
    if scene.board.reckoning_due:
        # A death clears everybody's "ready", and the day goes on.
        death.victims_of_night_zero_die(scene)
    if not state.waiting and scene.board.outcome is None:
        (_end_night if scene.board.night else _end_day)(scene)


def take_back_ready(scene: Scene, player: Player, _: NotReady) -> None:
    if player.seat in scene.state.waiting:
        raise Refusal(Why.NOT_READY)
    scene.state.waiting = tuple(sorted((*scene.state.waiting, player.seat)))


def _run(scene: Scene, rules: Sequence[Callable[[Scene], None]]) -> bool:
    """Whoever a rule hits is dead before the next one runs. False if the game ended on the way."""
    for rule in rules:
        rule(scene)
        death.settle_hits(scene)
        if scene.board.outcome:
            return False
    return True


def _end_night(scene: Scene) -> None:
    board, team = scene.board, scene.state.team
    dead_before = len(board.deaths)
    if not _run(scene, NIGHT):
        return
    team.kill, team.gene_orders, team.role_list = None, (), None
    board.day += 1
    board.night = False
    board.reckoning_due = board.day == 1
    scene.log.announce(Dawned(board.day, len(board.deaths) - dead_before))
    _run(scene, DAWN)
    _clear_orders(scene)


def _end_day(scene: Scene) -> None:
    scene.personnel_at_close = scene.state.hidden.personnel
    if not _run(scene, CLOSE):
        return
    board = scene.board
    board.night = True
    board.past_midday = board.last_hour = board.mission_settled = False
    board.incident, board.offers = None, ()
    scene.state.hidden.blocked = ()
    for player in scene.living():
        player.knows_blocked = False
    _clear_orders(scene)
    fall_night(scene)


def fall_night(scene: Scene) -> None:
    scene.log.announce(NightFell(scene.board.day))
    ship.report(scene)
    role_list.unlocks_on_its_night(scene)


def _clear_orders(scene: Scene) -> None:
    scene.state.waiting = scene.board.living
    for player in scene.players:
        player.orders = NO_ORDERS
