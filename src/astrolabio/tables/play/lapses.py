"""Telling when a player, or the host, has stopped turning up."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from astrolabio.engine import Prompt
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.store.prepared import update

# With no clock there is no deadline to miss, so a player has this long to look at the table.
PLAYER_SILENCE = timedelta(days=7)
# A host has this long, or two turns if that is longer.
HOST_SILENCE = timedelta(days=3)
_SEEN_TO_WITHIN = timedelta(hours=1)


def note_presence(table: Table, seat: Seat | None, person: Person | None) -> None:
    now = timezone.now()
    if table.playing and seat is not None and now - seat.last_seen > _SEEN_TO_WITHIN:
        update(seat, last_seen=now)
    if table.playing and table.is_hosted_by(person) and now - table.host_seen > _SEEN_TO_WITHIN:
        update(table, host_seen=now)


def has_lapsed(table: Table, seat: Seat, prompt: Prompt) -> bool:
    """Whether its player missed the last deadline and has sent nothing since, or has vanished."""
    if table.turn_seconds is not None:
        # While it is secret who has acted, an answer that depended on it would give that away.
        return bool(seat.missed_in_a_row) and not prompt.secret and seat.sent_in != table.prompt_id
    silent = timezone.now() - max(seat.last_seen, table.phase_opened) > PLAYER_SILENCE
    return silent and not seat.away and (prompt.secret or seat.must_act)


def host_has_lapsed(table: Table, living: Sequence[Seat], prompt: Prompt) -> bool:
    if table.host_id is None:
        return True
    if seat := next((seat for seat in living if seat.person_id == table.host_id), None):
        if seat.wants_replacing or has_lapsed(table, seat, prompt):
            return True
        if seat.away:
            return False
    return timezone.now() - table.host_seen > max(
        HOST_SILENCE, timedelta(seconds=2 * (table.turn_seconds or 0))
    )
