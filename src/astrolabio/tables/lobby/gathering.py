"""Who sits where before the start, and the reserve list."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.engine.registry import HEURISTIC, find_bot
from astrolabio.tables.club import terms
from astrolabio.tables.lobby import starting
from astrolabio.tables.lobby.access import bar
from astrolabio.tables.lobby.starting import EMPTY, UNANSWERED
from astrolabio.tables.models import About, Notice, Person, Seat, Table
from astrolabio.tables.notices.raising import (
    everybody_but,
    notify,
    notify_of_closing,
    notify_without_table,
    withdraw,
)
from astrolabio.tables.play import offices
from astrolabio.tables.play.names import require_unlike_neighbours
from astrolabio.tables.play.permissions import own_seat, require_host, require_master, seat_numbered
from astrolabio.tables.play.seating import give_seat
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes
from astrolabio.tables.store.games import title_of
from astrolabio.tables.store.storage import changing

MOST_RESERVES = 50


@contextmanager
def seating(table_id: str) -> Iterator[Table]:
    """After any change, the reserves move up into free seats and a table that is ready starts."""
    with changing(table_id) as table:
        if not table.gathering:
            raise Refusal(Why.ALREADY_STARTED)
        yield table
        fill_and_start(table)


def fill_and_start(table: Table) -> None:
    if table.gathering:
        for seat, reserve in zip(
            table.seats.filter(**EMPTY, held_for=None), table.reserves.all(), strict=False
        ):
            give_seat(table, seat, reserve.person, by=None)
        starting.start_if_ready(table)
    changes.announce(changes.LOBBY)


@contextmanager
def hosting(table_id: str, host: Person | None) -> Iterator[Table]:
    with seating(table_id) as table:
        require_host(table, host)
        yield table


def sit(table_id: str, person: Person, number: int | None = None) -> None:
    """Takes that seat or the first free one. Whoever already sits changes places, or stays."""
    if number is None and Seat.objects.filter(table=table_id, person=person).exists():
        return
    with seating(table_id) as table:
        _check_newcomer(table, person)
        seat = _seat_for(table, person, number)
        table.seats.filter(held_for=person).update(held_for=None)
        if (own := table.seats.filter(person=person).first()) is None:
            give_seat(table, seat, person, by=person)
        else:
            _swap(table, own, seat)
            table.seats.filter(person=person).update(answered_roll_call=True)


def stand_up(table_id: str, person: Person | None) -> None:
    with seating(table_id) as table:
        give_seat(table, own_seat(table, person), by=person)


def decline(table_id: str, person: Person | None) -> None:
    """Gives up the seat that is held for them. A duel that nobody else has come to is closed."""
    with changing(table_id) as table:
        if person is None or not table.seats.filter(held_for=person).update(held_for=None):
            return
        if table.players == 2 and table.private and table.master_id is None and not table.reserves.exists():
            notify_without_table([table.host_id], About.DECLINED, title_of(table))
            _delete(table)
        else:
            withdraw(Notice.objects.filter(person=person, about=About.REMATCH, table__rematch=table))
            fill_and_start(table)


def step_down(table_id: str, master: Person | None) -> None:
    """Before the start a máster can leave, as she may want to from a rematch that a player has opened."""
    with seating(table_id) as table:
        require_master(table, master)
        # Whoever set up a position knows its secrets, and the players must go on seeing that.
        if table.position is not None:
            raise Refusal(Why.NOT_OFFERED)
        offices.remove_master(table)


def set_reserve(table_id: str, person: Person, wanted: bool) -> None:
    """The list stays open during play, since it is where replacements come from."""
    with changing(table_id) as table:
        if not wanted:
            table.reserves.filter(person=person).delete()
            return
        if table.finished:
            raise Refusal(EngineWhy.GAME_OVER)
        if table.seats.filter(person=person).exists() or table.stints.filter(person=person).exists():
            raise Refusal(Why.KNOWS_SECRETS, name=person.name)
        if table.reserves.count() >= MOST_RESERVES:
            raise Refusal(Why.TABLE_FULL)
        _check_newcomer(table, person)
        table.reserves.get_or_create(person=person)
        fill_and_start(table)


def seat_bots(table_id: str, host: Person | None, number: int | None = None, bot: str = HEURISTIC) -> None:
    """Gives that seat to a bot, or every free seat."""
    find_bot(bot)
    with hosting(table_id, host) as table:
        free = table.seats.filter(**EMPTY)
        (free if number is None else free.filter(pk=_free_seat(table, number).pk)).update(
            bot=bot, held_for=None
        )


def clear_seat(table_id: str, host: Person | None, number: int | None, seen: int | None = None) -> None:
    """Whoever sat there is barred. `seen` is the id of the person that the page showed, or 0 for a bot."""
    with hosting(table_id, host) as table:
        seat = seat_numbered(table, number)
        if seen not in (None, seat.person_id or 0):
            raise Refusal(Why.SEAT_CHANGED)
        if seat.person is not None:
            bar(table, seat.person)
        give_seat(table, seat, by=host)


def swap_seats(table_id: str, host: Person | None, one: int | None, other: int | None) -> None:
    """Sides and factions go by seat, so this is how the host arranges them."""
    with hosting(table_id, host) as table:
        first, second = seat_numbered(table, one), seat_numbered(table, other)
        if first != second:
            _swap(table, first, second)
            notify(table, [seat.person_id for seat in (first, second) if seat.person != host], About.MOVED)


def resize(table_id: str, host: Person | None, players: int) -> None:
    with hosting(table_id, host) as table:
        starting.resize(table, players)


def call_the_roll(table_id: str, host: Person | None) -> None:
    with hosting(table_id, host) as table:
        table.roll_call = True
        table.seats.update(answered_roll_call=False)
        table.seats.filter(person=host).update(answered_roll_call=True)
        notify(
            table, list(table.seats.exclude(person=host).values_list("person", flat=True)), About.ROLL_CALL
        )


def answer_roll_call(table_id: str, person: Person | None) -> None:
    with seating(table_id) as table:
        Seat.objects.filter(pk=own_seat(table, person).pk).update(answered_roll_call=True)


def remove_no_shows(table_id: str, host: Person | None) -> None:
    """They have done nothing wrong, so they are not barred."""
    with hosting(table_id, host) as table:
        for seat in table.seats.filter(**UNANSWERED):
            give_seat(table, seat, by=host)


def schedule(table_id: str, host: Person | None, when_full: bool, at: datetime | None) -> None:
    with hosting(table_id, host) as table:
        if at is not None and at == table.starts_at:
            return
        if at != table.starts_at:
            notify(table, everybody_but(table, host), About.NEW_START)
        plan_start(table, when_full, at)


def plan_start(table: Table, when_full: bool, at: datetime | None) -> None:
    if at is not None and at <= timezone.now():
        raise Refusal(Why.START_IN_THE_PAST)
    table.starts_when_full = when_full and at is None
    table.starts_at = table.deadline = at


def start_now(table_id: str, host: Person | None, with_bots: bool) -> None:
    """The free seats go to bots, or are taken away."""
    with hosting(table_id, host) as table:
        if with_bots:
            table.seats.filter(**EMPTY).update(bot=HEURISTIC)
        else:
            starting.resize(table, table.seats.exclude(**EMPTY).count())
        starting.start(table)


def cancel(table_id: str, host: Person | None) -> None:
    with changing(table_id) as table:
        if not table.gathering:
            raise Refusal(Why.ALREADY_STARTED)
        require_host(table, host)
        close(table, host)


def close(table: Table, by: Person | None) -> None:
    """Deletes a table that has not started, with its thread."""
    notify_of_closing(table, [*everybody_but(table, by), *table.reserves.values_list("person", flat=True)])
    _delete(table)


def _delete(table: Table) -> None:
    starting.withdraw_rematch_offers(table)
    Table.objects.filter(pk=table.pk).delete()
    changes.announce(changes.LOBBY)


def _check_newcomer(table: Table, person: Person) -> None:
    if table.bars.filter(person=person).exists():
        raise Refusal(Why.BARRED)
    if table.is_mastered_by(person):
        raise Refusal(Why.KNOWS_SECRETS, name=person.name)
    terms.require_welcome(table, person)
    terms.require_no_secrets_read(table, person)
    require_unlike_neighbours(table, person, person.name)


def _seat_for(table: Table, person: Person, number: int | None) -> Seat:
    """The one that they ask for; or else the one that is held for them, or the first that is not held."""
    if number is None:
        free = table.seats.filter(**EMPTY)
        if seat := free.filter(held_for=person).first() or free.filter(held_for=None).first():
            return seat
    seat = _free_seat(table, number)
    if seat.held_for_id not in (None, person.pk):
        raise Refusal(Why.SEAT_HELD)
    return seat


def _free_seat(table: Table, number: int | None) -> Seat:
    for seat in table.seats.filter(**EMPTY):
        if number in (None, seat.number):
            return seat
    raise Refusal(Why.TABLE_FULL if number is None else Why.SEAT_TAKEN)


def _swap(table: Table, first: Seat, second: Seat) -> None:
    """The rows change numbers, so that each person keeps their drafts. No two may share one meanwhile."""
    for seat, number in ((first, table.players), (second, first.number), (first, second.number)):
        Seat.objects.filter(pk=seat.pk).update(number=number)
