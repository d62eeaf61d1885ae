"""An order's cost, modifiers and chance, worked out by the rules on what the empire knows."""

import dataclasses
from collections.abc import Container, Iterator, Sequence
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

# Advances and alliances put no ceiling on what an unknown enemy may have.
_NO_CEILING = 1000
_LARGEST_PLANET = 10
_RUNGS = 8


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
    # Something that happens before the roll may still change it.
    may_change: bool = False
    # For an invasion, the least and the greatest chance of taking the planet.
    conquest: tuple[Fraction, Fraction] | None = None

    @property
    def is_estimate(self) -> bool:
        return self.may_change or self.as_of is not None

    @property
    def is_open_ended(self) -> bool:
        return self.doubt[1] == _NO_CEILING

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


def preview(
    state: State, content: Catalog, seat: int, order: Order, earlier: Sequence[Order], mixed: Container[int]
) -> Preview:
    """`state` is a believed one from which the `earlier` orders have already taken their population.

    `mixed` are the planets that had several species before that.
    """
    forecast = None
    if not isinstance(order, moves.Automatic):
        forecast = _forecast(state, content, seat, order, earlier)
        forecast = dataclasses.replace(forecast, may_change=_may_change(order, earlier, mixed))
    cells = None
    if isinstance(order, moves.External):
        cells = distance(state.planets[order.planet], state.planets[order.target])
    return Preview(
        order=order,
        action=moves.action_of(order),
        money=price(state, content, order),
        population=sum(toll(order).values()),
        cells=cells,
        forecast=forecast,
        warnings=list(_warnings(state, content, seat, order, earlier)),
    )


def _may_change(order: Rolled, earlier: Sequence[Order], mixed: Container[int]) -> bool:
    """Losses can end a planet's social unrest, and a catastrophe can lower its Recursos or Habitabilidad."""
    if isinstance(order, moves.Global):
        return False
    laboratories = [other.planet for other in earlier if isinstance(other, Research)]
    return order.planet in mixed or (
        order.planet in laboratories and isinstance(order, moves.Commerce | moves.Breed)
    )


def _forecast(state: State, content: Catalog, seat: int, order: Rolled, earlier: Sequence[Order]) -> Forecast:
    helps, hinders = modifiers(state, content, seat, order), obstacles(state, content, seat, order)
    if isinstance(order, Research):
        # Each earlier research may win its field, and on a critical its extra field too.
        fields = [(o.field, o.extra_field or o.field) for o in earlier if isinstance(o, Research)]
        most = sum(pair.count(order.field) for pair in fields)
        return Forecast(helps, hinders, "earlier_research" if most else "", (0, most))
    if not isinstance(order, Hostile):
        return Forecast(helps, hinders)
    forecast = _against_a_rival(state, content, seat, order, helps, hinders)
    if not isinstance(order, Invade):
        return forecast
    report, (easiest, hardest) = state.empires[seat].reports[order.target], forecast.difficulty
    # An empire's people may have filled the planet since the report. An independent one does not grow.
    size = report.survey.size if report.survey else _LARGEST_PLANET
    fewest, most = report.levels or 1, (report.owner is None and report.levels) or size
    worst = _conquest(state, seat, order, most, forecast.bonus - hardest)
    best = _conquest(state, seat, order, fewest, forecast.bonus - easiest)
    return dataclasses.replace(forecast, conquest=(worst, best))


def _against_a_rival(
    state: State, content: Catalog, seat: int, order: Hostile, helps: list[Modifier], hinders: list[Modifier]
) -> Forecast:
    (enemy, far), report = hinders, state.empires[seat].reports[order.target]
    if report.owner is None:
        # Somebody may have taken it since, or may take it first.
        return Forecast(helps, hinders, as_of=report.turn)
    margin = fudge.added(helps) - far.value

    def rung(level: int) -> Rung:
        conquest = None
        if isinstance(order, Invade) and report.levels:
            conquest = _conquest(state, seat, order, report.levels, margin - level)
        return Rung(level, fudge.odds(margin, level).success, conquest)

    if known := known_resistance(state, seat, order):
        turn, level = known
        ladder = [rung(each) for each in range(level - 1, level + 5)]
        return Forecast(helps, [Modifier(enemy.source, level), far], as_of=turn, ladder=ladder)
    # The weakest that a new race can be, less one for a catastrophe's setback.
    weakest = len(RESISTED_WITH[type(order)]) * content.weakest_level - 1
    first = max(weakest, margin - fudge.BEST + 1)
    ladder = [rung(each) for each in range(first, first + _RUNGS)]
    return Forecast(helps, [far], enemy.source, (weakest, _NO_CEILING), ladder=ladder)


def _conquest(state: State, seat: int, order: Invade, people: int, margin: int) -> Fraction:
    """The chance of taking a planet with that population. Any success kills one level."""
    to_kill = people - can_subdue(state, seat, order)
    return fudge.odds(margin, to_kill if to_kill > 1 else 0).success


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
