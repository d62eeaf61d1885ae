"""What an empire knows of a foreign planet is a dated report (R23)."""

from astrolabio.games.imperios.rules.galaxy.species import census
from astrolabio.games.imperios.state import Planet, State
from astrolabio.games.imperios.terms import Report, Survey


def full_report(planet: Planet, turn: int) -> Report:
    survey = Survey(
        turn,
        planet.name,
        planet.size,
        planet.habitability,
        planet.resources,
        planet.kind,
        planet.traits,
        planet.home_of,
        census(planet.population),
    )
    return Report(turn, planet.owner, bool(planet.population), survey)


def territories(state: State) -> dict[int, Report]:
    """All the empires' planets, as the Territorios mission reports them."""
    return {
        i: full_report(planet, state.turn)
        for i, planet in enumerate(state.planets)
        if planet.owner is not None
    }


def survey(state: State, seat: int, index: int) -> Report:
    """The empire learns all about the planet as it is now."""
    planet = state.planets[index]
    report = full_report(planet, state.turn)
    if planet.owner != seat:
        state.empires[seat].reports[index] = report
    return report


def sight(state: State, seat: int, index: int, killed: int = 0) -> None:
    """The empire learns who holds the planet now, and no more, but for how many it has `killed` there."""
    planet, reports = state.planets[index], state.empires[seat].reports
    if planet.owner == seat:
        return
    old, left = reports.get(index, Report(state.turn)), None
    if old.survey and old.levels and old.owner == planet.owner:
        # It can count the survivors only where the people cannot have grown since its last report.
        full = killed and old.levels == old.survey.size
        if full or old.turn == state.turn or planet.owner is None:
            left = max(1, old.levels - killed)
    outdated = old.survey is not None
    reports[index] = Report(state.turn, planet.owner, bool(planet.population), old.survey, outdated, left)
