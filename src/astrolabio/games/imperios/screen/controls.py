"""What a seat can do now: its list so far, the actions on offer and the order that it is making."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from zlib import crc32

from astrolabio.engine import Refusal
from astrolabio.engine.codec import canonical, clone
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH
from astrolabio.games.imperios.moves import AnyMove, Bombard, External, Invade, Order, planets_of
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules.diplomacy import shipments
from astrolabio.games.imperios.rules.galaxy.planets import distance
from astrolabio.games.imperios.rules.orders.costs import Budget, take_toll, toll
from astrolabio.games.imperios.rules.orders.editing import removal_of
from astrolabio.games.imperios.rules.orders.legality import refusal_of, still_possible
from astrolabio.games.imperios.screen.drafts import EXTERNAL, GLOBAL, INTERNAL, KINDS, as_picked, plain_order
from astrolabio.games.imperios.screen.facts import PlanetFacts
from astrolabio.games.imperios.screen.preview import Preview, preview
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Mission
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page

# An order that is refused for one of these still has a cost and a chance worth showing.
_AFFORDABILITY = {Why.NO_MONEY, Why.NO_POPULATION, Why.PLANET_PROMISED, Why.PEOPLE_PROMISED, Why.TWO_MISSIONS}
_LACKING: dict[str, str] = {
    Why.NO_ACTIONS_LEFT: "actions",
    Why.NO_MONEY: "money",
    Why.NO_POPULATION: "people",
    Why.PLANET_PROMISED: "people",
    Why.PEOPLE_PROMISED: "people",
    Why.ACTION_HELD_BACK: "actions",
    Why.PLANET_FULL: "room",
    Why.NEEDS_TWO_PLANETS: "planets",
}


@dataclass(frozen=True)
class Option:
    """An action as the panel offers it. It has no `order` while it needs a target."""

    action: str
    order: Order | None = None
    preview: Preview | None = None
    why_not: str = ""
    # The same in two words, as the key of a phrase under `screen.lacking`.
    lacking: str = ""


# Each group of actions, by its name.
Menu = list[tuple[str, list[Option]]]


@dataclass(frozen=True)
class Listed:
    preview: Preview
    # The id of its row. It follows the order and not its place, and so does the keyboard's focus.
    anchor: str
    # None for the Transport of a trade.
    remove: moves.RemoveOrder | None
    earlier: moves.MoveOrder | None
    later: moves.MoveOrder | None


class Controls:
    missions = tuple(Mission)

    def __init__(self, page: Page[AnyMove, View], state: State, selected: int | None) -> None:
        assert page.seat is not None
        self.page, self.state, self.seat, self.selected = page, state, page.seat, selected
        self.content: Catalog = page.game.content
        self.empire = state.empires[self.seat]
        self.budget = Budget(state, self.content, self.seat, self.empire.orders)
        self.own = list(self.budget.population)
        self.toggle_ready = moves.Resume() if self.empire.ready else moves.Ready()
        # The galaxy once the listed orders have taken their people, which is what the next order meets.
        self.after = clone(state)
        self.mixed = {index for index in self.own if len(state.planets[index].population) > 1}
        self.listed: list[Listed] = []
        self._menus: dict[int, Menu] = {}
        for place, order in enumerate(self.empire.orders):
            self.listed.append(self._list(place, order))
            take_toll(self.after, self.seat, order)

    def at(self, page: Page[AnyMove, View], selected: int | None) -> "Controls":
        """The same list and budget, with that page's picks."""
        other = copy(self)
        other.page, other.selected = page, selected
        same_start = selected == self.selected and self.is_aiming
        stale = ("target", "draft") if same_start else ("origin", "target", "draft", "aims")
        for worked_out in stale:
            vars(other).pop(worked_out, None)
        return other

    @property
    def action(self) -> str | None:
        picked = self.page.picks.get("type")
        return picked if picked in KINDS and self.selected is not None and self.own else None

    @property
    def is_aiming(self) -> bool:
        """An external order is being made from an own planet, so the chart lights its targets."""
        return self.action in EXTERNAL and self.selected in self.own

    def _list(self, place: int, order: Order) -> Listed:
        given, removal = self.empire.orders, removal_of(self.empire.orders, place)
        return Listed(
            preview(self.after, self.content, self.seat, order, given[:place], self.mixed),
            f"order-{crc32(canonical(order)):x}-{removal.copy}",
            None if shipments.is_shipment(self.state, self.seat, order) else removal,
            moves.MoveOrder(order=order, copy=removal.copy, by=-1) if place else None,
            moves.MoveOrder(order=order, copy=removal.copy, by=1) if place + 1 < len(given) else None,
        )

    @cached_property
    def restorable(self) -> list[moves.RestoreOrder]:
        """The latest first."""
        return list(dict.fromkeys(moves.RestoreOrder(order) for _, order in reversed(self.empire.removed)))

    @cached_property
    def repeat(self) -> moves.SetOrders:
        """The list, with those of last turn's orders that it lacks and that are still possible and useful."""
        given, missing = self.empire.orders, list(self.empire.last_orders)
        for order in given:
            if order in missing:
                missing.remove(order)
        useful = [order for order in missing if not self._explores_again(order)]
        budget = Budget(self.state, self.content, self.seat, given)
        return moves.SetOrders((*given, *still_possible(budget, useful)))

    def _explores_again(self, order: Order) -> bool:
        if not isinstance(order, moves.Explore):
            return False
        report = self.page.view.planets[order.target].report
        return report is not None and report.survey is not None

    @property
    def menu(self) -> Menu:
        return [] if self.selected is None else self.menu_at(self.selected)

    def menu_at(self, at: int) -> Menu:
        if at not in self._menus:
            self._menus[at] = self._menu_at(at)
        return self._menus[at]

    def _menu_at(self, at: int) -> Menu:
        """The actions made from a planet if it is the seat's own, or else against it."""
        if not self.own or self.cells_to(at) > REACH:
            return []
        if at not in self.own:
            actions = [action for action in EXTERNAL if action != "transport" or self.budget.room(at) > 0]
            return [("against", [self.best_against(action, at) for action in actions])]
        return [
            (
                "internal",
                [self.weigh(plain_order(self.budget, action, at, at), action) for action in INTERNAL],
            ),
            ("external", [self._to_aim(action, at) for action in EXTERNAL]),
            ("global", [self.weigh(plain_order(self.budget, action, at, at), action) for action in GLOBAL]),
        ]

    @cached_property
    def origin(self) -> int | None:
        """The own planet that the order being made starts from."""
        if self.action in EXTERNAL:
            if (picked := self.page.picks.number("planet")) in self.own:
                return picked
            if self.selected is not None and self.selected not in self.own and self.action:
                order = self.best_against(self.action, self.selected).order
                return planets_of(order)[0] if order else None
        return self.selected if self.selected in self.own else None

    @cached_property
    def target(self) -> int | None:
        if self.action not in EXTERNAL:
            return None
        if (picked := self.page.picks.number("target")) in range(len(self.state.planets)):
            return picked
        return None if self.selected in self.own else self.selected

    @cached_property
    def draft(self) -> Option | None:
        if self.action is None or self.origin is None:
            return None
        if self.action in EXTERNAL and self.target is None:
            return Option(self.action)
        order = plain_order(self.budget, self.action, self.origin, self.target or 0)
        return self.weigh(as_picked(order, self.page.picks), self.action)

    @cached_property
    def aims(self) -> dict[int, str]:
        """While an external order is made: why each planet cannot be its target, or nothing if it can."""
        if self.action not in EXTERNAL or self.action is None or self.origin is None:
            return {}
        refusals = self._refusals_by_target(self.action, self.origin)
        return {target: self._worded(refusal) for target, refusal in refusals}

    def cells(self, one: int, other: int) -> int:
        return distance(self.state.planets[one], self.state.planets[other])

    def cells_to(self, target: int) -> int:
        return min([self.cells(own, target) for own in self.own], default=REACH + 1)

    def why_out_of_reach(self, target: int) -> str:
        """One sentence stands for all the actions against a planet that no fleet can get to."""
        cells = self.cells_to(target)
        if not self.own or cells <= REACH:
            return ""
        nearest = min(self.own, key=lambda own: self.cells(own, target))
        return self._worded(
            Refusal(Why.OUT_OF_RANGE, planet=nearest, target=target, cells=cells, reach=REACH)
        )

    def within_reach(self, planets: Iterable[PlanetFacts]) -> list[PlanetFacts]:
        nearest_first = sorted(planets, key=lambda facts: self.cells_to(facts.index))
        return [facts for facts in nearest_first if self.cells_to(facts.index) <= REACH]

    def species_for(self, order: Order) -> list[int]:
        """Those that the order could name, where there is more than one."""
        places = [order.target] if isinstance(order, Bombard) else [p for p in toll(order) if p in self.own]
        found = {species for place in places for species in self.after.planets[place].population}
        if isinstance(order, Invade) and order.levies:
            found |= self.empire.levies.keys()
        return sorted(found) if len(found) > 1 else []

    def weigh(self, order: Order, action: str) -> Option:
        refusal = refusal_of(self.budget, order)
        seen = None
        if refusal is None or refusal.code in _AFFORDABILITY:
            seen = preview(self.after, self.content, self.seat, order, self.empire.orders, self.mixed)
        lacking = _LACKING.get(refusal.code, "target") if refusal else ""
        return Option(action, order, seen, self._worded(refusal), lacking)

    def best_against(self, action: str, target: int) -> Option:
        """From the planet with the best chance and then the least cost, of those that it would not empty."""

        def merit(option: Option) -> tuple[bool, bool, Fraction, int, int]:
            assert isinstance(option.order, External)
            seen, near = option.preview, -self.cells(option.order.planet, target)
            if seen is None:
                return False, False, Fraction(0), 0, near
            odds = seen.forecast
            chance = sum(odds.conquest or odds.chance, Fraction(0)) if odds else Fraction(0)
            safe = all(planet == target for _, planet in seen.warnings)
            return not option.why_not, safe, chance, -seen.money, near

        origins = [own for own in self.own if self.cells(own, target) <= REACH]
        origins = origins or [min(self.own, key=lambda own: self.cells(own, target))]
        options = [self.weigh(plain_order(self.budget, action, own, target), action) for own in origins]
        return max(options, key=merit) if len(options) > 1 else options[0]

    def _to_aim(self, action: str, origin: int) -> Option:
        refusals = []
        for _, refusal in self._refusals_by_target(action, origin):
            if refusal is None:
                return Option(action)
            refusals.append(refusal)
        for refusal in refusals:
            if refusal.code in _LACKING:
                return Option(action, why_not=self._worded(refusal), lacking=_LACKING[refusal.code])
        return Option(action, why_not=self.page.voice.say(f"screen.no_target.{action}"), lacking="target")

    def _refusals_by_target(self, action: str, origin: int) -> Iterator[tuple[int, Refusal | None]]:
        nearest_first = sorted(range(len(self.state.planets)), key=lambda target: self.cells(origin, target))
        for target in nearest_first:
            yield target, refusal_of(self.budget, plain_order(self.budget, action, origin, target))

    def _worded(self, refusal: Refusal | None) -> str:
        return "" if refusal is None else self.page.voice.explain(refusal)
