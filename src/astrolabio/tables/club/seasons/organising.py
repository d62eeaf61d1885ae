"""What people do to a season: open it, sign up, start it, drop out, call it off."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Q

from astrolabio.engine import Refusal
from astrolabio.forum.text import one_line
from astrolabio.tables.club import terms
from astrolabio.tables.club.seasons import pairing, rounds
from astrolabio.tables.club.seasons.tables import choose_rules, sizes_of, title_of_season
from astrolabio.tables.club.skill import NEWCOMER
from astrolabio.tables.limits import fitting
from astrolabio.tables.models import About, Entrant, Person, Rating, Season
from astrolabio.tables.models.seasons import SEASON_TITLE_LENGTH
from astrolabio.tables.notices.raising import notify_without_table
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes
from astrolabio.tables.variants.shelf import Edition

MOST_ENTRANTS = 64
MOST_ROUNDS = 30
MOST_SEASONS = 5
UNFINISHED = (Season.Status.OPEN, Season.Status.RUNNING)
# The request that starts a season opens this many tables itself, and leaves the rest to the steward.
_FIRST_TABLES = 6


@transaction.atomic
def open_season(
    organiser: Person | None,
    game: str,
    preset: str,
    kind: Season.Kind,
    *,
    turn_seconds: int,
    title: str = "",
    table_size: int | None = None,
    length: int = 0,
    rated: bool = False,
    least_reliability: int = 0,
    plays: bool = False,
    variant: Edition | None = None,
) -> Season:
    """`length` is a league's number of rounds. A form that is sent twice opens one season."""
    organiser = terms.require_member(organiser)
    terms.require_voice(organiser)
    terms.check_least_reliability(least_reliability)
    title = fitting(title, SEASON_TITLE_LENGTH, one_line)
    if not 0 <= length <= MOST_ROUNDS:
        raise Refusal(Why.BAD_ROUNDS, most=MOST_ROUNDS)
    wanted = {
        "title": title,
        "game": game,
        "kind": kind,
        "turn_seconds": turn_seconds,
        "rated": rated and variant is None,
        "least_reliability": least_reliability,
        "rounds": length if kind == Season.Kind.LEAGUE else 0,
    }
    season = Season(organiser=organiser, **wanted)
    choose_rules(season, preset, table_size, variant)
    unstarted = organiser.organised.filter(status=Season.Status.OPEN, **wanted)
    if same := unstarted.filter(
        preset=season.preset, table_size=season.table_size, content=season.content_id
    ).first():
        return same
    if organiser.organised.filter(status__in=UNFINISHED).count() >= MOST_SEASONS:
        raise Refusal(Why.TOO_MANY_SEASONS, most=MOST_SEASONS)
    season.save()
    if plays:
        season.entrants.create(person=organiser)
    return season


def may_organise(season: Season, person: Person | None) -> bool:
    return person is not None and (person.is_admin or season.organiser_id == person.pk)


def sign_up(season_id: int, person: Person | None) -> None:
    person = terms.require_member(person)
    with _changing(season_id) as season:
        if season.entrants.filter(person=person, dropped=False).exists():
            return
        if season.status != Season.Status.OPEN:
            raise Refusal(Why.SEASON_STARTED)
        if terms.is_blocked(person, season.organiser_id):
            raise Refusal(Why.NOT_IN_THIS_SEASON)
        if season.entrants.count() >= MOST_ENTRANTS:
            raise Refusal(Why.SEASON_FULL, most=MOST_ENTRANTS)
        terms.require_reliability(person, season.least_reliability)
        season.entrants.create(person=person)


def withdraw(season_id: int, person: Person | None) -> None:
    """They get no more tables. A game that they are playing goes on, and counts."""
    with _changing(season_id) as season:
        for entrant in season.entrants.filter(person=terms.require_member(person)):
            _drop(season, entrant)


def remove(season_id: int, organiser: Person | None, person_id: int | None) -> None:
    with _organising(season_id, organiser) as season:
        for entrant in season.entrants.filter(person__in=[person_id], dropped=False, person__isnull=False):
            _drop(season, entrant)
            if entrant.person != organiser:
                notify_without_table([person_id], About.DROPPED, title_of_season(season))


def start(season_id: int, organiser: Person | None) -> None:
    """Also tries again, in a season that was set aside. Seeds go by lot, or by rating in a knock-out."""
    with _organising(season_id, organiser) as season:
        if season.status == Season.Status.OPEN:
            entrants = list(season.entrants.all())
            if len(entrants) < (least := min(sizes_of(season))):
                raise Refusal(Why.TOO_FEW_ENTRANTS, least=least)
            _seed(season, entrants)
            if season.kind == Season.Kind.LEAGUE and not season.rounds:
                season.rounds = min(MOST_ROUNDS, pairing.league_length(len(entrants), season.table_size))
        season.status, season.due = Season.Status.RUNNING, True
    rounds.advance(season_id, most_steps=1 + _FIRST_TABLES)


def call_off(season_id: int, organiser: Person | None) -> None:
    """There is no champion. Its running games go on as ordinary ones."""
    with _organising(season_id, organiser) as season:
        _call_off(season, organiser)


def leave_seasons(person: Person) -> None:
    """For somebody who leaves the site. A season that they organise passes to one of its entrants."""
    theirs = Q(organiser=person) | Q(pk__in=person.entries.values("season"))
    for season_id in list(Season.objects.filter(theirs, status__in=UNFINISHED).values_list("pk", flat=True)):
        with _changing(season_id) as season:
            for entrant in season.entrants.filter(person=person):
                _drop(season, entrant)
            if season.organiser_id == person.pk:
                heir = season.entrants.filter(dropped=False).order_by("pk").first()
                season.organiser = heir.person if heir else None
                notify_without_table([season.organiser_id], About.ORGANISING, title_of_season(season))
                if heir is None:
                    _call_off(season, person)


@contextmanager
def _changing(season_id: int) -> Iterator[Season]:
    with transaction.atomic():
        season = Season.objects.select_for_update(no_key=True).get(pk=season_id)
        if season.over:
            raise Refusal(Why.SEASON_IS_OVER)
        yield season
        season.save()
        if season.due:
            changes.announce(changes.CLUB)


@contextmanager
def _organising(season_id: int, person: Person | None) -> Iterator[Season]:
    with _changing(season_id) as season:
        if not may_organise(season, person):
            raise Refusal(Why.ORGANISER_ONLY)
        yield season


def _drop(season: Season, entrant: Entrant) -> None:
    if season.status == Season.Status.OPEN:
        entrant.delete()
    else:
        season.entrants.filter(pk=entrant.pk).update(dropped=True)
        season.due = True


def _seed(season: Season, entrants: list[Entrant]) -> None:
    secrets.SystemRandom().shuffle(entrants)
    if season.kind == Season.Kind.KNOCKOUT:
        rated = Rating.objects.filter(game=season.game, person__in=season.entrants.values("person"))
        skill: dict[int | None, float] = dict(rated.values_list("person", "mu"))
        entrants.sort(key=lambda entrant: -skill.get(entrant.person_id, NEWCOMER.mu))
    for seed, entrant in enumerate(entrants, 1):
        entrant.seed = seed
    Entrant.objects.bulk_update(entrants, ["seed"])


def _call_off(season: Season, by: Person | None) -> None:
    season.status, season.due = Season.Status.CALLED_OFF, False
    people = {season.organiser_id, *season.entrants.filter(dropped=False).values_list("person", flat=True)}
    notify_without_table(people - {by.pk if by else None}, About.SEASON_OFF, title_of_season(season))
