"""A move's way into the database."""

from typing import Any

from astrolabio.engine import Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.inputs import read_move_to_store
from astrolabio.engine.records.record import Played
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.models.history import KEY_LENGTH
from astrolabio.tables.play import wishes
from astrolabio.tables.play.permissions import own_seat, require_in_play, seat_numbered
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import queries
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.happenings import MoveEntered
from astrolabio.tables.store.prepared import first, update
from astrolabio.tables.store.records import move_in
from astrolabio.tables.store.storage import by_the_rules, changing, runner_of, take_step


def submit(
    table_id: str,
    person: Person | None,
    move: Any,
    key: str,
    prompt: str | None = None,
    seat: int | None = None,
) -> None:
    """Returns once the move is on disk. Sent again with its key, it is not played again.

    Only the máster can name a `seat` other than their own.
    """
    check_key(key)
    with changing(table_id) as table:
        by_master = seat is not None and table.is_mastered_by(person)
        playing = seat_numbered(table, seat) if by_master else own_seat(table, person)
        if seat not in (None, playing.number):
            raise Refusal(Why.MASTER_ONLY)
        play(table, playing, move, key, prompt, by_master=by_master)


def play(
    table: Table, seat: Seat, move: Any, key: str = "", prompt: str | None = None, *, by_master: bool = False
) -> None:
    """Inside `changing`. Only bots go without a key."""
    step = Played(seat.number, read_move_to_store(game_of(table), move), by_master)
    earlier = first(queries.steps_with_key(table.pk, seat.number, key)) if key else None
    if earlier is not None:
        if move_in(table, earlier.data) != step.move:
            raise Refusal(Why.KEY_REUSED)
        return
    require_in_play(table)
    if table.paused_at is not None and not by_master:
        raise Refusal(Why.PAUSED)
    if prompt not in (None, table.prompt_id):
        raise Refusal(Why.STALE)
    update(seat, own_moves=seat.own_moves + 1, sent_in=table.prompt_id if key else seat.sent_in)
    happening = MoveEntered(seat.number, plain(step.move)) if by_master and not table.practice else None
    take_step(table, step, lambda runner: runner.play(seat.number, step.move), key=key, happening=happening)
    wishes.count(table)


def was_played(table: Table, seat: int, key: str) -> bool:
    return bool(queries.steps_with_key(table.pk, seat, key))


def try_out(table: Table, seat: Seat, move: Any) -> None:
    """Raises the refusal that the game would give the move now. Nothing is stored."""
    if table.paused_at is not None:
        raise Refusal(Why.PAUSED)
    by_the_rules(lambda: runner_of(table).play(seat.number, move))


def check_key(key: str) -> None:
    if not 1 <= len(key) <= KEY_LENGTH or not key.isprintable():
        raise Refusal(Why.BAD_KEY, most=KEY_LENGTH)
