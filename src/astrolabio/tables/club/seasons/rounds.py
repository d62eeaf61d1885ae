"""Taking a season forward, one small transaction at a time.

A round is first drawn whole, as fixtures. Each fixture then gets its table in a transaction of its own, which
also ties the two together. So a restart at any moment goes on from where it was, and opens no table twice.
"""

import logging

from django.db import InterfaceError, OperationalError, transaction

from astrolabio.tables.club.seasons import pairing
from astrolabio.tables.club.seasons.pairing import Meeting
from astrolabio.tables.club.seasons.standings import Standing, standings
from astrolabio.tables.club.seasons.tables import open_season_table, sizes_of, title_of_season
from astrolabio.tables.models import About, Fixture, Season
from astrolabio.tables.notices.raising import notify, notify_without_table

logger = logging.getLogger(__name__)


def seasons_due() -> list[int]:
    return list(Season.objects.filter(due=True).values_list("pk", flat=True))


def advance(season_id: int, most_steps: int = 1_000) -> None:
    """Does what is due. A season that cannot go on is set aside, and its organiser is told."""
    try:
        for _ in range(most_steps):
            if not _take_a_step(season_id):
                return
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("Season %s cannot go on, and is set aside", season_id)
        with transaction.atomic():
            Season.objects.filter(pk=season_id).update(due=False, stuck=True)
            for season in Season.objects.filter(pk=season_id):
                notify_without_table([season.organiser_id], About.SEASON_STUCK, title_of_season(season))


def standings_of(season: Season) -> list[Standing]:
    return standings(season, list(season.entrants.select_related("person")), list(season.fixtures.all()))


@transaction.atomic
def _take_a_step(season_id: int) -> bool:
    season = Season.objects.select_for_update(no_key=True).filter(pk=season_id, due=True).first()
    if season is None:
        return False
    unsettled = [one for one in season.fixtures.filter(round=season.round) if not one.settled]
    unopened = [fixture for fixture in unsettled if fixture.table_id is None]
    if season.status != Season.Status.RUNNING or (unsettled and not unopened):
        season.due = False
    elif unopened:
        _open(season, unopened[0])
    elif meetings := _next_round(season):
        _draw(season, meetings)
    else:
        _crown(season)
    season.stuck = False
    season.save()
    return season.due


def _open(season: Season, fixture: Fixture) -> None:
    """Whoever has dropped out since the draw is left out. If too few remain, they get a bye."""
    active = season.entrants.filter(seed__in=fixture.seeds, dropped=False).select_related("person")
    people = {entrant.seed: entrant.person for entrant in active if entrant.person is not None}
    fixture.seeds = [seed for seed in fixture.seeds if seed in people]
    if len(people) in sizes_of(season):
        fixture.table = open_season_table(season, fixture.round, [people[seed] for seed in fixture.seeds])
        notify(fixture.table, [person.pk for person in people.values()], About.SEATED)
    else:
        fixture.bye = True
    fixture.save()


def _next_round(season: Season) -> list[Meeting]:
    """Nothing, if the season has run its course or too few are left to fill a table."""
    rows, sizes = standings_of(season), sizes_of(season)
    left = sorted(row.entrant.seed for row in rows if row.in_the_running)
    past = [Meeting(fixture.seeds, fixture.bye) for fixture in season.fixtures.all()]
    if len(left) < min(sizes):
        return []
    if season.kind == Season.Kind.KNOCKOUT:
        return pairing.knockout_round(left, sizes, past)
    if season.round >= season.rounds:
        return []
    if season.table_size == 2:
        return pairing.round_robin(len(rows), left, season.round + 1)
    return pairing.mixed_round(left, sizes, past)


def _draw(season: Season, meetings: list[Meeting]) -> None:
    season.round += 1
    Fixture.objects.bulk_create(
        Fixture(season=season, round=season.round, number=number, seeds=list(meeting.seeds), bye=meeting.bye)
        for number, meeting in enumerate(meetings, 1)
    )


def _crown(season: Season) -> None:
    rows = standings_of(season)
    season.champion = rows[0].entrant if rows[0].in_the_running else None
    season.status, season.due = Season.Status.FINISHED, False
    told = [season.organiser_id, *(row.entrant.person_id for row in rows)]
    notify_without_table(told, About.SEASON_OVER, title_of_season(season))
