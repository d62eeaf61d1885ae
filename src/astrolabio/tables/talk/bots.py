"""The posts that a table's bots have yet to answer, and the posts that they write."""

from collections.abc import Sequence

from astrolabio.bots.conversation import Unanswered, Utterance
from astrolabio.bots.talk import Heard, with_names
from astrolabio.engine import THREAD
from astrolabio.forum.posts import read_stored_post
from astrolabio.forum.text import fold
from astrolabio.tables.models import Message, Seat, Table
from astrolabio.tables.models.audience import audience_of
from astrolabio.tables.play.names import seat_names
from astrolabio.tables.refusals import table_voice
from astrolabio.tables.store import queries
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.storage import history, runner_of

# Bots read no further into a post, and remember no more events when they bargain.
LONGEST_HEARD = 1_500
_EVENTS_REMEMBERED = 200


def listeners(table: Table, seats: Sequence[Seat], audience: int) -> list[int]:
    """The bots that would read a post for that audience. None, in a game whose bots do not talk."""
    if not (table.playing and game_of(table).talk):
        return []
    return [seat.number for seat in seats if seat.played_by_bot and audience >> seat.number & 1]


def heard_in(text: str, seat: int, channel: str, names: Sequence[str]) -> Heard:
    words = read_stored_post(text, tuple(names)).own_words
    # A sentence that is cut short may lose its "?" or its condition.
    whole = words if len(words) <= LONGEST_HEARD else words[: words.rfind(". ", 0, LONGEST_HEARD) + 1]
    return Heard(seat, channel, whole)


def oldest_unanswered(table: Table) -> Unanswered | None:
    message = table.messages.filter(awaits_bots=True).order_by("pk").first()
    if message is None or message.seat is None:
        return None
    seats = queries.seats_with_people(table.pk)
    names = seat_names(seats, table_voice("en"))
    is_fresh = message.phase == table.phase_id and not message.hidden
    told = {
        seat: ()
        if message.channel == THREAD
        else tuple(one.event for one in history(table, seat, _EVENTS_REMEMBERED))
        for seat in (listeners(table, seats, message.audience) if is_fresh else ())
    }
    return Unanswered(
        message.pk, heard_in(message.text, message.seat, message.channel, names), tuple(names), told
    )


def post_as_bot(table: Table, said: Utterance) -> None:
    """Inside `changing`. Nothing is written where the bot cannot write, or where no person would read it."""
    runner = runner_of(table)
    open_to = {channel.id: channel for channel in runner.game.channels(runner.state, said.seat)}
    if said.channel not in open_to or not table.playing:
        return
    readers = None if said.channel == THREAD else (*open_to[said.channel].readers, said.seat)
    people = [seat.number for seat in queries.seats(table.pk) if seat.person_id]
    if not any(readers is None or seat in readers for seat in people):
        return
    table.post_count += said.channel == THREAD
    Message.objects.create(
        table=table,
        channel=said.channel,
        number=table.post_count if said.channel == THREAD else None,
        audience=audience_of(readers),
        seat=said.seat,
        phase=table.phase_id,
        remark={"step": table.step_count, "texts": said.texts},
        searchable=fold(with_names(" ".join(said.texts.values()), [""] * table.players)),
    )
