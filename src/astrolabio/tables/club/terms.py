"""What the club asks of a table and of those who come to it: whether it is rated, who may sit or speak."""

from collections.abc import Iterable
from math import ceil

from django.db.models import Q, QuerySet
from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.tables.models import Block, Person, Seat, Table
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.prepared import prepared

# Reliability looks at this many games, so that a bad month is lived down.
RELIABILITY_GAMES = 20


def unrated_because(table: Table, seats: Iterable[Seat]) -> str:
    """Why a table that has not started cannot be rated, or "" if it can. Worded by `unrated.<cause>`."""
    causes = {
        "practice": table.practice,
        "variant": bool(table.variant_name),
        "position": table.position is not None,
        "bots": any(seat.bot for seat in seats),
        "hints": table.hints,
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def reliability(person: Person) -> int | None:
    """The percentage of deadlines that they met in their latest finished games. None if they had none.

    A running game never counts: a miss there could tell that its player had something secret to do.
    """
    timed = person.results.filter(Q(deadlines_met__gt=0) | Q(deadlines_missed__gt=0)).order_by("-ended")
    latest = list(timed.values_list("deadlines_met", "deadlines_missed")[:RELIABILITY_GAMES])
    met, missed = sum(met for met, _ in latest), sum(missed for _, missed in latest)
    return 100 * met // (met + missed) if latest else None


def check_least_reliability(least: int) -> None:
    if not 0 <= least <= 100:
        raise Refusal(Why.BAD_RELIABILITY)


def require_reliability(person: Person, least: int) -> None:
    """Somebody with no record yet is let in, or a new member could never get one."""
    if least and (own := reliability(person)) is not None and own < least:
        raise Refusal(Why.UNRELIABLE, least=least, own=own)


def is_blocked(person: Person, *by: int | None) -> bool:
    """Whether any of the people with those ids has blocked them."""
    return any((blocker,) in _blockers(person.pk) for blocker in set(by) if blocker is not None)


def on_terms(one: Person, other: Person) -> bool:
    return not is_blocked(one, other.pk) and not is_blocked(other, one.pk)


@prepared
def _blockers(person: int) -> QuerySet[Block, tuple[int]]:
    return Block.objects.filter(blocked=person).values_list("person")


def require_welcome(table: Table, person: Person) -> None:
    """For somebody who asks for a seat, or for a place in the reserves."""
    if table.is_hosted_by(person) or table.seats.filter(person=person).exists():
        return
    if is_blocked(person, table.host_id, table.master_id):
        raise Refusal(Why.BARRED)
    if not table.seats.filter(held_for=person).exists():
        require_reliability(person, table.least_reliability)


def require_no_secrets_read(table: Table, person: Person) -> None:
    if person.readings.filter(report__message__table=table).exists():
        raise Refusal(Why.READ_A_REPORT)


def require_member(person: Person | None) -> Person:
    if person is None or person.is_guest:
        raise Refusal(Why.MEMBERS_ONLY)
    return person


def require_voice(person: Person | None) -> None:
    if person is not None and person.muted_until is not None and person.is_muted:
        raise Refusal(Why.MUTED, hours=ceil((person.muted_until - timezone.now()).total_seconds() / 3_600))
