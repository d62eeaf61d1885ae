"""The figures that the panels show of a planet and of an empire."""

from dataclasses import dataclass
from fractions import Fraction

from msgspec.structs import replace

from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import Kind, Trait
from astrolabio.games.imperios.rules import fudge
from astrolabio.games.imperios.rules.attributes import itemised, level
from astrolabio.games.imperios.rules.galaxy.planets import growth, importance, income, total_importance
from astrolabio.games.imperios.rules.phases.opening import leader_obstacles, total_income
from astrolabio.games.imperios.rules.phases.rebellion import restless
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute, Modifier, Report, Survey
from astrolabio.games.imperios.view import Ledger, Star, View


@dataclass(frozen=True)
class PlanetFacts:
    index: int
    star: Star
    report: Report | None
    survey: Survey | None
    owner: int | None
    mine: bool
    kind: Kind | None
    traits: list[Trait]
    # One entry for each level that fits: its species, or None where there is room.
    berths: list[int | None]
    # None where the viewer cannot know.
    people: int | None
    importance: int | None
    # What it gives, or would give, the viewer each turn.
    growth: int | None
    income: int | None
    restless: bool


def planet_facts(view: View, state: State, content: Catalog, index: int) -> PlanetFacts:
    star, planet = view.planets[index], state.planets[index]
    survey = star.report.survey if star.report else None
    berths: list[int | None] = []
    people = star.report.levels if star.report else None
    if survey and people:
        for species, levels in sorted(survey.population, key=lambda pair: pair[0] != planet.owner):
            berths += [species] * levels
        del berths[people:]
    traits = [content.trait[trait] for trait in planet.traits]
    if star.report and star.report.outdated and planet.owner is not None:
        # Whoever holds it now has taken its prize, and has got past its natives or its monster.
        traits = [t for t in traits if not (t.treasure or t.relic or t.natives or t.monster)]
    holder = view.seat if view.seat is not None else planet.owner if view.sheets else None
    grows = yields = None
    if survey and holder is not None:
        grows = growth(planet, level(state, holder, Attribute.ADAPTABILIDAD), content)
        yields = income(planet, level(state, holder, Attribute.COMERCIO), content)
    return PlanetFacts(
        index=index,
        star=star,
        report=star.report,
        survey=survey,
        owner=planet.owner,
        mine=planet.owner is not None and planet.owner == view.seat,
        kind=content.kind.get(planet.kind, content.kind[content.start.home_kind]) if survey else None,
        traits=traits,
        berths=berths + [None] * (planet.size - len(berths)),
        people=people,
        importance=None if people is None else importance(replace(planet, population={0: people})),
        growth=grows,
        income=yields,
        restless=star.live and restless(planet),
    )


@dataclass(frozen=True)
class EmpireFacts:
    ledger: Ledger
    # The ready race that it most resembles, whose portrait it borrows.
    portrait: str
    attributes: list[tuple[Attribute, int, list[Modifier]]]
    income: int
    importance: int
    leader_survives: Fraction


def empire_facts(state: State, content: Catalog, ledger: Ledger) -> EmpireFacts:
    seat = ledger.seat
    born = ledger.attributes.by_attribute()
    for advance in ledger.advances:
        for field in advance.fields:
            born[field] -= 1
    nearest = min(
        content.as_played(state.balanced).races,
        key=lambda race: sum((born[a] - value) ** 2 for a, value in race.attributes.by_attribute().items()),
    )
    old_age = fudge.added(leader_obstacles(ledger.leader_age, content.start.leader_grace))
    return EmpireFacts(
        ledger=ledger,
        portrait=nearest.picture,
        attributes=[(each, level(state, seat, each), itemised(state, seat, each)[1:]) for each in Attribute],
        income=total_income(state, content, seat),
        importance=total_importance(state, seat),
        leader_survives=fudge.odds(level(state, seat, Attribute.ADAPTABILIDAD), old_age).success,
    )
