"""What a pick, a move and a first visit cost on a phone, and what a turn costs the server.

    python -m benchmarks.phone [--python OTHER/bin/python] [--turns 4] [GAME ...]

With `--python`, the Astrolabio that is installed there, such as an earlier release, plays every other turn,
and its figures follow in brackets. It needs Chromium, and Linux for the server's CPU time.
"""

import argparse
import shutil
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.server import Server

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
QUIET_SECONDS = 0.9
# From the tap to the frame that shows its result.
TIMED_TAP = """control => new Promise((resolve) => {
  const start = performance.now();
  const shown = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  document.addEventListener("table:updated", shown, {once: true});
  control.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true}));
})"""


class Script(NamedTuple):
    seats: int
    people: int
    # A turn: at each step, the first control that matches is tapped, if there is one.
    taps: tuple[str, ...]


def move(kind: str) -> str:
    return f"""#board [data-move*='"{kind}"']"""


SCRIPTS = {
    "imperios": Script(4, 4, (".body.mine", ".quick", ".body.unexplored", ".quick", move("ready"))),
    "retribution": Script(8, 4, ("#tab-role", "#tab-orders", move("ready"))),
    "spacefactions": Script(
        4, 4, (".sf-spot.pickable", ".sf-spot.launch, .sf-spot.reach", "#sf-hand button", move("end_turn"))
    ),
    "imperium": Script(
        4, 4, (".held.open", ".space.lit", "#confirm", *[".question [data-move]"] * 2, move("end_turn"))
    ),
}


class Phone:
    """One person's browser, and all that it has asked for."""

    def __init__(self, browser: Browser, server: Server) -> None:
        size: Any = {"width": 390, "height": 844}
        self.page = browser.new_context(base_url=server.url, locale="es", viewport=size).new_page()
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.requests = self.bytes = 0
        self.last_heard = 0.0
        self.network = self.page.context.new_cdp_session(self.page)
        self.network.send("Network.enable")
        self.network.on("Network.requestWillBeSent", self._asked)
        self.network.on("Network.requestServedFromCache", self._had_it)
        self.network.on("Network.responseReceived", self._answered)
        self.network.on("Network.loadingFinished", self._received)
        self._cached: set[str] = set()

    def _asked(self, _: Any) -> None:
        self.requests += 1
        self.last_heard = time.monotonic()

    def _had_it(self, event: Any) -> None:
        self.requests -= event["requestId"] not in self._cached
        self._cached.add(event["requestId"])

    def _answered(self, event: Any) -> None:
        if event["response"].get("fromDiskCache"):
            self._had_it(event)

    def _received(self, event: Any) -> None:
        self.bytes += event["encodedDataLength"]
        self.last_heard = time.monotonic()

    def slow_down(self) -> None:
        self.network.send("Network.emulateNetworkConditions", SLOW_LINK)

    def has(self, selector: str) -> bool:
        return bool(self.page.locator(selector).count())

    def tap(self, selector: str) -> float:
        milliseconds = self.page.locator(selector).first.evaluate(TIMED_TAP)
        self.page.wait_for_selector("#live:not([aria-busy])", state="attached")
        return float(milliseconds)

    def play_the_hint(self) -> None:
        self.tap("#ask-hint")
        if self.has("#hint [data-move]"):
            self.tap("#hint [data-move]")


def wait_for_quiet(phones: list[Phone]) -> None:
    start = time.monotonic()
    while time.monotonic() - max(start, *(phone.last_heard for phone in phones)) < QUIET_SECONDS:
        phones[0].page.wait_for_timeout(100)


def cpu_ms(server: Server) -> float:
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def first_visit(browser: Browser, server: Server, game: str) -> dict[str, float]:
    """The front page, "play now", and the table."""
    phone = Phone(browser, server)
    phone.slow_down()
    phone.page.goto("/")
    phone.page.locator(f"#{game}").get_by_role("button", name="Jugar ya contra bots").click()
    phone.page.wait_for_url("**/tables/*/")
    figures = {"first visit, KB": phone.bytes / 1000, "first visit, requests": phone.requests}
    phone.page.context.close()
    return figures


