"""The content, indexed for looking things up."""

from functools import cached_property

from astrolabio.games.imperios.content.types import REACH, Band, Content, Kind, Race, Trait


class Catalog(Content, frozen=True, dict=True):
    @cached_property
    def kind(self) -> dict[str, Kind]:
        return {kind.id: kind for kind in self.kinds}

    @cached_property
    def trait(self) -> dict[str, Trait]:
        return {trait.id: trait for trait in self.traits}

    @cached_property
    def race(self) -> dict[str, Race]:
        return {race.id: race for race in self.races}

    @cached_property
    def band(self) -> list[Band]:
        """The row of the distance table for each number of cells that is within reach."""
        return [next(band for band in self.distance if cells <= band.up_to) for cells in range(REACH + 1)]
