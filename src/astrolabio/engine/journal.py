"""A match's steps in memory: what a record is written from, and what replays one."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine.codec import clone, plain, typed
from astrolabio.engine.dice import Dice, Seed, SuppliedRoll
from astrolabio.engine.events import Entry, Told, Viewer
from astrolabio.engine.game import AnyGame
from astrolabio.engine.record import (
    RECORD_FORMAT,
    Corrected,
    Ended,
    Expired,
    Played,
    Record,
    Resigned,
    Rewound,
    Step,
    next_digest,
    opening_digest,
)
from astrolabio.engine.referee import (
    Referee,
    move_kinds,
    read_correction,
    read_move,
    read_options,
    read_position,
)
from astrolabio.engine.refusal import Refusal, Why


class Heading(Struct, frozen=True):
    players: int
    seed: Seed
    options: Any = None
    position: Any = None
    dice: tuple[SuppliedRoll, ...] = ()


class Journal:
    def __init__(self, game: AnyGame, heading: Heading, rewind_points: Collection[int] = ()) -> None:
        """A state is kept after each number of steps in `rewind_points`, and only there."""
        self.game = game
        self._move_kinds = move_kinds(type(game))
        self.heading = replace(
            heading,
            options=read_options(game, heading.players, heading.options),
            position=None if heading.position is None else read_position(game, heading.position),
        )
        self.referee, self._opening = Referee.open(
            game, heading.players, self.heading.options, self._dice(epoch=0), self.heading.position
        )
        self._steps: list[tuple[Step, str, list[Entry]]] = []
        self._undone: set[int] = set()
        self._rewind_points = rewind_points
        self._kept: dict[int, tuple[Any, int]] = {}
        self._keep_if_wanted()

    @classmethod
    def opening_of(cls, game: AnyGame, record: Record) -> "Journal":
        """Ready to take the record's steps."""
        heading = Heading(record.players, record.seed, record.options, record.position, record.dice)
        return cls(game, heading, {step.to for step in record.moves if isinstance(step, Rewound)})

    def take(self, step: Step) -> None:
        phase = self.referee.dice.phase
        self._steps.append((step, phase, self._perform(step)))
        self._keep_if_wanted()

    def play(self, seat: int, move: Any) -> None:
        """Takes the commonest step by the shortest way."""
        referee = self.referee
        typed_move = move if type(move) in self._move_kinds else read_move(self.game, move)
        self._steps.append((Played(seat, typed_move), referee.dice.phase, referee.play(seat, typed_move)))
        if self._rewind_points:
            self._keep_if_wanted()

    def events(self, viewer: Viewer) -> list[Told]:
        batches = [("setup", self._opening)]
        batches += [
            (phase, log) for index, (_, phase, log) in enumerate(self._steps) if index not in self._undone
        ]
        return [Told(entry.event, phase) for phase, log in batches for entry in log if entry.reaches(viewer)]

    def record(self) -> Record:
        unsealed = Record(
            format=RECORD_FORMAT,
            game=self.game.id,
            rules=self.game.rules_version,
            players=self.heading.players,
            options=plain(self.heading.options),
            content=plain(self.game.content),
            position=plain(self.heading.position),
            seed=self.heading.seed,
            dice=self.heading.dice,
            moves=typed(plain([step for step, _, _ in self._steps]), tuple[Step, ...]),
        )
        return replace(unsealed, digest=self.digest_of(unsealed))

    def digest_of(self, record: Record) -> str:
        """Of the record's own data, as it was written, and of the events that its steps gave here."""
        digest = opening_digest(record, self._opening)
        for step, (_, _, entries) in zip(record.moves, self._steps, strict=True):
            digest = next_digest(digest, step, entries)
        return digest

    def _perform(self, step: Step) -> list[Entry]:
        match step:
            case Played(seat, move):
                return self.referee.play(seat, read_move(self.game, move))
            case Expired():
                return self.referee.expire()
            case Resigned(seat):
                return self.referee.resign(seat)
            case Corrected(correction):
                return self.referee.correct(read_correction(self.game, correction))
            case Rewound():
                self._rewind(step)
            case Ended(winners):
                self.referee.end(winners)
        return []

    def _rewind(self, step: Rewound) -> None:
        if step.to not in self._kept:
            raise Refusal(Why.NO_SUCH_STEP, step=step.to)
        state, epoch = self._kept[step.to]
        dice = self._dice(epoch if step.keep_dice else len(self._steps) + 1)
        self.referee = Referee(self.game, self.heading.players, clone(state), dice)
        self._undone.update(range(step.to, len(self._steps)))

    def _keep_if_wanted(self) -> None:
        if len(self._steps) in self._rewind_points:
            self._kept[len(self._steps)] = clone(self.referee.state), self.referee.dice.epoch

    def _dice(self, epoch: int) -> Dice:
        return Dice(self.heading.seed, epoch=epoch, supplied=self.heading.dice)
