"""What makes well-formed content unplayable."""

from collections.abc import Iterator, Sequence

from astrolabio.engine import Cause, Flaw
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.content.types import REACH, Place
from astrolabio.games.imperios.rules.names import folded
from astrolabio.games.imperios.terms import Attribute

FEWEST_HOMES = 2


def flaws(content: Catalog) -> Iterator[Flaw]:
    yield from _in_the_tables(content)
    yield from _in_the_start(content)
    yield from _in_the_places(content)
    if content.galaxy and len(content.homes) < FEWEST_HOMES:
        yield "galaxy", Cause("too_few_homes", least=FEWEST_HOMES, found=len(content.homes))
    for place in out_of_reach(content.galaxy):
        yield f"galaxy.{place.id}.x", Cause("out_of_reach", other=content.galaxy[0].name, reach=REACH)


def _in_the_tables(content: Catalog) -> Iterator[Flaw]:
    for section in ("catastrophes", "races"):
        if not getattr(content, section):
            yield section, Cause("needs_one")
    if untitled := [each for each in Attribute if not content.advance_titles.get(each)]:
        yield "advance_titles", Cause("no_titles", attributes=untitled)
    reaches = [band.up_to for band in content.distance]
    if reaches != sorted(set(reaches)) or reaches[-1:] != [REACH]:
        yield "distance", Cause("bands", reach=REACH)
    if any(least > most for least, most in content.chart.orbits):
        yield "chart.orbits", Cause("orbit_backwards")
    if not any(kind.weight for kind in content.kinds):
        yield "kinds", Cause("no_kind_drawn")
    for field, names in (("empires", content.names.empires), ("planets", content.names.planets)):
        if len({name.casefold() for name in names}) < len(names):
            yield f"names.{field}", Cause("name_listed_twice")
    limits = content.race_limits
    if limits.lowest > limits.highest:
        yield "race_limits.lowest", Cause("lowest_above_highest")
    if limits.prices and (unpriced := [each for each in Attribute if each not in limits.prices]):
        yield "race_limits.prices", Cause("unpriced", attributes=unpriced)


def _in_the_start(content: Catalog) -> Iterator[Flaw]:
    start = content.start
    if start.home_kind not in content.kind:
        yield "start.home_kind", Cause("no_such_kind", kind=start.home_kind)
    if start.home_population > start.home_size:
        yield "start.home_population", Cause("home_too_small", levels=start.home_population)
    yield from _in_the_traits("start.home_traits", start.home_traits, content, home=True)


def _in_the_places(content: Catalog) -> Iterator[Flaw]:
    names: set[str] = set()
    for place in content.galaxy:
        at = f"galaxy.{place.id}"
        if (other := content.place_at[place.x, place.y]) is not place:
            yield f"{at}.x", Cause("two_on_a_cell", other=other.name, x=place.x, y=place.y)
        name = folded(" ".join(place.name.split()))
        if not name or not place.name.isprintable():
            yield f"{at}.name", Cause("unreadable_name")
        elif name in names:
            yield f"{at}.name", Cause("name_taken", name=place.name)
        names.add(name)
        if place.kind is not None and place.kind not in content.kind:
            yield f"{at}.kind", Cause("no_such_kind", kind=place.kind)
        if place.home and place.size is not None and place.size < content.start.home_population:
            yield f"{at}.size", Cause("home_too_small", levels=content.start.home_population)
        yield from _in_the_traits(f"{at}.traits", place.traits or (), content, place.home)


def _in_the_traits(at: str, traits: Sequence[str], content: Catalog, home: bool) -> Iterator[Flaw]:
    if unknown := [trait for trait in traits if trait not in content.trait]:
        yield at, Cause("no_such_trait", trait=unknown[0])
        return
    found = [content.trait[trait] for trait in traits]
    if len(set(traits)) < len(traits):
        yield at, Cause("trait_twice")
    if home and (wild := [trait.name for trait in found if trait.needs_no_owner]):
        yield at, Cause("not_for_a_home", trait=wild[0])


def out_of_reach(places: Sequence[Place]) -> list[Place]:
    """Those to which no chain of voyages leads from the first. A war with them could never end."""
    reached, left = list(places[:1]), list(places[1:])
    for port in reached:
        near = [place for place in left if abs(place.x - port.x) + abs(place.y - port.y) <= REACH]
        reached += near
        left = [place for place in left if place not in near]
    return left
