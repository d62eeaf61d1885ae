"""Keeping each game's ratings: after each rated table, and afresh from all the results."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from django.db import transaction
from django.db.models import F, QuerySet

from astrolabio.tables.club.skill import NEWCOMER, Player, Showing, Skill, points, rate
from astrolabio.tables.models import Ladder, Person, Rating, Result, Verdict
from astrolabio.tables.store import changes
from astrolabio.tables.store.prepared import update

# A rebuild writes this many results at a time, so that moves can get in between.
_BATCH = 1_000
_UNREAD = ("private", "ended", "played_as", "deadlines_met", "deadlines_missed", "game", "rated")

Skills = dict[Player, Skill]
# A result, with the rating that it leads to and the change.
_Marked = tuple[Result, int | None, int | None]


def save_rated(game: str, results: Sequence[Result]) -> None:
    """Stores one table's results and moves the ratings, in the transaction that finishes the table."""
    _lock(game)
    people = [result.person_id for result in results]
    skills = _stored(Rating.objects.filter(game=game, person__in=people))
    for result, rating, change in _play(results, skills):
        result.rating, result.change = rating, change
    Result.objects.bulk_create(results)
    _store(game, skills)


@transaction.atomic
def ask_for_rebuild(game: str) -> None:
    _lock(game)
    Ladder.objects.filter(game=game).update(rebuilds_asked=F("rebuilds_asked") + 1)
    changes.announce(changes.CLUB)


def games_to_rebuild() -> list[str]:
    return list(Ladder.objects.filter(rebuilds_asked__gt=F("rebuilds_done")).values_list("game", flat=True))


def rebuild(game: str) -> int:
    """Works the game's ratings out again from its results, and returns how many people have one.

    The long part holds no lock. Tables that finish meanwhile are caught up with at the end.
    """
    asked = Ladder.objects.get_or_create(game=game)[0].rebuilds_asked
    skills: Skills = {}
    last = _replay(game, skills, after=0)
    with transaction.atomic():
        _lock(game)
        _replay(game, skills, after=last)
        living = set(Person.objects.values_list("pk", flat=True))
        right: Skills = {player: skill for player, skill in skills.items() if player in living}
        stored = _stored(Rating.objects.filter(game=game))
        for player in stored.keys() - right.keys():
            Rating.objects.filter(game=game, person__in=[player]).delete()
        _store(game, {player: skill for player, skill in right.items() if stored.get(player) != skill})
        Ladder.objects.filter(game=game).update(rebuilds_done=asked)
    return len(right)


def ladder(game: str) -> QuerySet[Rating]:
    """Best first. Guests, the banned and those who hide their page have ratings, and are not listed."""
    listed = {"person__login__isnull": False, "person__is_active": True, "person__hides_page": False}
    return Rating.objects.filter(game=game, **listed).order_by("-mu", "person")


def rated_games(among: Iterable[str]) -> list[str]:
    """Those of which a rated game has been finished."""
    played = set(Ladder.objects.values_list("game", flat=True))
    return [game for game in among if game in played]


def _lock(game: str) -> None:
    Ladder.objects.select_for_update().get_or_create(game=game)


def _replay(game: str, skills: Skills, after: int) -> int:
    """Rates the results after that id, mends those that say otherwise, and returns the last id."""
    results = list(Result.objects.filter(game=game, rated=True, pk__gt=after).defer(*_UNREAD).order_by("pk"))
    wrong = (
        (result, rating, change)
        for _, table in groupby(results, lambda result: result.table_id)
        for result, rating, change in _play(list(table), skills)
        if (result.rating, result.change) != (rating, change)
    )
    while batch := list(islice(wrong, _BATCH)):
        with transaction.atomic():
            for result, rating, change in batch:
                update(result, rating=rating, change=change)
    return results[-1].pk if results else after


def _play(results: Sequence[Result], skills: Skills) -> Iterator[_Marked]:
    """Moves `skills` by one table's results."""
    showings = [_showing(result) for result in results]
    moved = rate(showings, skills)
    for result, showing in zip(results, showings, strict=True):
        if showing.player is None or (skill := moved.get(showing.player)) is None:
            yield result, None, None
        else:
            yield result, points(skill.mu), points(skill.mu) - points(skills.get(showing.player, NEWCOMER).mu)
    skills.update(moved)


def _showing(result: Result) -> Showing:
    assert result.seat is not None
    player, resigned = result.person_id or result.alias or None, result.verdict == Verdict.RESIGNED
    return Showing(player, result.seat, result.rank, result.team, result.began, result.stayed, resigned)


def _stored(ratings: QuerySet[Rating]) -> Skills:
    return {person: Skill(*skill) for person, *skill in ratings.values_list("person", *Skill._fields)}


def _store(game: str, skills: Skills) -> None:
    Rating.objects.bulk_create(
        [Rating(person_id=person, game=game, **skill._asdict()) for person, skill in skills.items()],
        update_conflicts=True,
        unique_fields=["person", "game"],
        update_fields=Skill._fields,
    )
