"""Writing in a table's thread and channels."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.db import transaction

from astrolabio.engine import THREAD, Refusal
from astrolabio.forum.posts import read_post
from astrolabio.forum.text import fold, tidy, visible
from astrolabio.tables.club.terms import require_voice
from astrolabio.tables.limits import fitting, limits, spend
from astrolabio.tables.models import About, Message, Person, Table
from astrolabio.tables.models.audience import audience_of
from astrolabio.tables.notices.raising import notify
from astrolabio.tables.play.moves import check_key, play
from astrolabio.tables.play.names import seat_names
from astrolabio.tables.play.permissions import own_seat, require_host
from astrolabio.tables.play.visit import MASTER_CHANNEL, Visit
from astrolabio.tables.refusals import Why, table_voice
from astrolabio.tables.store import ledger, queries
from astrolabio.tables.store.happenings import WrotePrivately
from astrolabio.tables.store.storage import changing
from astrolabio.tables.talk.bots import listeners
from astrolabio.tables.talk.notebook import draft_key, mark_read


def post(
    table_id: str,
    person: Person | None,
    channel: str,
    text: str,
    key: str,
    *,
    move: Any = None,
    prompt: str | None = None,
    to: Sequence[int] = (),
    statements: Sequence[Any] = (),
) -> None:
    """A `move` in the post is played with it: both are stored, or neither. A máster writes `to` seats.

    The `statements` are moves too, for bots to read. One that the rules refuse does not stop the post.
    """
    check_key(key)
    text = checked_post(text)
    require_voice(person)
    spend("posts_per_minute", person)
    # The text is read before the table is locked, so that nobody waits for it.
    names = seat_names(queries.seats_with_people(table_id), table_voice("en"))
    mentions, searchable = read_post(text, tuple(names)).mentions, _searchable(text)
    with changing(table_id) as table:
        earlier = table.messages.filter(key=key, author=person).first()
        if earlier is not None:
            if (earlier.channel, earlier.text) != (channel, text):
                raise Refusal(Why.KEY_REUSED)
            return
        visit = Visit(table, person)
        audience = _audience(visit, channel, to)
        seat = visit.seat
        for_bots = seat is not None and bool(listeners(table, visit.seats, audience_of(audience)))
        table.bots_due |= for_bots and table.paused_at is None
        table.post_count += channel == THREAD
        Message.objects.create(
            table=table,
            channel=channel,
            number=table.post_count if channel == THREAD else None,
            audience=audience_of(audience),
            author=person,
            # Until the start, people can still change seats.
            seat=None if seat is None or table.gathering else seat.number,
            by_master=visit.is_master,
            phase=table.phase_id if table.playing else "",
            text=text,
            searchable=searchable,
            key=key,
            awaits_bots=for_bots,
        )
        for statement in statements:
            with suppress(Refusal), transaction.atomic():
                play(table, own_seat(table, person), statement, prompt=prompt)
        if move is not None:
            play(table, own_seat(table, person), move, key, prompt)
        if visit.is_master and audience is not None:
            ledger.note(table, WrotePrivately())
        if seat is not None:
            seat.notes.filter(key=draft_key(channel)).delete()
            mark_read(table, seat, channel)
            if channel == MASTER_CHANNEL:
                notify(table, [table.master_id], About.MENTION)
        _notify_readers(visit, mentions, audience)


def _searchable(text: str) -> str:
    # A few ligatures unfold into whole phrases, which would store many times what was sent.
    return fold(text)[: 3 * len(text)]


def _audience(visit: Visit, channel: str, to: Sequence[int]) -> tuple[int, ...] | None:
    readers = next((open_to.readers for open_to in visit.channels if open_to.id == channel), None)
    if readers is None:
        raise Refusal(Why.CANNOT_WRITE_HERE)
    if channel == THREAD:
        return None
    if visit.seat is not None:
        return (*readers, visit.seat.number)
    chosen = tuple(seat.number for seat in visit.seats if seat.number in to)
    if not chosen:
        raise Refusal(Why.NO_READERS)
    return chosen


def _notify_readers(visit: Visit, named: frozenset[int], audience: tuple[int, ...] | None) -> None:
    if audience is not None:
        named = frozenset(audience) if visit.is_master else named & set(audience)
    people = [seat.person_id for seat in visit.seats if seat.number in named and seat != visit.seat]
    notify(visit.table, people, About.MENTION)


def set_hidden(table_id: str, host: Person | None, number: int, hidden: bool) -> None:
    """The post keeps its place, and everybody sees that the host hid it."""
    with changing(table_id) as table:
        require_host(table, host)
        if table.messages.filter(number=number, moderated=True).exists():
            raise Refusal(Why.HIDDEN_BY_MODERATOR)
        if not table.messages.filter(number=number, event=None, happening="").update(hidden=hidden):
            raise Refusal(Why.NO_SUCH_POST, number=number)
        count_hidden(table)


def count_hidden(table: Table) -> None:
    """Private posts are left out, or hiding one would ping those who cannot read it."""
    table.hidden_post_count = table.messages.filter(hidden=True, number__isnull=False).count()


def checked_post(typed: str) -> str:
    text = fitting(typed, limits().post_length, tidy)
    if not visible(text).strip():
        raise Refusal(Why.EMPTY_POST)
    return text
