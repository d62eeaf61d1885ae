"""A table's record, put together from its rows."""

import msgspec
from msgspec.structs import replace

from astrolabio.engine import Refusal
from astrolabio.engine.record import RECORD_FORMAT, Record, Step
from astrolabio.tables.models import Table
from astrolabio.tables.refusals import Why


def heading_of(table: Table) -> Record:
    assert table.content is not None
    return Record(
        format=RECORD_FORMAT,
        game=table.game,
        rules=table.rules_version,
        players=table.players,
        options=table.options,
        content=msgspec.json.decode(table.content.data),
        position=table.position,
        seed=table.seed,
    )


def record_of(table: Table) -> Record:
    """Refused until the game is over: it holds the seed and every secret."""
    if not table.finished:
        raise Refusal(Why.NOT_OVER)
    steps = table.steps.order_by("number").values_list("data", flat=True)
    moves = tuple(msgspec.json.decode(step, type=Step) for step in steps)
    return replace(heading_of(table), moves=moves, digest=table.digest)
