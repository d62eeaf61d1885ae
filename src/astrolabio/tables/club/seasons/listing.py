"""The list of seasons, and what one season's page tells."""

from dataclasses import dataclass
from fractions import Fraction

from django.db.models import Case, Count, OuterRef, QuerySet, Subquery, When
from django.utils.functional import cached_property

from astrolabio.engine.registry import game_ids
from astrolabio.tables.club.seasons.standings import Standing, points_at, standings
from astrolabio.tables.club.seasons.tables import sizes_of, title_of_season
from astrolabio.tables.models import Entrant, Fixture, Person, Season
from astrolabio.tables.store.prepared import prepared


def listed_seasons() -> QuerySet[Season]:
    """Those that take sign-ups, then the running and then the finished, each with its `people`."""
    stage = Case(
        When(status=Season.Status.OPEN, then=0), When(status=Season.Status.RUNNING, then=1), default=2
    )
    people = Entrant.objects.filter(season=OuterRef("pk")).order_by().values("season").annotate(n=Count("pk"))
    seasons = Season.objects.filter(game__in=game_ids()).exclude(status=Season.Status.CALLED_OFF, round=0)
    counted = seasons.annotate(people=Subquery(people.values("n")))
    return counted.select_related("champion__person").order_by(stage, "-pk")


@prepared
def _fixtures_of(season: int) -> QuerySet[Fixture]:
    return Fixture.objects.filter(season=season)


@dataclass
class SeasonPage:
    season: Season
    reader: Person | None

    @property
    def title(self) -> str:
        return title_of_season(self.season)

    @cached_property
    def entrants(self) -> list[Entrant]:
        """Once the season has started, they are in the order of their seeds."""
        return list(self.season.entrants.select_related("person"))

    @property
    def reader_is_in(self) -> bool:
        return self.reader is not None and any(
            one.person == self.reader and not one.dropped for one in self.entrants
        )

    @property
    def fewest_entrants(self) -> int:
        return min(sizes_of(self.season))

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.season, self.entrants, self._fixtures)

    def round_nearest(self, number: int | None) -> int:
        return min(max(number or self.season.round, 1), self.season.round)

    def fixtures_in(self, number: int) -> list[Fixture]:
        return [fixture for fixture in self._fixtures if fixture.round == number and fixture.seeds]

    def seats_of(self, fixture: Fixture) -> list[tuple[Entrant, Fraction | None]]:
        """Who sits there and, once the game is over, the points that it gave them."""
        return [
            (self.entrants[seed - 1], points_at(fixture, seat) if fixture.ranks else None)
            for seat, seed in enumerate(fixture.seeds)
        ]

    @cached_property
    def _fixtures(self) -> list[Fixture]:
        return _fixtures_of(self.season.pk)
