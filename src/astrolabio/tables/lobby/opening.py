"""Opening a table."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from django.db import transaction
from django.utils.translation import get_language

from astrolabio.engine import Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.inputs import read_options, read_position
from astrolabio.engine.registry import HEURISTIC, find_bot
from astrolabio.forum.text import one_line
from astrolabio.tables.admin import site_settings
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.club import terms
from astrolabio.tables.limits import fitting, limits, spend
from astrolabio.tables.lobby.gathering import plan_start, seating, sit
from astrolabio.tables.models import About, Bar, Notice, Person, Season, Seat, Table
from astrolabio.tables.models.tables import TITLE_LENGTH
from astrolabio.tables.notices.raising import notify, withdraw
from astrolabio.tables.refusals import Why, table_voice
from astrolabio.tables.store.games import keep_content, offered_game, options_of
from astrolabio.tables.store.storage import changing
from astrolabio.tables.variants.shelf import Edition, edition_at

NO_CLOCK = Pace()


class Role(StrEnum):
    """What the person who opens a table does at it."""

    PLAYER = auto()
    HOST = auto()
    MASTER = auto()
    PRACTICE = auto()


@transaction.atomic
def open_table(
    host: Person,
    game: str,
    players: int,
    *,
    options: Any = None,
    bots: int = 0,
    bot: str = HEURISTIC,
    role: Role = Role.PLAYER,
    title: str = "",
    private: bool = False,
    hints: bool = True,
    pace: Pace = NO_CLOCK,
    starts_when_full: bool = True,
    starts_at: datetime | None = None,
    position: Any = None,
    master: Person | None = None,
    variant: Edition | None = None,
    rated: bool = False,
    least_reliability: int = 0,
    lineup: Sequence[Seat] = (),
    season: Season | None = None,
) -> Table:
    """A host who plays takes the first seat, and the bots take the last ones.

    `master` is for a table whose máster is not its host. A `lineup` of unsaved seats says instead who sits
    where, or is awaited there.
    """
    rules = variant.game if variant else offered_game(game)
    if season is None and not site_settings.current().offers(game):
        raise Refusal(Why.GAME_NOT_OFFERED, game=rules.name)
    if rules.id != game:
        raise Refusal(Why.VARIANT_OF_ANOTHER_GAME, game=rules.name)
    options = read_options(rules, players, options)
    find_bot(bot)
    pace.check()
    title = fitting(title, TITLE_LENGTH, one_line)
    plays, practice = role is Role.PLAYER, role is Role.PRACTICE
    if not 0 <= bots <= players - plays:
        raise Refusal(Why.TOO_MANY_BOTS, most=players - plays)
    terms.check_least_reliability(least_reliability)
    if season is None:
        _count_against_limits(host)
    table = Table.objects.create(
        game=game,
        title=title,
        host=host,
        master=host if role in (Role.MASTER, Role.PRACTICE) else master,
        practice=practice,
        private=private or practice,
        hints=hints,
        rated=rated,
        least_reliability=least_reliability,
        season=season,
        players=players,
        options=plain(options),
        content=keep_content(rules) if variant else None,
        variant_id=variant.variant_id if variant else None,
        variant_name=variant.name if variant else "",
        opening_format=rules.data_format,
        position=None if position is None else plain(read_position(rules, position)),
        turn_seconds=pace.turn_seconds,
        deadline_hour=pace.hour,
        time_zone=pace.zone,
        free_weekends=pace.free_weekends,
    )
    with seating(table.pk) as table:
        if not practice:
            plan_start(table, starts_when_full, starts_at)
        seats = [Seat(table=table, number=number) for number in range(players)]
        for seat in seats:
            if seat.number >= players - bots:
                seat.bot = bot
            elif practice:
                seat.label = practice_label(seat.number)
        seats[0].person = host if plays else None
        for number, seat in enumerate(lineup):
            seat.table, seat.number = table, number
        Seat.objects.bulk_create(lineup or seats)
    return table


def _count_against_limits(host: Person) -> None:
    if host.hosted.filter(ended=None, season=None).count() >= limits().tables_per_host:
        raise Refusal(Why.TOO_MANY_TABLES, most=limits().tables_per_host)
    spend("tables_per_hour", host)


def practice_label(seat: int) -> str:
    """It holds nobody's name, which would outlive their account."""
    return table_voice(get_language()).say("common.player", number=seat + 1)


def rematch(table_id: str, person: Person | None) -> Table:
    """The first to ask opens a table like this one, with everybody awaited one seat further on.

    The others are told, and each who asks sits down.
    """
    with changing(table_id) as old:
        seat = None if person is None else old.seats.filter(person=person).first()
        if person is None or not old.finished or not (seat or old.is_mastered_by(person)):
            raise Refusal(Why.NO_REMATCH)
        if old.rematch is None:
            old.rematch = _table_like(old, person, plays=seat is not None)
            Bar.objects.bulk_create(Bar(table=old.rematch, person=bar.person) for bar in old.bars.all())
            notify(old, list(old.rematch.seats.values_list("held_for", flat=True)), About.REMATCH)
            if old.rematch.master != person:
                notify(old.rematch, [old.rematch.master_id], About.MASTERING)
        elif seat is not None and old.rematch.gathering:
            sit(old.rematch.pk, person)
        withdraw(Notice.objects.filter(table=old, person=person, about=About.REMATCH))
    return old.rematch


def _table_like(old: Table, host: Person, plays: bool) -> Table:
    return open_table(
        host,
        old.game,
        old.players,
        options=options_of(old),
        lineup=_rotated(old, host),
        rated=old.rated,
        least_reliability=old.least_reliability,
        role=Role.PLAYER if plays else Role.PRACTICE if old.practice else Role.MASTER,
        title=old.title,
        private=old.private,
        hints=old.hints,
        pace=old.pace,
        variant=edition_at(old),
        master=old.master if old.master and old.master.is_active else None,
    )


def _rotated(old: Table, host: Person) -> list[Seat]:
    """No seat is held for somebody who has been banned or barred, or who is not on terms with the host."""
    *others, last = old.seats.select_related("person")
    barred = set(old.bars.values_list("person", flat=True))
    lineup = []
    for number, before in enumerate([last, *others]):
        seat, person = (
            Seat(bot=before.bot, label=practice_label(number) if before.label else ""),
            before.person,
        )
        if person == host:
            seat.person = host
        elif person and person.is_active and person.pk not in barred and terms.on_terms(person, host):
            seat.held_for = person
        lineup.append(seat)
    return lineup
