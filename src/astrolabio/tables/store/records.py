"""A table's record, put together from its rows."""

from typing import Any

import msgspec
from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.engine.formats.stored import upgraded
from astrolabio.engine.records.record import Played, Record, Step
from astrolabio.tables.models import Table
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.games import game_of


def opening_of(table: Table) -> Record:
    assert table.content is not None
    return Record(
        format=table.record_format,
        game=table.game,
        rules=table.rules_version,
        data_format=table.opening_format,
        players=table.players,
        options=table.options,
        content=msgspec.json.decode(table.content.data),
        position=table.position,
        seed=table.seed,
        seed_hash=table.seed_hash,
    )


def move_in(table: Table, stored: str) -> Any:
    """The move of a stored step, as this release's type."""
    step = msgspec.json.decode(stored, type=Played)
    return upgraded(game_of(table), "move", step.move, step.data_format or table.opening_format)


def steps_since(table: Table, number: int) -> list[Step]:
    """Those after the step with that number, as they are stored."""
    steps = table.steps.filter(number__gt=number).order_by("number").values_list("data", flat=True)
    return [msgspec.json.decode(step, type=Step) for step in steps]


def record_of(table: Table) -> Record:
    """Refused until the game is over: it holds the seed and every secret."""
    if not table.finished:
        raise Refusal(Why.NOT_OVER)
    return replace(opening_of(table), moves=tuple(steps_since(table, 0)), digest=table.digest)
