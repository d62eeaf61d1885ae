"""Sending what is due, one letter per address, with retries."""

import logging
import threading
from datetime import timedelta

from django.db import close_old_connections, transaction
from django.db.models import F, Q
from django.utils import timezone

from astrolabio.tables.models import Address, Outgoing
from astrolabio.tables.notices.couriers import AddressGone, deliver
from astrolabio.tables.notices.letters import compose

# The wait after each attempt. After the last, a row is given up.
RETRY_MINUTES = (1, 5, 30, 120, 360)
LOOK_SECONDS = 1

logger = logging.getLogger(__name__)


class Postman(threading.Thread):
    """Apart from the worker, so that a slow mail server never holds up a deadline."""

    def __init__(self) -> None:
        super().__init__(name="postman", daemon=True)
        self.stopping = threading.Event()

    def run(self) -> None:
        while not self.stopping.wait(LOOK_SECONDS):
            try:
                send_due()
            except Exception:
                logger.exception("The outbox could not be read")
                close_old_connections()


def send_due() -> None:
    while Outgoing.objects.filter(due__lte=timezone.now()).exists() and (rows := _claim()):
        _send(rows[0].address, rows)


@transaction.atomic
def _claim() -> list[Outgoing]:
    """Claiming a row sets its next try, so one that dies with its process is sent again."""
    now = timezone.now()
    unlocked = Outgoing.objects.select_for_update(skip_locked=True, of=["self"]).select_related(
        "address", "table"
    )
    first = unlocked.filter(due__lte=now).order_by("due").first()
    if first is None:
        return []
    rows = [first]
    if first.table_id is not None:
        company = Q(attempts=0) | Q(due__lte=now)
        rows = list(unlocked.filter(company, address=first.address, table__isnull=False).order_by("pk"))
    wait = timedelta(minutes=RETRY_MINUTES[min(first.attempts, len(RETRY_MINUTES) - 1)])
    Outgoing.objects.filter(pk__in=[row.pk for row in rows]).update(
        attempts=F("attempts") + 1, due=now + wait
    )
    return rows


def _send(address: Address, rows: list[Outgoing]) -> None:
    claimed = Outgoing.objects.filter(pk__in=[row.pk for row in rows])
    stored = Address.objects.filter(pk=address.pk)
    try:
        if (letter := compose(address, rows)) is not None:
            deliver(address, letter)
            told = {} if letter.last_event is None else {"last_event": letter.last_event}
            stored.update(last_sent=timezone.now(), failing=False, **told)
    except AddressGone:
        stored.delete()
    except Exception as error:
        # Only its type: the message may quote an address, and a webhook's address is its password.
        logger.warning("A %s notice was not delivered (%s)", address.kind, type(error).__name__)
        stored.update(failing=True)
        claimed.filter(attempts__gt=len(RETRY_MINUTES)).delete()
    else:
        claimed.delete()
