"""Being away, asking for time, leaving, and who comes in instead."""

from datetime import timedelta

from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.engine.records.record import Resigned
from astrolabio.engine.registry import HEURISTIC
from astrolabio.tables.club.terms import require_no_secrets_read
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.notices.raising import notify_authority
from astrolabio.tables.play import offices, wishes
from astrolabio.tables.play.permissions import in_play, own_seat, require_host, require_master, seat_numbered
from astrolabio.tables.play.seating import give_seat
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import happenings, ledger
from astrolabio.tables.store.storage import await_moves, runner_of, take_step

LONGEST_ABSENCE_DAYS = 30


def declare_absence(table_id: str, person: Person, days: int, bot_covers: bool) -> None:
    """Deadlines missed while away do not count against anybody. With 0 days, they are back."""
    if not 0 <= days <= LONGEST_ABSENCE_DAYS:
        raise Refusal(Why.BAD_ABSENCE_LENGTH, days=LONGEST_ABSENCE_DAYS)
    with in_play(table_id) as table:
        seat = _living_seat(table, person)
        seat.away_until = timezone.now() + timedelta(days=days) if days else None
        seat.bot_covers_absence = bot_covers
        seat.save()
        ledger.note(
            table, happenings.AbsenceDeclared(person.pk, days) if days else happenings.CameBack(person.pk)
        )
        await_moves(table, runner_of(table))


def wish(table_id: str, person: Person, wanted: str) -> None:
    """An empty wish withdraws the last one."""
    with in_play(table_id) as table:
        seat = _living_seat(table, person)
        if wanted and not any(p.wish == wanted and seat in p.voters for p in Visit(table, person).polls):
            raise Refusal(Why.NOT_OFFERED)
        Seat.objects.filter(pk=seat.pk).update(wish=wanted)
        wishes.count(table)


def resign(table_id: str, person: Person) -> None:
    with in_play(table_id) as table:
        resign_seat(table, _living_seat(table, person).number)


def resign_seat(table: Table, number: int) -> None:
    """Inside `changing`."""
    table.stints.filter(seat=number, left=False).update(resigned=True)
    happening = happenings.SeatResigned(number)
    take_step(table, Resigned(number), lambda runner: runner.resign(number), happening=happening)
    wishes.count(table)


def ask_to_be_replaced(table_id: str, person: Person, wanted: bool) -> None:
    with in_play(table_id) as table:
        seat = _living_seat(table, person)
        if seat.wants_replacing != wanted:
            seat.wants_replacing = wanted
            seat.save()
            ledger.note(
                table, happenings.ReplacementAsked(person.pk) if wanted else happenings.CameBack(person.pk)
            )
        if wanted:
            notify_authority(table)


def replaceable(visit: Visit) -> list[Seat]:
    """A host needs a reason that everybody can see. A máster's word is enough."""
    return [
        seat
        for seat in visit.seats
        if seat.number not in visit.out
        and not seat.label
        and (visit.is_master or seat.person_id is None or seat.wants_replacing or visit.has_lapsed(seat))
    ]


def replace(table_id: str, host: Person | None, number: int | None, newcomer: int | None) -> None:
    """Hands a seat, with all its history, to the reserve with that person's id, or else to a bot."""
    with in_play(table_id) as table:
        require_host(table, host)
        seat = seat_numbered(table, number)
        if seat not in replaceable(Visit(table, host)) or (seat.bot and newcomer is None):
            raise Refusal(Why.NOT_REPLACEABLE)
        if newcomer is None:
            give_seat(table, seat, bot=HEURISTIC, by=host)
        else:
            give_seat(table, seat, _from_the_reserve(table, newcomer), by=host)


def hand_over(table_id: str, master: Person | None, newcomer: int | None) -> None:
    """The new máster comes from the reserve list too."""
    with in_play(table_id) as table:
        require_master(table, master)
        offices.make_master(table, _from_the_reserve(table, newcomer))


def _from_the_reserve(table: Table, person_id: int | None) -> Person:
    reserve = table.reserves.filter(person__in=[person_id]).select_related("person").first()
    if reserve is None:
        raise Refusal(Why.NOT_IN_RESERVE)
    if table.stints.filter(person=reserve.person).exists():
        raise Refusal(Why.KNOWS_SECRETS, name=reserve.person.name)
    require_no_secrets_read(table, reserve.person)
    reserve.delete()
    return reserve.person


def _living_seat(table: Table, person: Person) -> Seat:
    seat = own_seat(table, person)
    if Visit(table, person).is_out:
        raise Refusal(Why.SEAT_IS_OUT)
    return seat
