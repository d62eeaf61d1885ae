"""All that the board's templates draw from, and which panel is open."""

from copy import copy
from functools import cached_property

from markupsafe import Markup
from msgspec.structs import replace

from astrolabio.engine import Event
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.events import GameEnded, TurnClosed
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.screen.chart import Chart
from astrolabio.games.imperios.screen.controls import Controls
from astrolabio.games.imperios.screen.embassy import Embassy
from astrolabio.games.imperios.screen.facts import EmpireFacts, PlanetFacts, empire_facts, planet_facts
from astrolabio.games.imperios.screen.report import TurnReport
from astrolabio.games.imperios.secrecy.belief import believed
from astrolabio.games.imperios.state import REMEMBERED_TURNS
from astrolabio.games.imperios.terms import Offer
from astrolabio.games.imperios.text.wording import about
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page, Series, line_chart
from astrolabio.widgets.ahead import Case
from astrolabio.widgets.guide import GUIDE_NOTE
from astrolabio.widgets.steady import digest_of


def board_facts(page: Page[AnyMove, View]) -> object:
    """Only the galaxy's panel says which of the others are ready."""
    view = page.view
    if view.seat is None or page.outcome or page.picks.get("tab") == "galaxy":
        return None
    return _with_nobody_ready(view), view.empires[view.seat].ready, bool(page.choices), page.latest_events(1)


def _with_nobody_ready(view: View) -> View:
    return replace(view, empires=tuple(replace(empire, ready=False) for empire in view.empires))


