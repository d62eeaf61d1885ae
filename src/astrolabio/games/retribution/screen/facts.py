"""What each tab of the console is drawn from, so that a vote or a "ready" redraws few of them."""

from msgspec.structs import replace

from astrolabio.games.retribution.screen.controls import GamePage
from astrolabio.games.retribution.screen.whispers import Whispers
from astrolabio.games.retribution.view import View


def tab_facts(page: GamePage, tab: str, whispers: Whispers) -> object:
    """None for a tab that is drawn every time."""
    view, board, me = page.view, page.view.board, page.view.me
    findings = me and me.findings
    match tab:
        case "role":
            return _without_the_debate(view)
        case "items":
            return _without_the_debate(view), *map(whispers.results, ("hands", "workbench", "gifts"))
        case "crew":
            return replace(board, votes=(), ballots=()), findings, board.night or view.waiting
        case "notebook":
            return board.living, board.deaths, board.roles, findings, dict(page.notes)
    return None


def _without_the_debate(view: View) -> View:
    return replace(view, board=replace(view.board, votes=(), ballots=(), statements=()), waiting=())
