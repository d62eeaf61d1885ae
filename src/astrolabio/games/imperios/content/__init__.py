"""The supplements' figures, planets, races and names, which an admin's pack can replace or add to."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeVar

from msgspec import Meta, field

from astrolabio.engine import ContentError, Text, content_files, read_content
from astrolabio.games.imperios.content.types import (
    Band,
    Chart,
    Content,
    Item,
    Kind,
    Mishap,
    Names,
    Race,
    RaceLimits,
    Start,
    Trait,
)
from astrolabio.games.imperios.terms import Attribute

__all__ = ["REACH", "Content", "load_content"]

REACH = 10

T = TypeVar("T")
Listed = TypeVar("Listed", Kind, Trait, Race)


class _File(Item, frozen=True):
    """Any file may hold any section."""

    distance: Annotated[tuple[Band, ...], Meta(min_length=1)] | None = None
    catastrophes: Annotated[tuple[Mishap, ...], Meta(min_length=1)] | None = None
    start: Start | None = None
    race_limits: RaceLimits | None = None
    chart: Chart | None = None
    names: Names | None = None
    kinds: tuple[Kind, ...] = ()
    traits: tuple[Trait, ...] = ()
    races: tuple[Race, ...] = ()
    advance_titles: dict[Attribute, Annotated[tuple[Text, ...], Meta(min_length=1)]] = field(
        default_factory=dict
    )


def load_content(pack: Path | None = None) -> Content:
    """A pack's kinds, traits and races replace those with the same id; its other sections replace ours."""
    paths = content_files(Path(__file__).parent) + (content_files(pack) if pack else [])
    files = [read_content(path, _File) for path in paths]
    content = Content(
        distance=_last([file.distance for file in files]),
        catastrophes=_last([file.catastrophes for file in files]),
        start=_last([file.start for file in files]),
        race_limits=_last([file.race_limits for file in files]),
        chart=_last([file.chart for file in files]),
        kinds=_by_id([kind for file in files for kind in file.kinds]),
        traits=_by_id([trait for file in files for trait in file.traits]),
        races=_by_id([race for file in files for race in file.races]),
        names=_last([file.names for file in files]),
        advance_titles={key: titles for file in files for key, titles in file.advance_titles.items()},
    )
    for section, cause in _faults(content):
        blamed = [path for path, file in zip(paths, files, strict=True) if getattr(file, section)][-1]
        raise ContentError(blamed, f"{section}: {cause}")
    return content


def _last(sections: list[T | None]) -> T:
    return [section for section in sections if section is not None][-1]


def _by_id(items: list[Listed]) -> tuple[Listed, ...]:
    return tuple({item.id: item for item in items}.values())


def _faults(content: Content) -> Iterator[tuple[str, str]]:
    reaches = [band.up_to for band in content.distance]
    if reaches != sorted(set(reaches)) or reaches[-1] != REACH:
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
            yield "races", f"{race.id} breaks the race_limits ({fault})"
