"""The guided first game: two turns by doing, and then what to expect of the neighbours."""

from collections.abc import Iterator

from astrolabio.games.imperios.orders import Colonize, Explore, Order, Research
from astrolabio.games.imperios.screen.board import Board
from astrolabio.games.imperios.screen.desk import Desk
from astrolabio.games.imperios.state import DESIGN
from astrolabio.widgets.guide import Lesson

# Later than this, the guide only explains, and asks for nothing.
_LAST_TURN_OF_TASKS = 2


def lessons(board: Board) -> Iterator[Lesson]:
    view, desk = board.view, board.desk
    if desk is None:
        return
    if view.turn == DESIGN:
        if not desk.empire.ready:
            yield Lesson("race", ".races", task=True)
        return
    goal = "goal" if view.turn_limit else "goal_without_limit"
    yield Lesson(goal, "#hud-importance", {"turn": view.turn_limit})
    if desk.own:
        yield Lesson("actions", ".body.mine, #hud-actions", {"actions": len(desk.own) + 1})
    if desk.draft and desk.draft.preview and (forecast := desk.draft.preview.forecast):
        yield Lesson("dice", ".forecast", {"bonus": forecast.bonus})
    if board.tab == "report" and board.report.turn:
        yield from _report(board)
    if view.turn > _LAST_TURN_OF_TASKS:
        yield Lesson("rivals", "#tab-diplomacy")
        yield Lesson("war", "#tab-empire")
        yield Lesson("onwards", last=True)
    elif not desk.empire.ready:
        if desk.own and desk.budget.actions:
            yield from _first_orders(board, desk) if view.turn == 1 else _expansion(board, desk)
            yield Lesson("spend", ".order.vacant", {"actions": desk.budget.actions}, task=True)
        elif desk.listed:
            yield Lesson("list", "#orders ol")
        yield Lesson("end_turn", "#orders .ready", task=True)


def _report(board: Board) -> Iterator[Lesson]:
    if board.report.sections["actions"]:
        yield Lesson("report", ".chronicle.actions")
    if board.report.sections["opening"]:
        yield Lesson("growth", ".chronicle.opening")


def _first_orders(board: Board, desk: Desk) -> Iterator[Lesson]:
    if not _has_ordered(desk, Explore):
        yield from _exploration(board, desk, "pick_unknown")
    elif not _has_ordered(desk, Research) and desk.budget.money:
        if desk.action == "research":
            yield Lesson("give_order", ".order-form .primary", task=True)
        elif board.selected in desk.own and desk.action is None and board.tab == "command":
            yield Lesson("research", "[data-action-name=research] a", task=True)
        else:
            yield _pick("pick_home", desk.own[0])


def _expansion(board: Board, desk: Desk) -> Iterator[Lesson]:
    if _has_ordered(desk, Colonize):
        return
    sites = _sensible(desk, "colonize", [facts.index for facts in board.planets if facts.survey])
    if not sites:
        if not _has_ordered(desk, Explore):
            yield from _exploration(board, desk, "keep_looking")
    else:
        yield _send(board, desk, "colonize", sites, "pick_colony")


def _exploration(board: Board, desk: Desk, asking: str) -> Iterator[Lesson]:
    unknown = _sensible(desk, "explore", [facts.index for facts in board.planets if not facts.report])
    if unknown:
        yield _send(board, desk, "explore", unknown, asking)


def _sensible(desk: Desk, action: str, targets: list[int]) -> list[int]:
    """The targets for which the action is legal and comes with no warning, the nearest first."""
    options = {target: desk.best_against(action, target) for target in sorted(targets, key=desk.cells_to)}
    return [
        target
        for target, option in options.items()
        if option.preview and not option.why_not and not option.preview.warnings
    ]


def _has_ordered(desk: Desk, kind: type[Order]) -> bool:
    return any(type(order) is kind for order in desk.empire.orders)


def _pick(lesson: str, planet: int) -> Lesson:
    return Lesson(lesson, f"#planet-{planet}", {"planet": planet}, task=True)


def _send(board: Board, desk: Desk, action: str, targets: list[int], asking: str) -> Lesson:
    """Pick one of the targets, and then use its quick button, or the form if that has been opened."""
    if desk.action == action and desk.target in targets:
        return Lesson("give_order", ".order-form .primary", task=True)
    if desk.action is None and board.selected in targets and board.tab == "command":
        return Lesson(action, f"[data-action-name={action}] .quick", task=True)
    return _pick(asking, targets[0])
