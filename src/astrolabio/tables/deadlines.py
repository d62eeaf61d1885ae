"""When a table's next mark falls."""

from datetime import datetime, timedelta

from astrolabio.engine import Prompt, Refusal
from astrolabio.tables.models import Table
from astrolabio.tables.refusals import Why

SHORTEST_TURN = 5
LONGEST_TURN_DAYS = 30


def check_turn_seconds(seconds: int | None) -> None:
    if seconds is not None and not SHORTEST_TURN <= seconds <= LONGEST_TURN_DAYS * 86_400:
        raise Refusal(Why.BAD_CLOCK, least=SHORTEST_TURN, days=LONGEST_TURN_DAYS)


def next_deadline(table: Table, prompt: Prompt) -> datetime | None:
    """None also while a bot plays a missed turn, so that the mark is not passed twice."""
    return None if prompt.stand_ins else _moment(table, prompt.length * prompt.mark)


def phase_closes(table: Table, prompt: Prompt) -> datetime | None:
    """The end of the whole phase, which is what players are shown."""
    return _moment(table, prompt.length)


def _moment(table: Table, turns: float) -> datetime | None:
    if not table.playing or table.turn_seconds is None or table.phase_started is None:
        return None
    return table.phase_started + timedelta(seconds=table.turn_seconds * turns)
