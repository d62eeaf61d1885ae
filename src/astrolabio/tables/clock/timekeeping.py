"""Firing deadlines and reminders, and giving back the time during which nobody could play."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from astrolabio.engine import Refusal
from astrolabio.engine.records.record import Expired
from astrolabio.engine.runner import Runner
from astrolabio.tables.clock.deadlines import give_back_time
from astrolabio.tables.lobby.starting import reach_start_time
from astrolabio.tables.models import About, Heartbeat, Seat, Table
from astrolabio.tables.notices.raising import notify, notify_authority
from astrolabio.tables.play import wishes
from astrolabio.tables.play.moves import play
from astrolabio.tables.store.prepared import prepared
from astrolabio.tables.store.storage import by_the_rules, changing, runner_of, take_step

BEAT = timedelta(seconds=5)
# A longer silence means that the machine was asleep, or the database out of reach.
OUTAGE = BEAT + timedelta(seconds=2)


@transaction.atomic
def keep_time(just_started: bool = False) -> None:
    """Called every `BEAT`, and before any deadline fires. A restart is given back however short it was."""
    now = timezone.now()
    running = Table.objects.filter(deadline__isnull=False, status=Table.Status.PLAYING)
    heartbeat = Heartbeat.objects.select_for_update().first()
    if heartbeat is not None and now - heartbeat.at > (timedelta() if just_started else OUTAGE):
        for table_id in list(running.order_by("pk").values_list("pk", flat=True)):
            with changing(table_id) as table:
                give_back_time(table, heartbeat.at)
    if running.exists():
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": now})
    elif heartbeat is not None:
        heartbeat.delete()


def overdue_tables() -> list[str]:
    return [table_id for (table_id,) in _overdue(timezone.now())]


@prepared
def _overdue(now: datetime) -> QuerySet[Table, tuple[str]]:
    due = Q(deadline__lte=now) | Q(remind_at__lte=now, paused_at=None)
    return Table.objects.filter(due).values_list("pk")


def fire(table_id: str) -> None:
    """Does what is still due once the table is locked, so that of two callers only one does."""
    with suppress(Table.DoesNotExist), changing(table_id, skip_locked=True) as table:
        now = timezone.now()
        if table.deadline is not None and table.deadline <= now:
            if table.gathering:
                reach_start_time(table)
            else:
                _pass_deadline(table)
        elif table.remind_at is not None and table.remind_at <= now and table.paused_at is None:
            table.remind_at = None
            notify(table, [seat.person_id for seat in _idle(table) if not seat.away], About.DEADLINE)


def pass_mark(table: Table) -> Runner:
    runner = take_step(table, Expired(), Runner.expire)
    wishes.count(table)
    return runner


def _pass_deadline(table: Table) -> None:
    runner = by_the_rules(lambda: runner_of(table))
    prompt = runner.prompt
    if prompt.mark >= 1:
        # Where it is a secret who has acted, so is who has not.
        if not prompt.secret:
            _count_misses(table)
        _excuse_the_absent(table, runner)
    if table.playing and table.phase_id == prompt.id:
        pass_mark(table)


def _idle(table: Table) -> list[Seat]:
    return list(table.seats.filter(must_act=True, person__isnull=False).exclude(sent_in=table.prompt_id))


def _count_misses(table: Table) -> None:
    missing = [seat.number for seat in _idle(table) if not seat.away]
    table.seats.filter(number__in=missing).update(missed_in_a_row=F("missed_in_a_row") + 1)
    for stint in table.stints.filter(seat__in=missing, left=False):
        stint.missed_deadlines += 1
        stint.missed_at.append(table.step_count + 1)
        stint.save()
    if missing:
        notify_authority(table)


def _excuse_the_absent(table: Table, runner: Runner) -> None:
    for seat in _idle(table):
        if seat.away and (excuse := runner.game.excuse(runner.state, seat.number)) is not None:
            with suppress(Refusal), transaction.atomic():
                play(table, seat, excuse)
