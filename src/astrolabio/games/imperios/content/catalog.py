"""The content, indexed for looking things up."""

from functools import cached_property

from msgspec.structs import replace

from astrolabio.games.imperios.content.types import REACH, Band, Content, Kind, Place, Race, Trait


class Catalog(Content, frozen=True, dict=True):
    @cached_property
    def kind(self) -> dict[str, Kind]:
        return {kind.id: kind for kind in self.kinds}

    @cached_property
    def trait(self) -> dict[str, Trait]:
        return {trait.id: trait for trait in self.traits}

    @cached_property
    def monsters(self) -> frozenset[str]:
        return frozenset(trait.id for trait in self.traits if trait.monster)

    @cached_property
    def race(self) -> dict[str, Race]:
        return {race.id: race for race in self.races}

    @cached_property
    def band(self) -> list[Band]:
        """The row of the distance table for each number of cells that is within reach."""
        return [next(band for band in self.distance if cells <= band.up_to) for cells in range(REACH + 1)]

    @cached_property
    def place_at(self) -> dict[tuple[int, int], Place]:
        return {(place.x, place.y): place for place in self.galaxy}

    @cached_property
    def homes(self) -> list[Place]:
        return [place for place in self.galaxy if place.home]

    @cached_property
    def weakest_level(self) -> int:
        """The lowest at which any race can start an attribute."""
        ready = [levels for race in self.races for levels in (race.attributes, race.by_the_book) if levels]
        return min(self.race_limits.lowest, *(min(levels.by_attribute().values()) for levels in ready))

    def as_played(self, balanced: bool) -> "Catalog":
        """The races and the galaxy of a table with that option, or without it."""
        return self if balanced else self._by_the_book

    @cached_property
    def _by_the_book(self) -> "Catalog":
        near, frontier = (
            replace(zone, extra_size=0, extra_resources=0) for zone in (self.chart.near, self.chart.frontier)
        )
        return replace(
            self,
            race_limits=replace(self.race_limits, prices={}),
            races=tuple(replace(race, attributes=race.by_the_book or race.attributes) for race in self.races),
            traits=tuple(replace(t, near=0, frontier=0) if t.balanced_only else t for t in self.traits),
            chart=replace(self.chart, near=near, frontier=frontier),
        )