class Board:
    def __init__(self, page: Page[AnyMove, View]) -> None:
        self.page = page
        self.view = page.view
        self.content: Catalog = page.game.content
        self.state = believed(page.view)
        self.selected = self._picked_planet()
        # Only a seat that can act has controls. The others just look.
        self.controls = (
            Controls(page, self.state, self.selected) if page.seat is not None and page.choices else None
        )

    def _picked_planet(self) -> int | None:
        picked = self.page.picks.number("at")
        return picked if picked in range(len(self.view.planets)) else None

    def at(self, page: Page[AnyMove, View]) -> "Board":
        """The same board with that page's picks. It shares all that has been worked out so far."""
        other = copy(self)
        other.page = page
        other.selected = other._picked_planet()
        other.controls = self.controls and self.controls.at(page, other.selected)
        return other

    @property
    def panels_ahead(self) -> list[Case]:
        """The planets' panels and the list of them, or an order's form for each of its targets."""
        if "type" in self.page.picks:
            return self.targets_ahead
        return [*({"at": facts.index, "tab": None} for facts in self.planets), {"at": None, "tab": "command"}]

    def panel_facts(self, case: Case) -> object:
        """An order changes a planet's panel only if it changes the actions on offer there."""
        at, controls = case.get("at"), self.controls
        if "target" in case:
            return self.view, self.selected
        menu = controls.menu_at(at) if controls and isinstance(at, int) else None
        return self.galaxy_facts, controls is None, self.guided, menu

    def range_facts(self, case: Case) -> object:
        return (self.view, self.selected) if "type" in self.page.picks else self.galaxy_facts

    @cached_property
    def galaxy_facts(self) -> str:
        """The view, but for this turn's orders and who has finished theirs."""
        sheets = tuple(replace(ledger, orders=(), removed=()) for ledger in self.view.sheets)
        return digest_of(replace(_with_nobody_ready(self.view), sheets=sheets))

    @property
    def targets_ahead(self) -> list[Case]:
        aims = self.controls.aims if self.controls and self.controls.is_aiming else {}
        return [{"target": target} for target, why_not in aims.items() if not why_not]

    @property
    def needs_room(self) -> bool:
        """On a phone the open panel takes some of the chart's height, unless they are used together."""
        if self.tab == "command":
            return bool(self.controls and self.controls.draft and not self.controls.is_aiming)
        return self.tab != "report"

    @property
    def ranges_ahead(self) -> list[Case]:
        own = self.controls.own if self.controls else ()
        return [{}] if "type" in self.page.picks else [*({"at": index} for index in own), {}]

    @cached_property
    def tabs(self) -> list[str]:
        private = ["empire"] * bool(self.view.sheets) + ["diplomacy"] * (self.view.seat is not None)
        return ["command", "report", *private, "galaxy"]

    @property
    def tab(self) -> str:
        """Unless one is picked, a new turn opens on what happened in the last."""
        if (picked := self.page.picks.get("tab")) in self.tabs:
            return picked
        if self.selected is not None:
            return "command"
        if self.page.outcome or (ledger := self.view.ledger) is None:
            return "galaxy"
        untouched = not ledger.orders and not self.view.empires[ledger.seat].ready
        return "report" if self.view.turn > 1 and untouched else "command"

    @cached_property
    def planets(self) -> list[PlanetFacts]:
        return [planet_facts(self.view, self.state, self.content, i) for i in range(len(self.view.planets))]

    @cached_property
    def empires(self) -> list[EmpireFacts]:
        """Those whose ledgers the viewer can read."""
        return [empire_facts(self.state, self.content, ledger) for ledger in self.view.sheets]

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.page, self.planets, self.controls)

    @cached_property
    def report(self) -> TurnReport:
        return TurnReport(self.page)

    @cached_property
    def embassy(self) -> Embassy:
        return Embassy(self.page, self.state)

    def about(self, key: str, offer: Offer) -> str:
        return about(key, offer, self.page.voice)

    @property
    def guided(self) -> bool:
        return bool(self.page.notes.get(GUIDE_NOTE))

    @property
    def offers_waiting(self) -> int:
        return 0 if self.page.outcome else sum(offer.receiver == self.view.seat for offer in self.view.offers)

    @cached_property
    def standings(self) -> list[tuple[int, int, int]]:
        """(seat, Importancia, its change in the last turn), the leader first."""
        rows = []
        for seat, empire in enumerate(self.view.empires):
            history = empire.importance or (0,)
            rows.append((seat, history[-1], history[-1] - history[-2:][0]))
        return sorted(rows, key=lambda row: -row[1])

    @property
    def faction_totals(self) -> list[tuple[int, int]]:
        totals: dict[int, int] = {}
        for seat, importance, _ in self.standings:
            if (faction := self.view.empires[seat].faction) is not None:
                totals[faction] = totals.get(faction, 0) + importance
        return sorted(totals.items(), key=lambda pair: -pair[1])

    def importance_chart(self) -> Markup:
        """The view has the latest turns' totals. A long game's earlier ones come from its events."""
        totals = [list(empire.importance) for empire in self.view.empires]
        # A game that is resigned or called off ends in the middle of a turn.
        closed = self.view.turn - (not any(isinstance(event, TurnClosed) for event in self._last_events))
        # A table that opened from a position has no totals for its earlier turns.
        first = max(1, closed + 1 - len(totals[0]))
        if first > 1 and len(totals[0]) >= REMEMBERED_TURNS:
            closings = [told.event for told in self.page.events if isinstance(told.event, TurnClosed)]
            earlier = [closing.importance for closing in closings if closing.turn < first]
            totals = [[turn[seat] for turn in earlier] + latest for seat, latest in enumerate(totals)]
            first -= len(earlier)
        lines = [
            Series(seat, empire.name, totals[seat], seat == self.view.seat)
            for seat, empire in enumerate(self.view.empires)
        ]
        return line_chart(self.page.voice, self.page.voice.say("screen.galaxy.chart"), lines, first)

    @property
    def verdict(self) -> str:
        """What decided the game, once it is over."""
        return "".join(self.page.narrate(e) for e in self._last_events if isinstance(e, GameEnded))

    @cached_property
    def _last_events(self) -> list[Event]:
        return [told.event for told in self.page.latest_events(2)] if self.page.outcome else []
