"""What a table's snapshots can still tell of how its game went."""

from contextlib import suppress

import msgspec
from django.db import transaction
from django.db.models import QuerySet

from astrolabio.engine import Game
from astrolabio.engine.formats.stored import UnreadableData, up_to_date
from astrolabio.engine.records.record import Step
from astrolabio.engine.runner import Runner
from astrolabio.tables.models import Snapshot, Table
from astrolabio.tables.store.games import game_of
from astrolabio.tables.store.prepared import prepared
from astrolabio.tables.store.storage import runner_at


def rounds_of(table: Table, most: int | None = None) -> dict[str, int]:
    """The round in which each phase opened, by its id: of all of them, or of the latest so many."""
    game = game_of(table)
    if type(game).round_of is Game.round_of:
        return {}
    rows = _rounds(table.pk, most=most)
    worked_out = {}
    for key in [key for key, _, number in rows if number is None]:
        with suppress(UnreadableData):
            worked_out[key] = game.round_of(runner_at(table, table.snapshots.get(pk=key)).state)
    if worked_out:
        with transaction.atomic():
            for key, number in worked_out.items():
                table.snapshots.filter(pk=key).update(round=number)
    return {phase: number or worked_out.get(key, 0) for key, phase, number in reversed(rows)}


@prepared
def _rounds(table: str, *, most: int | None) -> QuerySet[Snapshot, tuple[int, str, int | None]]:
    return Snapshot.objects.filter(table=table).order_by("-pk").values_list("pk", "phase", "round")[:most]


class Reenactment:
    """Plays a phase again from its snapshot, to see the game as it stood between two steps.

    It is only for wording. A rule that has been corrected since may refuse a step, so expect it to raise.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        self._runner: Runner | None = None
        self._steps_taken = 0

    def before(self, number: int) -> Runner:
        """Ask in rising order: within a phase, each answer goes on from the last."""
        table, runner, self._runner = self.table, self._runner, None
        snapshot = table.snapshots.filter(step__lt=number).latest("step", "pk")
        if runner is None or not snapshot.step <= self._steps_taken < number:
            runner, self._steps_taken = runner_at(table, snapshot), snapshot.step
        for stored in table.steps.filter(number__gt=self._steps_taken, number__lt=number).order_by("number"):
            step = msgspec.json.decode(stored.data, type=Step)
            runner.take(up_to_date(runner.game, step, table.opening_format))
        self._runner, self._steps_taken = runner, number - 1
        return runner
