"""Ending a game before its rules do."""

from collections.abc import Sequence

from astrolabio.engine import Refusal
from astrolabio.engine.progress import called_off
from astrolabio.engine.records.record import Ended
from astrolabio.tables.models import Person, Table
from astrolabio.tables.play.permissions import (
    host_could_dodge_defeat,
    in_play,
    require_authority,
    require_master,
    seat_numbered,
)
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import happenings, ledger
from astrolabio.tables.store.happenings import Authority
from astrolabio.tables.store.storage import (
    finish,
)


def end_game(table_id: str, person: Person | None, winners: Sequence[int] = ()) -> None:
    """Only a máster, who has no stake in it, can name winners."""
    with in_play(table_id) as table:
        by = require_authority(table, person)
        if host_could_dodge_defeat(table):
            raise Refusal(Why.HAS_STAKES)
        for seat in winners:
            require_master(table, person)
            seat_numbered(table, seat)
        call_off(table, by, winners)


def call_off(table: Table, by: Authority, winners: Sequence[int]) -> None:
    outcome = called_off(winners)
    ledger.add_step(table, Ended(outcome.winners), happening=happenings.CalledOff(by))
    finish(table, outcome)
