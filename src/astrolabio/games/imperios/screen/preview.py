"""An order's cost, modifiers and exact chance, worked out by the rules on what the empire knows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.moves import Colonize, Hostile, Invade, Order, Research, Rolled
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.rules.actions.external import can_subdue
from astrolabio.games.imperios.rules.actions.modifiers import RESISTED_WITH, modifiers, obstacles
from astrolabio.games.imperios.rules.galaxy.planets import distance, growth, has_monster
from astrolabio.games.imperios.rules.orders.costs import price, toll
from astrolabio.games.imperios.secrecy.belief import known_resistance
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute, Modifier


@dataclass(frozen=True)
class Rung:
    """The chances if the enemy's defence is at one level."""

    level: int
    success: Fraction
    conquest: Fraction | None


@dataclass(frozen=True)
class Forecast:
    modifiers: list[Modifier]
    # The known parts of the difficulty. An unknown part is named by `doubtful`, and lies within `doubt`.
    obstacles: list[Modifier]
    doubtful: str = ""
    doubt: tuple[int, int] = (0, 0)
    # The turn of the report that the enemy's defence comes from.
    as_of: int | None = None
    ladder: Sequence[Rung] = ()

    @property
    def bonus(self) -> int:
        return fudge.added(self.modifiers)

    @property
    def difficulty(self) -> tuple[int, int]:
        certain = fudge.added(self.obstacles)
        return certain + self.doubt[0], certain + self.doubt[1]

    @property
    def chance(self) -> tuple[Fraction, Fraction]:
        easiest, hardest = self.difficulty
        return fudge.odds(self.bonus, hardest).success, fudge.odds(self.bonus, easiest).success

    @property
    def throws(self) -> list[tuple[int, int, str]]:
        """Each sum of the dice, in how many ways it comes up, and whether it "wins", "loses" or "depends"."""
        verdicts = ("loses", "depends", "wins")
        return [
            (dice, ways, verdicts[sum(fudge.succeeds(dice, self.bonus, each) for each in self.difficulty)])
            for dice, ways in fudge.WAYS.items()
        ]


@dataclass(frozen=True)
class Preview:
    order: Order
    action: str
    money: int
    population: int
    cells: int | None
    forecast: Forecast | None
    # As the key of a phrase under `screen.warning`, and the planet that it is about.
    warnings: list[tuple[str, int]]


def preview(state: State, content: Catalog, seat: int, order: Order, earlier: Sequence[Order]) -> Preview:
    """`state` is a believed one from which the `earlier` orders have already taken their population."""
    cells = None
    if isinstance(order, moves.External):
        cells = distance(state.planets[order.planet], state.planets[order.target])
    return Preview(
        order=order,
        action=moves.action_of(order),
        money=price(state, content, order),
        population=sum(toll(order).values()),
        cells=cells,
        forecast=None
        if isinstance(order, moves.Automatic)
        else _forecast(state, content, seat, order, earlier),
        warnings=list(_warnings(state, content, seat, order, earlier)),
    )


def _forecast(state: State, content: Catalog, seat: int, order: Rolled, earlier: Sequence[Order]) -> Forecast:
    helps, hinders = modifiers(state, content, seat, order), [*obstacles(state, content, seat, order)]
    if isinstance(order, Research):
        before = sum(isinstance(other, Research) and other.field is order.field for other in earlier)
        return Forecast(helps, hinders, "earlier_research" if before else "", (0, before))
    if not isinstance(order, Hostile):
        return Forecast(helps, hinders)
    enemy, far = hinders
    known = known_resistance(state, seat, order)
    levels = _possible_defences(content, order) if known is None else range(known[1] - 1, known[1] + 5)
    bonus = fudge.added(helps)
    ladder = [
        Rung(
            level,
            fudge.odds(bonus, level + far.value).success,
            _conquest(state, seat, order, bonus, level + far.value),
        )
        for level in levels
    ]
    if known is None:
        return Forecast(helps, [far], enemy.source, (levels[0], levels[-1]), ladder=ladder)
    hinders = [Modifier(enemy.source, known[1]), far]
    if state.planets[order.target].owner is None:
        return Forecast(helps, hinders, ladder=[rung for rung in ladder if rung.level == 0 and rung.conquest])
    return Forecast(helps, hinders, as_of=known[0], ladder=ladder)


def _possible_defences(content: Catalog, order: Hostile) -> range:
    """What a race can start with."""
    limits, count = content.race_limits, len(RESISTED_WITH[type(order)])
    highest = limits.combate_and_flota if isinstance(order, Invade) else count * limits.highest
    return range(count * limits.lowest, highest + 1)


def _conquest(state: State, seat: int, order: Hostile, bonus: int, difficulty: int) -> Fraction | None:
    """The chance of taking the planet if its population is as reported."""
    if not isinstance(order, Invade) or state.empires[seat].reports[order.target].survey is None:
        return None
    to_kill = state.planets[order.target].levels - can_subdue(state, seat, order)
    return fudge.odds(bonus, difficulty + (to_kill if to_kill > 1 else 0)).success


def _warnings(
    state: State, content: Catalog, seat: int, order: Order, earlier: Sequence[Order]
) -> Iterator[tuple[str, int]]:
    cost = toll(order)
    for index in moves.planets_of(order):
        if not state.planets[index].levels:
            yield "abandoned", index
        elif cost.get(index) == state.planets[index].levels:
            yield "last_population", index
    if isinstance(order, (Colonize, Invade)):
        target = state.planets[order.target]
        if any(
            type(other) is type(order) and getattr(other, "target", None) == order.target for other in earlier
        ):
            yield "second_fleet", order.target
        if isinstance(order, Colonize) and has_monster(target.traits, content):
            yield "monster", order.target
        if (
            target.size
            and growth(target, state.empires[seat].attributes[Attribute.ADAPTABILIDAD], content) < 0
        ):
            yield "withers", order.target
