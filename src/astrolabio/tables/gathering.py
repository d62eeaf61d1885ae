"""From opening a table to starting its game, which happens when the last seat is filled."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from astrolabio.engine import Dice, Entry, Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.record import opening_digest
from astrolabio.engine.referee import Referee, read_options, read_position
from astrolabio.engine.registry import HEURISTIC, find_bot
from astrolabio.forum.text import fold, one_line
from astrolabio.tables import changes
from astrolabio.tables.catalogue import keep_content, offered_game, options_of
from astrolabio.tables.deadlines import check_turn_seconds
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.models.tables import TITLE_LENGTH
from astrolabio.tables.play import own_seat, require_host
from astrolabio.tables.records import heading_of
from astrolabio.tables.refusals import Why
from astrolabio.tables.storage import changing, store_result


@transaction.atomic
def open_table(
    host: Person,
    game: str,
    players: int,
    *,
    options: Any = None,
    bots: int = 0,
    bot: str = HEURISTIC,
    host_plays: bool = True,
    title: str = "",
    private: bool = False,
    turn_seconds: int | None = None,
    position: Any = None,
) -> Table:
    """The host takes the first seat, and the bots the last ones."""
    rules = offered_game(game)
    options = read_options(rules, players, options)
    find_bot(bot)
    check_turn_seconds(turn_seconds)
    title = one_line(title)
    if len(title) > TITLE_LENGTH:
        raise Refusal(Why.TOO_LONG, length=len(title), most=TITLE_LENGTH)
    if not 0 <= bots <= players - host_plays:
        raise Refusal(Why.TOO_MANY_BOTS, most=players - host_plays)
    table = Table.objects.create(
        game=game,
        title=title,
        host=host,
        private=private,
        players=players,
        options=plain(options),
        options_format=rules.data_format,
        position=None if position is None else plain(read_position(rules, position)),
        turn_seconds=turn_seconds,
    )
    with _seating(table.pk) as table:
        Seat.objects.bulk_create(
            Seat(
                table=table,
                number=number,
                person=host if host_plays and number == 0 else None,
                bot=bot if number >= players - bots else "",
            )
            for number in range(players)
        )
    return table


def sit(table_id: str, person: Person, number: int | None = None) -> None:
    """Takes that seat or the first free one. Whoever already sits changes places, or stays."""
    if number is None and Seat.objects.filter(table=table_id, person=person).exists():
        return
    with _seating(table_id) as table:
        others = table.seats.exclude(person=person).select_related("person")
        if any(seat.person and fold(seat.person.name) == fold(person.name) for seat in others):
            raise Refusal(Why.NAME_AT_TABLE, name=person.name)
        seat = _free_seat(table, number)
        table.seats.filter(person=person).update(person=None)
        seat.person = person
        seat.save()


def stand_up(table_id: str, person: Person | None) -> None:
    with _seating(table_id) as table:
        _vacate(own_seat(table, person))


def seat_bots(table_id: str, host: Person | None, number: int | None = None, bot: str = HEURISTIC) -> None:
    """Gives that seat to a bot, or every free seat."""
    find_bot(bot)
    with _seating(table_id) as table:
        require_host(table, host)
        free = table.seats.filter(person=None, bot="")
        (free if number is None else free.filter(pk=_free_seat(table, number).pk)).update(bot=bot)


def clear_seat(table_id: str, host: Person | None, number: int | None) -> None:
    with _seating(table_id) as table:
        require_host(table, host)
        for seat in table.seats.filter(number__in=[number]):
            _vacate(seat)


@transaction.atomic
def cancel(table_id: str, host: Person | None) -> None:
    with _seating(table_id) as table:
        require_host(table, host)
    table.delete()


@contextmanager
def _seating(table_id: str) -> Iterator[Table]:
    with changing(table_id) as table:
        if not table.gathering:
            raise Refusal(Why.ALREADY_STARTED)
        yield table
        if not table.seats.filter(person=None, bot="").exists():
            _start(table)
        changes.announce(changes.LOBBY)


def _free_seat(table: Table, number: int | None) -> Seat:
    for seat in table.seats.all():
        if seat.empty and number in (None, seat.number):
            return seat
    raise Refusal(Why.TABLE_FULL if number is None else Why.SEAT_TAKEN)


def _vacate(seat: Seat) -> None:
    """Drafts and reading marks go too: the next to sit here is somebody else."""
    seat.notes.all().delete()
    seat.person, seat.bot, seat.read = None, "", {}
    seat.save()


def _start(table: Table) -> None:
    game = offered_game(table.game)
    options = options_of(table)
    if table.seats.exclude(bot="").exists():
        options = game.among_bots(options)
    table.options, table.options_format = plain(options), game.data_format
    table.content, table.rules_version = keep_content(game), game.rules_version
    table.seed, table.bot_seed = secrets.token_hex(32), secrets.token_hex(32)
    table.status = Table.Status.PLAYING
    entries: list[Entry] = []
    if table.position is None:
        referee, entries = Referee.open(game, table.players, options, Dice(table.seed))
    else:
        referee = Referee(game, table.players, read_position(game, table.position), Dice(table.seed))
    table.digest = opening_digest(heading_of(table), entries)
    store_result(table, referee, entries)
