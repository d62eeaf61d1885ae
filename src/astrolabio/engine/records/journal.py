"""A match's steps in memory. A record is written from a journal, and is replayed into one."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine.codec import clone, plain, typed
from astrolabio.engine.dice import Dice, Seed, SuppliedRoll
from astrolabio.engine.events import Entry, Told, Viewer
from astrolabio.engine.formats.stored import upgraded
from astrolabio.engine.game import AnyGame
from astrolabio.engine.inputs import read_options, read_position
from astrolabio.engine.records.digest import next_digest, opening_digest
from astrolabio.engine.records.record import (
    RECORD_FORMAT,
    Record,
    Rewound,
    Step,
)
from astrolabio.engine.refusal import Refusal, Why
from astrolabio.engine.runner import Runner


class Opening(Struct, frozen=True):
    """How a match begins."""

    players: int
    seed: Seed
    options: Any = None
    position: Any = None
    dice: tuple[SuppliedRoll, ...] = ()
    # It comes from a record.
    stored: bool = False


class Journal:
    def __init__(self, game: AnyGame, opening: Opening, rewind_points: Collection[int] = ()) -> None:
        """A copy of the state is kept after each number of steps in `rewind_points`, to rewind to."""
        self.game = game
        self.opening = replace(
            opening,
            options=read_options(game, opening.players, opening.options, stored=opening.stored),
            position=None if opening.position is None else read_position(game, opening.position),
        )
        self.runner, self._opening_events = Runner.open(
            game, opening.players, self.opening.options, self._dice(epoch=0), self.opening.position
        )
        # Each step, with the id of the prompt under which it was taken and the events that it caused.
        self.steps: list[tuple[Step, str, list[Entry]]] = []
        self._undone: set[int] = set()
        self._rewind_points = rewind_points
        self._kept: dict[int, tuple[Any, int]] = {}
        self._keep_if_wanted()

    @classmethod
    def opening_of(cls, game: AnyGame, record: Record) -> "Journal":
        """A journal at the start of the record. Pass each step through `up_to_date` before taking it."""
        options = upgraded(game, "options", record.options, record.data_format)
        position = record.position and upgraded(game, "state", record.position, record.data_format)
        opening = Opening(record.players, record.seed, options, position, record.dice, stored=True)
        return cls(game, opening, {step.to for step in record.moves if isinstance(step, Rewound)})

    @property
    def step_count(self) -> int:
        return len(self.steps)

    def take(self, step: Step) -> list[Entry]:
        """Plays a step. Its move or correction must be of the game's own type, not plain data."""
        phase = self.runner.dice.phase
        if isinstance(step, Rewound):
            self._rewind(step)
        entries = self.runner.take(step)
        self.steps.append((step, phase, entries))
        self._keep_if_wanted()
        return entries

    def events(self, viewer: Viewer) -> list[Told]:
        batches = [("setup", self._opening_events)]
        batches += [
            (phase, log) for index, (_, phase, log) in enumerate(self.steps) if index not in self._undone
        ]
        return [Told(entry.event, phase) for phase, log in batches for entry in log if entry.reaches(viewer)]

    def record(self) -> Record:
        unsealed = Record(
            format=RECORD_FORMAT,
            game=self.game.id,
            rules=self.game.rules_version,
            data_format=self.game.data_format,
            players=self.opening.players,
            options=plain(self.opening.options),
            content=plain(self.game.content),
            position=plain(self.opening.position),
            seed=self.opening.seed,
            dice=self.opening.dice,
            moves=typed(plain([step for step, _, _ in self.steps]), tuple[Step, ...]),
        )
        return replace(unsealed, digest=self.digest_of(unsealed))

    def digest_of(self, record: Record) -> str:
        """The digest of the record's own data, as it was written, and of the events that it gave here."""
        digest = opening_digest(self.game, record, self._opening_events)
        for step, (_, _, entries) in zip(record.moves, self.steps, strict=True):
            digest = next_digest(self.game, record.data_format, digest, step, entries)
        return digest

    def _rewind(self, step: Rewound) -> None:
        if step.to not in self._kept:
            raise Refusal(Why.NO_SUCH_STEP, step=step.to)
        state, epoch = self._kept[step.to]
        dice = self._dice(epoch if step.keep_dice else len(self.steps) + 1)
        self.runner = Runner(self.game, self.opening.players, clone(state), dice)
        self._undone.update(range(step.to, len(self.steps)))

    def _keep_if_wanted(self) -> None:
        if len(self.steps) in self._rewind_points:
            self._kept[len(self.steps)] = clone(self.runner.state), self.runner.dice.epoch

    def _dice(self, epoch: int) -> Dice:
        return Dice(self.opening.seed, epoch=epoch, supplied=self.opening.dice)
