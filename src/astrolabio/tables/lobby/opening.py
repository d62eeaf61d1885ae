"""Opening a table."""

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
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.limits import fitting, limits, spend
from astrolabio.tables.lobby.gathering import plan_start, seating, sit
from astrolabio.tables.models import About, Bar, Notice, Person, Seat, Table
from astrolabio.tables.models.tables import TITLE_LENGTH
from astrolabio.tables.notices.raising import notify, withdraw
from astrolabio.tables.refusals import Why, table_voice
from astrolabio.tables.store.games import offered_game, options_of
from astrolabio.tables.store.storage import changing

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
) -> Table:
    """A host who plays takes the first seat, and the bots take the last ones.

    `master` is for a table whose máster is not its host.
    """
    rules = offered_game(game)
    options = read_options(rules, players, options)
    find_bot(bot)
    pace.check()
    title = fitting(title, TITLE_LENGTH, one_line)
    plays, practice = role is Role.PLAYER, role is Role.PRACTICE
    if not 0 <= bots <= players - plays:
        raise Refusal(Why.TOO_MANY_BOTS, most=players - plays)
    if host.hosted.filter(ended=None).count() >= limits().tables_per_host:
        raise Refusal(Why.TOO_MANY_TABLES, most=limits().tables_per_host)
    spend("tables_per_hour", host)
    table = Table.objects.create(
        game=game,
        title=title,
        host=host,
        master=host if role in (Role.MASTER, Role.PRACTICE) else master,
        practice=practice,
        private=private or practice,
        hints=hints,
        players=players,
        options=plain(options),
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
        Seat.objects.bulk_create(seats)
    return table


def practice_label(seat: int) -> str:
    """It holds nobody's name, which would outlive their account."""
    return table_voice(get_language()).say("common.player", number=seat + 1)


def rematch(table_id: str, person: Person | None) -> Table:
    """The first to ask opens a table like this one, and the others are told. Each who asks sits down."""
    with changing(table_id) as old:
        seat = None if person is None else old.seats.filter(person=person).first()
        if person is None or not old.finished or not (seat or old.is_mastered_by(person)):
            raise Refusal(Why.NO_REMATCH)
        if old.rematch is None:
            old.rematch = _table_like(old, person, plays=seat is not None)
            Bar.objects.bulk_create(Bar(table=old.rematch, person=bar.person) for bar in old.bars.all())
            others = old.seats.exclude(person=person).values_list("person", flat=True)
            notify(old, list(others), About.REMATCH)
            if old.rematch.master != person:
                notify(old.rematch, [old.rematch.master_id], About.MASTERING)
        elif seat is not None and old.rematch.gathering:
            sit(old.rematch.pk, person)
        withdraw(Notice.objects.filter(table=old, person=person, about=About.REMATCH))
    return old.rematch


def _table_like(old: Table, host: Person, plays: bool) -> Table:
    bots = list(old.seats.exclude(bot="").values_list("bot", flat=True))
    return open_table(
        host,
        old.game,
        old.players,
        options=options_of(old),
        bots=len(bots),
        bot=bots[0] if bots else HEURISTIC,
        role=Role.PLAYER if plays else Role.PRACTICE if old.practice else Role.MASTER,
        title=old.title,
        private=old.private,
        hints=old.hints,
        pace=old.pace,
        master=old.master if old.master and old.master.is_active else None,
    )
