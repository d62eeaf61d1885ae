"""A real `astrolabio serve` on loopback, and what browser tests do with it."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page, expect

from benchmarks.server import SOURCE, Server

ROOT = Path(__file__).parents[2]
TOY = ROOT / "tests" / "toy" / "installed"
FINISH_ANIMATIONS = """document.getAnimations()
    .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
    .forEach((animation) => animation.finish())"""


class Site(Server):
    """The toy game is installed in it beside the real ones."""

    module = "tests.browser.seeded"

    def __init__(self, data: Path, **settings: str):
        self.test_name = data / "test-name"
        path = os.pathsep.join(map(str, (SOURCE, ROOT, TOY)))
        super().__init__(data, **{"PYTHONPATH": path, "TEST_NAME_FILE": str(self.test_name), **settings})


def open_table(page: Page, game, *, preset="", nickname="Ana", clock="none", **fields):
    """Fills in the new-table form. `fields` are its own: `players=4, bots=2, **{"options.rounds": 3}`."""
    page.goto(f"/games/{game}/new/?preset={preset}")
    page.fill("[name=nickname]", nickname)
    page.select_option("[name=clock]", str(clock))
    for name, value in fields.items():
        field = page.locator(f"[name='{name}']")
        if name == "role":
            page.check(f"[name=role][value={value}]")
        elif isinstance(value, bool):
            field.set_checked(value)
        elif field.evaluate("field => field.matches('select')"):
            field.select_option(str(value))
        else:
            field.fill(str(value))
    page.locator("main button.primary").click()
    expect(page.locator("[data-table]")).to_be_visible()


def learn(page: Page, game):
    """Opens a game's guided first game from the front page."""
    page.goto("/")
    page.locator(f"#{game} [name=guided]").click()
    expect(page.locator("#lesson")).to_be_visible()


def lesson(page: Page) -> str | None:
    """The id of the guide's lesson that is showing. What it points at must be there to see."""
    shown = page.evaluate("({...document.getElementById('lesson')?.dataset})")
    if shown.get("spot"):
        expect(page.locator(".lesson-spot:visible").first).to_be_visible()
    return shown.get("lesson")


def join(page: Page, host: Page, nickname):
    """Follows the invitation that the host's page shows, and sits down."""
    page.goto(host.input_value("#invitation"))
    page.fill("[name=nickname]", nickname)
    page.locator("#sit button.primary").click()
    expect(page.locator("#sit")).to_have_count(0)


def settle(page: Page):
    """Waits until the page shows the result of the last pick or move."""
    page.wait_for_selector("#live:not([aria-busy])", state="attached")


def click(page: Page, target):
    """Clicks a selector's first match, or a locator, and waits for the result."""
    (page.locator(target).first if isinstance(target, str) else target).click()
    settle(page)


def wait_for_turn(page: Page) -> bool:
    """True when it is this player's turn, False when the game is over."""
    root = page.wait_for_selector(
        "#live:not([aria-busy]):is([data-my-turn], [data-status=finished])", state="attached"
    )
    return root.get_attribute("data-status") != "finished"


def scrolls_sideways(page: Page) -> bool:
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")


def assert_accessible(page: Page):
    """axe finds no serious or critical fault, and nothing scrolls sideways."""
    # What is fading in has no contrast yet.
    page.evaluate(FINISH_ANIMATIONS)
    faults = [
        (fault["id"], [(node["target"], node["failureSummary"]) for node in fault["nodes"][:4]])
        for fault in Axe().run(page).response["violations"]
        if fault["impact"] in ("serious", "critical")
    ]
    assert faults == [], f"{page.url}: {faults}"
    assert not scrolls_sideways(page), page.url
