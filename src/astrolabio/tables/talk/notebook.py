"""What a seat keeps to itself: notes, drafts, and how far it has read. None of it pings anybody."""

from collections.abc import Mapping

from django.db import transaction
from django.db.models import QuerySet

from astrolabio.engine import THREAD, Refusal, Told
from astrolabio.forum.text import first_words
from astrolabio.tables.models import Note, Seat, Table
from astrolabio.tables.models.audience import reaching
from astrolabio.tables.models.talk import CHANNEL_LENGTH, NOTE_KEY_LENGTH
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.prepared import prepared, update
from astrolabio.tables.store.storage import history

NOTE_LENGTH = 20_000
MOST_NOTES = 1_000


def draft_key(channel: str) -> str:
    return f"draft:{channel}"


def drafted_channels(notes: Mapping[str, str]) -> list[str]:
    return sorted(key.removeprefix(draft_key("")) for key in notes if key.startswith(draft_key("")))


def notes_of(seat: Seat | None) -> dict[str, str]:
    return {} if seat is None else dict(_notes(seat.pk))


@prepared
def _notes(seat: int) -> QuerySet[Note, tuple[str, str]]:
    return Note.objects.filter(seat=seat).values_list("key", "text")


def save_note(seat: Seat, key: str, text: str) -> None:
    if not 1 <= len(key) <= NOTE_KEY_LENGTH or not key.isprintable():
        raise Refusal(Why.BAD_KEY, most=NOTE_KEY_LENGTH)
    if len(text) > NOTE_LENGTH:
        raise Refusal(Why.TOO_LONG, length=len(text), most=NOTE_LENGTH)
    with transaction.atomic():
        seat.notes.filter(key=key).delete()
        if text:
            if seat.notes.count() >= MOST_NOTES:
                raise Refusal(Why.TOO_MANY_NOTES, most=MOST_NOTES)
            seat.notes.create(key=key, text=text.replace("\0", ""))


@transaction.atomic
def mark_read(table: Table, seat: Seat, channel: str, count: int | None = None) -> None:
    """Notes that the seat has read that many of the channel's messages, or all of them."""
    channel = first_words(channel, CHANNEL_LENGTH)
    private = table.messages.filter(reaching(seat.number), number=None, channel=channel)
    total = table.post_count if channel == THREAD else private.count()
    count = total if count is None else min(count, total)
    read = Seat.objects.select_for_update().values_list("read", flat=True).get(pk=seat.pk)
    if count > read.get(channel, 0):
        Seat.objects.filter(pk=seat.pk).update(read={**read, channel: count})


def catch_up(visit: Visit, most: int) -> list[Told]:
    """The latest events since the seat last looked, which now count as seen."""
    seat = visit.seat
    if seat is None or visit.table.gathering or visit.last_event <= seat.last_seen_event:
        return []
    seen = seat.last_seen_event
    update(seat, last_seen_event=visit.last_event)
    # A first visit has no "since".
    return history(visit.table, seat.number, most, after=seen) if seen and most else []
