"""Players name their race, leader, colonies and advances."""

import unicodedata

from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.games.imperios.moves import NameAdvance, NameLeader, NamePlanet, NameRace, Naming
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.state import State

LONGEST_NAME = 30


def check_name(name: str) -> str:
    """The name with its spaces tidied."""
    tidy = " ".join(name.split()) if len(name) <= 2 * LONGEST_NAME else ""
    if not 0 < len(tidy) <= LONGEST_NAME or not tidy.isprintable():
        raise Refusal(Why.BAD_NAME, longest=LONGEST_NAME)
    return tidy


def folded(name: str) -> str:
    """The same for names that differ only in letter case or accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))


def check_race_name(state: State, seat: int, name: str) -> str:
    return unlike([empire.name for other, empire in enumerate(state.empires) if other != seat], name)


def rename(state: State, seat: int, move: Naming) -> None:
    empire = state.empires[seat]
    match move:
        case NameRace():
            empire.name = check_race_name(state, seat, move.name)
        case NameLeader():
            empire.leader = check_name(move.name)
        case NamePlanet():
            own = state.planets_of(seat)
            if move.planet not in own:
                raise Refusal(Why.NOT_YOUR_PLANET, planet=move.planet)
            # Only the names that it knows can clash: a refusal must not give away the others.
            known = [state.planets[other].name for other in own if other != move.planet]
            known += [report.survey.name for report in empire.reports.values() if report.survey]
            state.planets[move.planet].name = unlike(known, move.name)
        case NameAdvance():
            held = [advance.id for advance in empire.advances]
            if move.advance not in held:
                raise Refusal(Why.NO_SUCH_ADVANCE)
            index = held.index(move.advance)
            empire.advances[index] = replace(empire.advances[index], name=check_name(move.name))


def unlike(taken: list[str], name: str) -> str:
    name = check_name(name)
    if folded(name) in map(folded, taken):
        raise Refusal(Why.NAME_TAKEN, name=name)
    return name
