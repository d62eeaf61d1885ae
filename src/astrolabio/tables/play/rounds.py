"""A finished game round by round, read from its snapshots and its events."""

from dataclasses import dataclass
from itertools import groupby
from math import ceil
from typing import Any

from astrolabio.engine import Onlooker, Refusal, Told
from astrolabio.engine.formats.stored import read_stored
from astrolabio.tables.models import Snapshot
from astrolabio.tables.models.audience import reaching
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.storage import runner_at, runner_of

# A longer game is read every few rounds, so that the work has a bound.
MOST_ROUNDS = 40


@dataclass(frozen=True)
class Round:
    """The game as a round closed. Where a game has no rounds, the numbers are those of its phases."""

    number: int
    # The id of its first phase, and its last step.
    phase: str
    step: int
    # The máster's.
    view: Any


def closed_rounds(visit: Visit, setup_phases: tuple[str, ...]) -> list[Round]:
    """The first is how play began, after the `setup_phases`, and the last is how it ended."""
    table = visit.table
    if not table.finished:
        raise Refusal(Why.NOT_OVER)

    def number_of(snapshot: Snapshot) -> int:
        return visit.rounds.get(snapshot.phase, int(snapshot.phase.rpartition("-")[2]))

    snapshots = table.snapshots.filter(undone=False, step__lt=table.step_count).order_by("step", "pk")
    played = (one for one in snapshots.defer("data") if one.phase.rpartition("-")[0] not in setup_phases)
    openings = [next(phases) for number, phases in groupby(played, number_of) if number > 0]
    if not openings:
        return []
    kept = openings[:: ceil(len(openings) / MOST_ROUNDS)]
    rounds = [
        Round(number_of(one) - 1, before.phase, one.step, runner_at(table, one).view(Onlooker.MASTER))
        for before, one in zip([kept[0], *kept], kept, strict=False)
    ]
    ending = runner_of(table).view(Onlooker.MASTER)
    return [*rounds, Round(number_of(openings[-1]), kept[-1].phase, table.step_count, ending)]


def events_between(visit: Visit, earlier: Round, later: Round) -> list[Told]:
    rows = visit.table.events.filter(
        reaching(Onlooker.MASTER), undone=False, step__gt=earlier.step, step__lte=later.step
    )
    return [
        Told(read_stored(visit.game, "event", row.data, row.data_format), row.phase, row.step)
        for row in rows.order_by("pk")
    ]
