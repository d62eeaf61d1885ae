"""Playing what the máster has seen and approved."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from astrolabio.engine import Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.records.record import Brought, Played, Resigned, Step
from astrolabio.engine.runner import Runner
from astrolabio.tables.desk.access import at_the_desk, desk_of
from astrolabio.tables.desk.incoming.lines import Understood
from astrolabio.tables.desk.incoming.tray import Tray
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.models import PastedPost, Person, Table
from astrolabio.tables.play import attendance, moves
from astrolabio.tables.play.permissions import require_in_play, seat_numbered
from astrolabio.tables.store.happenings import DiceBrought
from astrolabio.tables.store.storage import runner_of, take_step

Status = PastedPost.Status


def play_tray(table: Table, master: Person | None, digest: str, language: str) -> int:
    """Plays every message that has no question, each whole or not at all, and says how many there were.

    They are read before the table is locked, and it is unlocked between one and the next.
    """
    tray = Tray(Roster(desk_of(table, master)), language)
    require_in_play(table)
    if digest != tray.digest:
        raise Refusal(Why.READING_CHANGED)
    prompt = table.prompt_id
    for message in tray.rehearsed.playable:
        with at_the_desk(table.pk, master) as desk:
            _play(desk.table, prompt, tray.posts[message.id], message)
            prompt = desk.table.prompt_id
    if tray.rehearsed.closing:
        # A later message may have made it needless.
        with suppress(Refusal), at_the_desk(table.pk, master) as desk:
            if desk.table.prompt_id == prompt:
                _take(desk.table, tray.rehearsed.closing, "closing")
    return len(tray.rehearsed.playable)


def _play(table: Table, prompt: str, post: PastedPost, message: Understood) -> None:
    phase, posts = table.phase_id, table.pasted_posts.filter(status=Status.WAITING)
    if table.prompt_id != prompt or not posts.filter(pk=post.pk, seat=post.seat).exists():
        raise Refusal(Why.READING_CHANGED)
    try:
        _take(table, message.steps, str(post.pk))
    except Refusal as refusal:
        # Somebody on the site has moved meanwhile.
        raise Refusal(Why.READING_CHANGED) from refusal
    played = {"status": Status.PLAYED, "step": table.step_count, "phase": phase}
    posts.filter(pk=post.pk).update(lines=plain(message.lines), **played)
    posts.filter(pk__in=message.replaces).update(**played)
    if table.phase_id != phase and len(runner_of(table).prompt.must) == 1:
        # Where seats take turns, what was pasted with a turn is for those that follow it.
        posts.filter(phase=phase).update(phase="")


def _take(table: Table, steps: Sequence[Step], name: str) -> None:
    for step in steps:
        match step:
            case Played(seat, move):
                key = f"desk {name} {table.step_count}"
                moves.play(table, seat_numbered(table, seat), move, key, by_master=True)
            case Resigned(seat):
                attendance.resign_seat(table, seat)
            case Brought(seat):
                take_step(table, step, partial(Runner.take, step=step), happening=DiceBrought(seat))
