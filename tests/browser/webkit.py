"""A turn of each game in WebKit, the engine of every browser on an iPhone.

It needs Debian's `webkit2gtk-driver` and a display, so only `.ci/run` runs it:

    xvfb-run --auto-servernum .venv/bin/pytest tests/browser/webkit.py
"""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.browser.site import Site

PATIENCE_SECONDS = 60
MOST_MOVES = 40
# For each game: the seats, and a pick to make on the way.
GAMES = {
    "imperios": (2, ".body.mine"),
    "retribution": (8, "#tab-role"),
    "spacefactions": (2, ".sf-spot.pickable"),
    "imperium": (2, ".held.open"),
}
PLACE_TO_TAP = """const control = document.querySelector(arguments[0]);
if (!control || document.querySelector(".shield, #missed")) return null;
control.scrollIntoView({block: "center"});
const {x, y, width, height} = control.getBoundingClientRect();
return [Math.round(x + width / 2), Math.round(y + height / 2)];"""
NOTE_FAULTS = """window.faults = [];
for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason)));
}"""


class Player:
    def __init__(self, site):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        self.site, self.driver = site, webdriver.WebKitGTK(options, Service(shutil.which("WebKitWebDriver")))

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def until(self, condition):
        patience = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, [WebDriverException])
        return patience.until(lambda _: condition())

    def one(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def fill(self, **fields):
        for name, value in fields.items():
            self.run("arguments[0].value = arguments[1]", self.one(f"[name={name}]"), str(value))

    def tap(self, selector):
        """By its place, since the driver cannot find that of a piece in SVG. It waits out any shield."""
        place = self.until(lambda: self.run(PLACE_TO_TAP, selector))
        finger = ActionBuilder(self.driver, duration=0)
        finger.pointer_action.move_to_location(*place).click()
        finger.perform()
        self.one("#live:not([aria-busy])")

    def fact(self, name):
        return self.one("#live").get_attribute(f"data-{name}")


@pytest.fixture(scope="module")
def players(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        both = [Player(site), Player(site)]
        yield both
        for player in both:
            player.driver.quit()


def sit_down(ana, bea, game, seats):
    ana.driver.get(f"{ana.site.url}/games/{game}/new/")
    ana.fill(nickname="Ana", clock="none", players=seats, bots=seats - 2)
    ana.one("main button.primary").click()
    bea.driver.get(ana.one("#invitation").get_attribute("value"))
    bea.fill(nickname="Bea")
    bea.one("#sit button.primary").click()
    for player in (ana, bea):
        player.one("[data-status=playing]")
        player.until(lambda player=player: player.run("return document.readyState") == "complete")
        player.run(NOTE_FAULTS)


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_is_played_and_the_other_player_sees_it_live(players, game):
    (ana, bea), (seats, pick) = players, GAMES[game]
    sit_down(ana, bea, game, seats)
    picked_in = None
    for _ in range(MOST_MOVES):
        mover = ana.until(lambda: next((player for player in players if player.all("[data-my-turn]")), None))
        if picked_in is None and mover.all(pick):
            picked_in, address = mover.fact("prompt"), mover.driver.current_url
            mover.tap(pick)
            assert mover.driver.current_url != address
        mover.tap("#ask-hint")
        if mover.all("#hint"):
            mover.tap("#hint [data-move]")
        if picked_in not in (None, mover.fact("prompt")):
            break
    else:
        pytest.fail("the turn did not end")
    other = bea if mover is ana else ana
    other.until(lambda: other.fact("prompt") == mover.fact("prompt"))
    # A page that had been loaded again would have lost the list.
    assert [player.run("return window.faults") for player in players] == [[], []]
