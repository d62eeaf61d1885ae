"""Reading a table's thread and channels."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from astrolabio.engine import THREAD, Event, Onlooker
from astrolabio.engine.formats.stored import read_stored
from astrolabio.forum.text import fold
from astrolabio.tables.models import Message
from astrolabio.tables.models.audience import reaching
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store.prepared import prepared
from astrolabio.tables.store.queries import all_but_the_name

PAGE_SIZE = 40
# A page that is being read grows as messages arrive, up to this many.
LONGEST_PAGE = 3 * PAGE_SIZE


@dataclass(frozen=True)
class Tab:
    channel: str
    total: int
    read: int
    writable: bool
    # A seat that reads it, as which the máster sees its title.
    seat: int = 0
    folded: bool = False

    @property
    def unread(self) -> int:
        return self.total - self.read


@dataclass(frozen=True)
class Filter:
    words: str = ""
    seat: int | None = None
    phase: str = ""
    # How the reader hears an event, which is stored with no words to search.
    narrate: Callable[[Event], str] | None = None

    def __bool__(self) -> bool:
        return bool(self.words or self.phase or self.seat is not None)


@dataclass(frozen=True)
class Excerpt:
    """Some consecutive messages. `first` is the place of the first among all `total`, from 1."""

    messages: list[Message]
    first: int
    total: int

    @property
    def last(self) -> int:
        return self.first + len(self.messages) - 1


def tabs(visit: Visit) -> list[Tab]:
    """The thread, the channels that they can write in, and those in which they once could read."""
    totals = {THREAD: visit.table.post_count} | {
        channel.id: 0 for channel in visit.channels if channel.id != THREAD
    }
    seats = {}
    for channel, total, readers in visit.private_channels:
        totals[channel], seats[channel] = total, readers.bit_length() - 1
    writable = {channel.id for channel in visit.channels}
    folded = {channel.id for channel in visit.channels if channel.folded}
    seat = visit.seat
    return [
        Tab(
            channel,
            total,
            read=seat.read.get(channel, 0) if seat else total,
            writable=channel in writable,
            seat=seat.number if seat else seats.get(channel, 0),
            folded=channel in folded and not total,
        )
        for channel, total in totals.items()
    ]


def excerpt(
    visit: Visit, tab: Tab, wanted: Filter, first: int | None = None, shown_from: int | None = None
) -> Excerpt:
    """A page from the `first` place on, or else the last page.

    A reader who already has that page before them gives the place that it is `shown_from`. It then
    begins there still, so that new messages never push off the one that is being read.
    """
    if tab.channel == THREAD and not wanted:
        start, end = _places(first, shown_from, tab.total)
        return Excerpt(_posts(visit.table.pk, start, end), start, tab.total)
    messages = _messages(visit, tab.channel).filter(_matching(visit, wanted))
    total = messages.count() if wanted else tab.total
    start, end = _places(first, shown_from, total)
    return Excerpt(list(messages[start - 1 : end]), start, total)


def whole_thread(visit: Visit) -> QuerySet[Message]:
    return _messages(visit, THREAD)


def phases(visit: Visit) -> list[str]:
    """The ids of the phases so far, rewound ones too, in order."""
    return list(dict.fromkeys(phase for phase, _ in visit.phases))


def _places(first: int | None, shown_from: int | None, total: int) -> tuple[int, int]:
    """Those of a page's first and last messages."""
    last_page = max(1, total - PAGE_SIZE + 1)
    start = last_page if first is None else max(1, min(first, last_page))
    end = min(total, start + PAGE_SIZE - 1)
    if shown_from is not None and 1 <= shown_from < start:
        return shown_from, min(end, shown_from + LONGEST_PAGE - 1)
    return start, end


@prepared
def _posts(table: str, first: int, last: int) -> QuerySet[Message]:
    """By number rather than by offset, so that a long thread costs no more than a short one."""
    public = Message.objects.filter(reaching(Onlooker.SPECTATOR), table=table).order_by("number")
    page = public.filter(number__gte=first, number__lte=last)
    return page.select_related("author", "event").defer("searchable", *all_but_the_name("author"))


def _messages(visit: Visit, channel: str) -> QuerySet[Message]:
    messages = visit.table.messages.filter(reaching(visit.reader)).select_related("author", "event")
    if channel == THREAD:
        return messages.filter(number__gt=0).order_by("number")
    return messages.filter(number=None, channel=channel).order_by("pk")


def _matching(visit: Visit, wanted: Filter) -> Q:
    match = Q()
    # A phone types a curly apostrophe where a keyboard types a straight one.
    words = re.sub("['’]", " ", fold(wanted.words)).split()
    for word in words:
        match &= Q(searchable__contains=word, hidden=False)
    if words and wanted.narrate is not None:
        match |= Q(pk__in=_announcements_with(words, visit, wanted.narrate))
    if wanted.phase:
        match &= Q(phase=wanted.phase)
    if wanted.seat is not None:
        people = [seat.person_id for seat in visit.seats if seat.number == wanted.seat and seat.person_id]
        match &= Q(seat=wanted.seat) | Q(seat=None, author__in=people)
    return match


def _announcements_with(words: list[str], visit: Visit, narrate: Callable[[Event], str]) -> list[int]:
    standing = whole_thread(visit).filter(event__undone=False)
    said = {
        message: fold(narrate(read_stored(visit.game, "event", data, data_format)))
        for message, data, data_format in standing.values_list("pk", "event__data", "event__data_format")
    }
    return [message for message, text in said.items() if all(word in text for word in words)]
