"""Writing in a table's thread and channels."""

from typing import Any

from astrolabio.engine import THREAD, Refusal
from astrolabio.forum.text import fold, tidy
from astrolabio.tables.models import Message, Person
from astrolabio.tables.models.audience import EVERYBODY, audience_of
from astrolabio.tables.notebook import draft_key, mark_read
from astrolabio.tables.play import check_key, own_seat, play, require_host
from astrolabio.tables.refusals import Why
from astrolabio.tables.storage import changing
from astrolabio.tables.visit import Visit

POST_LENGTH = 10_000


def post(
    table_id: str,
    person: Person | None,
    channel: str,
    text: str,
    key: str,
    *,
    move: Any = None,
    prompt: str | None = None,
) -> None:
    """A `move` written in the post is played with it: both are stored, or neither."""
    check_key(key)
    text = checked_post(text)
    with changing(table_id) as table:
        earlier = table.messages.filter(key=key, author=person).first()
        if earlier is not None:
            if (earlier.channel, earlier.text) != (channel, text):
                raise Refusal(Why.KEY_REUSED)
            return
        visit = Visit(table, person)
        readers = next((open_to.readers for open_to in visit.channels if open_to.id == channel), None)
        if readers is None:
            raise Refusal(Why.CANNOT_WRITE_HERE)
        seat = visit.seat
        public = channel == THREAD
        table.post_count += public
        Message.objects.create(
            table=table,
            channel=channel,
            number=table.post_count if public else None,
            audience=EVERYBODY if public or seat is None else audience_of([*readers, seat.number]),
            author=person,
            # Until the start, people can still change seats.
            seat=None if seat is None or table.gathering else seat.number,
            phase=table.phase_id if table.playing else "",
            text=text,
            searchable=fold(text),
            key=key,
        )
        if move is not None:
            play(table, own_seat(table, person), move, key, prompt)
        if seat is not None:
            seat.notes.filter(key=draft_key(channel)).delete()
            mark_read(table, seat, channel)


def set_hidden(table_id: str, host: Person | None, number: int, hidden: bool) -> None:
    """The post keeps its place, and everybody sees that the host hid it."""
    with changing(table_id) as table:
        require_host(table, host)
        if not table.messages.filter(number=number, event=None).update(hidden=hidden):
            raise Refusal(Why.NO_SUCH_POST, number=number)
        table.hidden_post_count = table.messages.filter(hidden=True).count()


def checked_post(typed: str) -> str:
    text = tidy(typed)
    if not text:
        raise Refusal(Why.EMPTY_POST)
    if len(text) > POST_LENGTH:
        raise Refusal(Why.TOO_LONG, length=len(text), most=POST_LENGTH)
    return text
