"""The guided first game: two turns by doing, and then what to expect of the neighbours."""

from collections.abc import Iterator

from astrolabio.games.imperios.moves import Colonize, Explore, Order, Research
from astrolabio.games.imperios.screen.board import Board
from astrolabio.games.imperios.screen.controls import Controls
from astrolabio.games.imperios.state import DESIGN
from astrolabio.widgets.guide import Lesson

# Later than this, the guide only explains, and asks for nothing.
_LAST_TURN_OF_TASKS = 2


def lessons(board: Board) -> Iterator[Lesson]:
    view, controls = board.view, board.controls
    if controls is None:
        return
    if view.turn == DESIGN:
        if not controls.empire.ready:
            yield Lesson("race", ".races", task=True)
        return
    goal = "goal" if view.turn_limit else "goal_without_limit"
    yield Lesson(goal, "#hud-importance", {"turn": view.turn_limit})
    if controls.own:
        yield Lesson("actions", ".body.mine, #hud-actions", {"actions": len(controls.own) + 1})
    if controls.draft and controls.draft.preview and (forecast := controls.draft.preview.forecast):
        yield Lesson("dice", ".forecast", {"bonus": forecast.bonus})
    if board.tab == "report" and board.report.turn:
        yield from _report(board)
    if view.turn > _LAST_TURN_OF_TASKS:
        yield Lesson("rivals", "#tab-diplomacy")
        yield Lesson("war", "#tab-empire")
        yield Lesson("onwards", last=True)
    elif not controls.empire.ready:
        if controls.own and controls.budget.actions:
            yield from _first_orders(board, controls) if view.turn == 1 else _expansion(board, controls)
            yield Lesson(
                "spend", ".order.vacant, #open-order-list", {"actions": controls.budget.actions}, task=True
            )
        elif controls.listed:
            yield Lesson("list", "#orders ol, #open-order-list")
        yield Lesson("end_turn", "#orders .ready", task=True)


def _report(board: Board) -> Iterator[Lesson]:
    if board.report.sections["actions"]:
        yield Lesson("report", ".chronicle.actions")
    if board.report.sections["opening"]:
        yield Lesson("growth", ".chronicle.opening")


def _first_orders(board: Board, controls: Controls) -> Iterator[Lesson]:
    if not _has_ordered(controls, Explore):
        yield from _exploration(board, controls, "pick_unknown")
    elif not _has_ordered(controls, Research) and controls.budget.money:
        if controls.action == "research":
            yield Lesson("give_order", ".order-form .primary", task=True)
        elif board.selected in controls.own and controls.action is None and board.tab == "command":
            yield Lesson("research", "[data-action-name=research] a", task=True)
        else:
            yield _pick("pick_home", controls.own[0])


def _expansion(board: Board, controls: Controls) -> Iterator[Lesson]:
    if _has_ordered(controls, Colonize):
        return
    sites = _sensible(controls, "colonize", [facts.index for facts in board.planets if facts.survey])
    if not sites:
        if not _has_ordered(controls, Explore):
            yield from _exploration(board, controls, "keep_looking")
    else:
        yield _send(board, controls, "colonize", sites, "pick_colony")


def _exploration(board: Board, controls: Controls, asking: str) -> Iterator[Lesson]:
    unknown = _sensible(controls, "explore", [facts.index for facts in board.planets if not facts.report])
    if unknown:
        yield _send(board, controls, "explore", unknown, asking)


def _sensible(controls: Controls, action: str, targets: list[int]) -> list[int]:
    """The targets for which the action is legal and comes with no warning, the nearest first."""
    options = {
        target: controls.best_against(action, target) for target in sorted(targets, key=controls.cells_to)
    }
    return [
        target
        for target, option in options.items()
        if option.preview and not option.why_not and not option.preview.warnings
    ]


def _has_ordered(controls: Controls, kind: type[Order]) -> bool:
    return any(type(order) is kind for order in controls.empire.orders)


def _pick(lesson: str, planet: int) -> Lesson:
    return Lesson(lesson, f"#planet-{planet}", {"planet": planet}, task=True)


def _send(board: Board, controls: Controls, action: str, targets: list[int], asking: str) -> Lesson:
    """Pick one of the targets, and then use its quick button, or the form if that has been opened."""
    if controls.action == action and controls.target in targets:
        return Lesson("give_order", ".order-form .primary", task=True)
    if controls.action is None and board.selected in targets and board.tab == "command":
        return Lesson(action, f"[data-action-name={action}] .quick", task=True)
    return _pick(asking, targets[0])
