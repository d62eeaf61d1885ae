"""What has been worked out from a state, kept beside it so that each move need not start afresh."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from astrolabio.engine import Prompt
    from astrolabio.games.imperios.rules.choices import Menu
    from astrolabio.games.imperios.rules.costs import Budget
    from astrolabio.games.imperios.rules.routes import Routes


class Memo:
    """It is never stored, compared or cloned: a state without it gives the same answers."""

    __slots__ = ("budgets", "domains", "menus", "prompt", "routes", "within_reach")

    def __init__(self) -> None:
        self.prompt: Prompt | None = None
        # By seat. Only `Turn.hand_over` changes a planet's owner, and it drops these.
        self.domains: list[list[int]] | None = None
        # By seat too.
        self.budgets: dict[int, Budget] = {}
        self.menus: dict[int, Menu] = {}
        # By the planets that they start from. These last until a máster corrects the chart.
        self.routes: dict[tuple[int, ...], Routes] = {}
        self.within_reach: dict[int, list[tuple[int, int]]] = {}

    def forget(self) -> None:
        """Whatever changes the state calls this, unless it keeps the memo true itself."""
        self.prompt = None
        self.budgets.clear()
        self.menus.clear()
