"""A move's way into the database."""

from typing import Any

import msgspec
from django.db.models import F

from astrolabio.engine import Refusal
from astrolabio.engine.record import Corrected, Played
from astrolabio.engine.referee import read_correction, read_move
from astrolabio.tables.catalogue import game_of
from astrolabio.tables.models import Person, Seat, Table
from astrolabio.tables.models.history import KEY_LENGTH
from astrolabio.tables.refusals import Why
from astrolabio.tables.storage import changing, referee_of, store_step


def submit(table_id: str, person: Person | None, move: Any, key: str, prompt: str | None = None) -> None:
    """Returns once the move is on disk. Sent again with its key, it is not played again."""
    check_key(key)
    with changing(table_id) as table:
        play(table, own_seat(table, person), move, key, prompt)


def play(table: Table, seat: Seat, move: Any, key: str = "", prompt: str | None = None) -> None:
    """Inside `changing`. Only bots go without a key."""
    if table.gathering:
        raise Refusal(Why.NOT_STARTED)
    step = Played(seat.number, read_move(game_of(table), move))
    earlier = table.steps.filter(seat=seat.number, key=key).first() if key else None
    if earlier is not None:
        if earlier.data != msgspec.json.encode(step).decode():
            raise Refusal(Why.KEY_REUSED)
        return
    if table.playing and prompt is not None and prompt != table.phase_id:
        raise Refusal(Why.STALE)
    referee = referee_of(table)
    store_step(table, referee, step, referee.play(seat.number, step.move), key)
    Seat.objects.filter(pk=seat.pk).update(own_moves=F("own_moves") + 1)


def correct_as_host(table_id: str, person: Person | None, correction: Any) -> None:
    with changing(table_id) as table:
        require_host(table, person)
        if not table.playing:
            raise Refusal(Why.NOT_OFFERED)
        referee = referee_of(table)
        correction = read_correction(referee.game, correction)
        if correction not in referee.game.host_corrections(referee.state):
            raise Refusal(Why.NOT_OFFERED)
        store_step(table, referee, Corrected(correction), referee.correct(correction))


def own_seat(table: Table, person: Person | None) -> Seat:
    seat = None if person is None else table.seats.filter(person=person).first()
    if seat is None:
        raise Refusal(Why.NOT_SEATED)
    return seat


def require_host(table: Table, person: Person | None) -> None:
    if not table.is_hosted_by(person):
        raise Refusal(Why.HOST_ONLY)


def check_key(key: str) -> None:
    if not 1 <= len(key) <= KEY_LENGTH or not key.isprintable():
        raise Refusal(Why.BAD_KEY, most=KEY_LENGTH)
