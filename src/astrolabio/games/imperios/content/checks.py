"""What makes well-formed content unplayable."""

from collections.abc import Iterator

from astrolabio.engine import Flaw
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH


def flaws(content: Catalog) -> Iterator[Flaw]:
    if not content.catastrophes:
        yield "catastrophes", "it needs at least one"
    if not all(content.advance_titles.values()):
        yield "advance_titles", "each attribute needs at least one"
    reaches = [band.up_to for band in content.distance]
    if reaches != sorted(set(reaches)) or reaches[-1:] != [REACH]:
        yield "distance", f"up_to must rise from row to row and end at {REACH}"
    if content.start.home_kind not in content.kind:
        yield "start", f"home_kind is '{content.start.home_kind}', and no kind has that id"
    if content.start.home_population > content.start.home_size:
        yield "start", "home_population is more than home_size"
    if any(least > most for least, most in content.chart.orbits):
        yield "chart", "each of the orbits goes from its least distance to its greatest"
    if not any(kind.weight for kind in content.kinds):
        yield "kinds", "at least one needs a weight above 0"
    for names in (content.names.empires, content.names.planets):
        if len({name.casefold() for name in names}) < len(names):
            yield "names", "a name of an empire or a planet is listed twice"
    for race in content.races:
        if fault := content.race_limits.fault_in(race.attributes):
            yield race.id, f"it breaks the race_limits ({fault})"
