"""Sending what is due, one letter per address, with retries."""

import logging
import threading
from collections.abc import Sequence
from datetime import timedelta

from django.db import close_old_connections, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from astrolabio.tables.models import About, Address, Outgoing
from astrolabio.tables.notices.couriers import deliver
from astrolabio.tables.notices.failures import AddressGone, AddressMoved, TryLater, Undelivered
from astrolabio.tables.notices.letters import compose
from astrolabio.tables.store import changes
from astrolabio.tables.store.prepared import prepared

# The wait after each attempt. After the last, a row is given up.
RETRY_MINUTES = (1, 5, 30, 120, 360)
# A service that asks for a pause is working, so it is tried more often than that.
MOST_TRIES_WHEN_BUSY = 20
# How often it looks while a row waits for its time.
LOOK_SECONDS = 1

logger = logging.getLogger(__name__)


class Postman(threading.Thread):
    """One for each kind of address, so that a slow service holds up neither the others nor any deadline."""

    def __init__(self, kind: Address.Kind) -> None:
        super().__init__(name=f"postman-{kind}", daemon=True)
        self.kind = kind
        self.stopping = threading.Event()
        self._bell = changes.Doorbell(changes.OUTBOX)

    def run(self) -> None:
        while not self.stopping.wait(LOOK_SECONDS):
            try:
                if _any_row(kind=self.kind):
                    send_due([self.kind])
                else:
                    self._bell.wait()
            except Exception:
                logger.exception("The outbox could not be read")
                close_old_connections()


def send_due(kinds: Sequence[str] = Address.Kind.values) -> None:
    while _due(kinds).exists() and (rows := _claim(kinds)):
        _send(rows[0].address, rows)


@prepared
def _any_row(*, kind: str) -> QuerySet[Outgoing, tuple[int]]:
    return Outgoing.objects.filter(address__kind=kind).values_list("pk")[:1]


def _due(kinds: Sequence[str]) -> QuerySet[Outgoing]:
    now = timezone.now()
    return Outgoing.objects.filter(due__lte=now, address__kind__in=kinds).exclude(address__not_before__gt=now)


@transaction.atomic
def _claim(kinds: Sequence[str]) -> list[Outgoing]:
    """Claiming a row sets its next try, so one that dies with its process is sent again."""
    now = timezone.now()
    unlocked = Outgoing.objects.select_for_update(skip_locked=True, of=["self"]).select_related(
        "address", "table"
    )
    first = unlocked.filter(due__lte=now, pk__in=_due(kinds)).order_by("due").first()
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
            if rows[0].about not in (About.WELCOME, About.RESET):
                stored.update(last_notified=timezone.now())
    except AddressGone:
        _switch_off(address)
    except AddressMoved as moved:
        stored.update(target=moved.target)
        claimed.filter(attempts__gt=len(RETRY_MINUTES)).delete()
    except TryLater as pause:
        later = timezone.now() + timedelta(seconds=pause.seconds)
        stored.update(not_before=later)
        claimed.update(due=later)
        claimed.filter(attempts__gte=MOST_TRIES_WHEN_BUSY).delete()
    except Exception as error:
        # A library's message may quote an address, and a webhook's address is its password.
        cause = error if isinstance(error, Undelivered) else type(error).__name__
        logger.warning("A %s notice was not delivered (%s)", address.kind, cause)
        stored.update(failing=True)
        claimed.filter(attempts__gt=len(RETRY_MINUTES)).delete()
    else:
        claimed.delete()


@transaction.atomic
def _switch_off(address: Address) -> None:
    """Its owner sees that it failed, and can switch it on again. A push subscription cannot come back."""
    stored = Address.objects.filter(pk=address.pk)
    if address.kind == Address.Kind.PUSH:
        stored.delete()
    else:
        stored.update(enabled=False, failing=True)
        address.outgoing.all().delete()
