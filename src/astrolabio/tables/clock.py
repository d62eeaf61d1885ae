"""Firing deadlines, and giving back the time during which nobody could play."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from astrolabio.engine.record import Expired
from astrolabio.tables.models import Heartbeat, Table
from astrolabio.tables.storage import changing, referee_of, store_step

BEAT = timedelta(seconds=5)
# A longer silence means that the server was stopped, or its machine asleep.
OUTAGE = 3 * BEAT


@transaction.atomic
def keep_time() -> None:
    """Called every `BEAT`, and before any deadline fires."""
    now = timezone.now()
    running = Table.objects.filter(deadline__isnull=False)
    heartbeat = Heartbeat.objects.select_for_update().first()
    if heartbeat is not None and now - heartbeat.at > OUTAGE:
        lost = now - heartbeat.at
        running.update(deadline=F("deadline") + lost, phase_started=F("phase_started") + lost)
    if running.exists():
        Heartbeat.objects.update_or_create(pk=1, defaults={"at": now})
    elif heartbeat is not None:
        heartbeat.delete()


def overdue_tables() -> list[str]:
    return list(Table.objects.filter(deadline__lte=timezone.now()).values_list("pk", flat=True))


def fire(table_id: str) -> None:
    """Passes the table's mark if it is still due, so that of two callers only one does."""
    with changing(table_id) as table:
        if table.deadline is not None and table.deadline <= timezone.now():
            referee = referee_of(table)
            store_step(table, referee, Expired(), referee.expire())