def seated(browser: Browser, server: Server, game: str) -> list[Phone]:
    script = SCRIPTS[game]
    phones = [Phone(browser, server) for _ in range(script.people)]
    host = phones[0].page
    host.goto(f"/games/{game}/new/")
    host.select_option("[name=clock]", "none")
    for name, value in {
        "nickname": "P0",
        "players": script.seats,
        "bots": script.seats - script.people,
    }.items():
        host.locator(f"[name={name}]").evaluate("(field, value) => field.value = value", str(value))
    host.locator("main button.primary").click()
    invitation = host.input_value("#invitation")
    for number, phone in enumerate(phones[1:], 1):
        phone.page.goto(invitation)
        phone.page.fill("[name=nickname]", f"P{number}")
        phone.page.locator("#sit button.primary").click()
        phone.page.wait_for_selector("#sit", state="detached")
    return phones


def turns(browser: Browser, servers: list[Server], game: str, count: int) -> list[dict[str, float]]:
    """The servers take turns, so that a slow spell of the machine falls on all alike."""
    tables = [
        (seated(browser, server, game), server, defaultdict[str, list[float]](list)) for server in servers
    ]
    taps = SCRIPTS[game].taps
    for played in range(count + 1):
        for phones, server, seen in tables:
            # The first turn only warms up.
            measure_turn(
                next_to_play(phones, taps), phones, server, taps, seen if played else defaultdict(list)
            )
    for phones, _, _ in tables:
        for phone in phones:
            phone.page.context.close()
    return [
        {name: (median if name.endswith(", ms") else mean)(values) for name, values in seen.items()}
        for _, _, seen in tables
    ]


def next_to_play(phones: list[Phone], taps: tuple[str, ...]) -> Phone:
    """Hints play what the script does not, and are not measured."""
    while True:
        wait_for_quiet(phones)
        if phone := next((phone for phone in phones if phone.has("[data-my-turn]")), None):
            if phone.has(taps[0]):
                return phone
            phone.play_the_hint()


def measure_turn(
    phone: Phone, phones: list[Phone], server: Server, taps: tuple[str, ...], seen: dict[str, list[float]]
) -> None:
    phone.slow_down()
    cpu = cpu_ms(server)
    for selector in taps:
        if not phone.has(selector):
            continue
        kind = "move" if phone.page.locator(selector).first.get_attribute("data-move") else "pick"
        requests, received = phone.requests, phone.bytes
        seen[f"{kind}, ms"].append(phone.tap(selector))
        wait_for_quiet(phones)
        seen[f"{kind}, requests"].append(phone.requests - requests)
        seen[f"{kind}, KB"].append((phone.bytes - received) / 1000)
    seen["server CPU for a turn, ms"].append(cpu_ms(server) - cpu)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(SCRIPTS))
    parser.add_argument("--python")
    parser.add_argument("--turns", type=int, default=4)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as running:
        names = ["own", "other"] if arguments.python else ["own"]
        servers = [Server(Path(folder, name), ASTROLABIO_LIMITS="guests_per_hour=1000") for name in names]
        if arguments.python:
            servers[1].python, servers[1].environment["PYTHONPATH"] = arguments.python, ""
        for server in servers:
            running.enter_context(server)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game in arguments.games:
            visits = [first_visit(browser, server, game) for server in servers]
            played = turns(browser, servers, game, arguments.turns)
            own, *others = (visit | figures for visit, figures in zip(visits, played, strict=True))
            print(game)
            for name in sorted(own):
                print(f"  {name}: {own[name]:.1f}", *(f"({other[name]:.1f})" for other in others))


if __name__ == "__main__":
    main()
