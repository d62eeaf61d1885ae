"""A match in memory, from the referee's side."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from msgspec.structs import replace

from astrolabio.engine.codec import clone, plain, typed
from astrolabio.engine.dice import Dice, Seed, SuppliedRoll
from astrolabio.engine.events import Entry, Onlooker, Told, Viewer
from astrolabio.engine.game import AnyGame
from astrolabio.engine.progress import Outcome, Prompt
from astrolabio.engine.record import (
    RECORD_FORMAT,
    Corrected,
    Expired,
    Played,
    Record,
    Resigned,
    Step,
    next_digest,
    opening_digest,
)
from astrolabio.engine.referee import Referee, read_correction, read_move, read_options, read_position
from astrolabio.engine.refusal import Refusal
from astrolabio.engine.registry import HEURISTIC, find_bot, find_preset, load_game
from astrolabio.engine.sight import Sight
from astrolabio.engine.words import plain_voice

P = ParamSpec("P")
T = TypeVar("T")


def _worded(method: Callable[Concatenate["Match", P], T]) -> Callable[Concatenate["Match", P], T]:
    """Gives a refusal its English sentence on the way out."""

    @wraps(method)
    def speaking(match: "Match", /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return method(match, *args, **kwargs)
        except Refusal as refusal:
            refusal.sentence = refusal.sentence or match.explain(refusal)
            raise

    return speaking


class Match:
    """Sees everything. A viewer is a seat's number, "spectator" or "master"."""

    def __init__(
        self,
        game: AnyGame,
        players: int,
        options: Any,
        seed: Seed,
        position: Any,
        dice: Iterable[SuppliedRoll],
    ) -> None:
        """Use `Match.new`."""
        self.game = game
        self.players = players
        self._options = read_options(game, players, options)
        self._seed = seed
        self._supplied = tuple(dice)
        self._position = None if position is None else read_position(game, position)
        rolls = Dice(seed, supplied=self._supplied)
        self._opening: list[Entry] = []
        if self._position is None:
            self._referee, self._opening = Referee.open(game, players, self._options, rolls)
        else:
            self._referee = Referee(game, players, clone(self._position), rolls)
        self._steps: list[tuple[Step, str, list[Entry]]] = []
        self._own_moves: Counter[int] = Counter()

    @classmethod
    def new(
        cls,
        game: str | AnyGame,
        players: int | None = None,
        seed: Seed | None = None,
        options: Any = None,
        *,
        preset: str | None = None,
        pack: Path | str | None = None,
        position: Any = None,
        dice: Iterable[SuppliedRoll] = (),
    ) -> Self:
        """`position` is a state to start from, and `dice` are rolls made elsewhere."""
        voice = plain_voice()
        try:
            rules = load_game(game, Path(pack) if pack else None) if isinstance(game, str) else game
            voice = rules.voice("en")
            chosen = find_preset(rules, preset) if preset else rules.presets[0]
            if preset:
                options = {**chosen.options, **plain(options or {})}
            seats = chosen.players if players is None else players
            return cls(rules, seats, options, secrets.token_hex(32) if seed is None else seed, position, dice)
        except Refusal as refusal:
            refusal.sentence = voice.explain(refusal)
            raise

    @property
    def state(self) -> Any:
        """The game's private state, which may change from one release to the next."""
        return self._referee.state

    @property
    def prompt(self) -> Prompt:
        return self._referee.prompt

    @property
    def outcome(self) -> Outcome | None:
        return self._referee.outcome

    @property
    def waiting_for(self) -> list[int]:
        return list(self._referee.prompt.must)

    @_worded
    def choices(self, seat: int) -> list[Any]:
        return list(self._referee.choices(seat))

    @_worded
    def view(self, viewer: int | str = Onlooker.SPECTATOR) -> Any:
        return self._referee.view(_viewer(viewer))

    @_worded
    def hint(self, seat: int, bot: str = HEURISTIC) -> Any:
        self._referee.check_can_act(seat)
        return find_bot(bot)(Sight(self.game, self.state, seat, self._seed, self._own_moves[seat]))

    @_worded
    def play(self, seat: int, move: Any) -> None:
        move = read_move(self.game, move)
        self._note(Played(seat, move), self._referee.play, seat, move)
        self._own_moves[seat] += 1

    @_worded
    def expire(self) -> None:
        """Passes the next mark of the clock. Where the rules give a missed turn to a bot, it plays."""
        self._note(Expired(), self._referee.expire)
        while self.prompt.stand_ins:
            seat = self.prompt.stand_ins[0]
            self.play(seat, self.hint(seat))

    @_worded
    def resign(self, seat: int) -> None:
        self._note(Resigned(seat), self._referee.resign, seat)

    @_worded
    def correct(self, correction: Any) -> None:
        correction = read_correction(self.game, correction)
        self._note(Corrected(correction), self._referee.correct, correction)

    def events(self, viewer: int | str = Onlooker.SPECTATOR) -> list[Told]:
        reader = _viewer(viewer)
        batches = [("setup", self._opening), *((phase, entries) for _, phase, entries in self._steps)]
        return [Told(e.event, phase) for phase, entries in batches for e in entries if e.reaches(reader)]

    @_worded
    def chronicle(
        self, viewer: int | str = Onlooker.SPECTATOR, language: str = "en", names: Sequence[str] = ()
    ) -> list[str]:
        """A sentence for each event that the viewer has been told."""
        voice = self.game.voice(language, self.view(viewer), names)
        return [self.game.narrate(told.event, voice) for told in self.events(viewer)]

    def explain(self, refusal: Refusal, language: str = "en", viewer: int | str = Onlooker.MASTER) -> str:
        return self.game.voice(language, self._referee.view(_viewer(viewer))).explain(refusal)

    def record(self) -> Record:
        heading = Record(
            format=RECORD_FORMAT,
            game=self.game.id,
            rules=self.game.rules_version,
            players=self.players,
            options=plain(self._options),
            content=plain(self.game.content),
            position=plain(self._position),
            seed=self._seed,
            dice=self._supplied,
        )
        moves = typed(plain([step for step, _, _ in self._steps]), tuple[Step, ...])
        return self.sealed(replace(heading, moves=moves))

    def replay(self, step: Step) -> None:
        """Takes one step of a record."""
        match step:
            case Played(seat, move):
                self.play(seat, move)
            case Expired():
                # The stand-ins' moves follow in the record, as ordinary moves.
                self._note(step, self._referee.expire)
            case Resigned(seat):
                self.resign(seat)
            case Corrected(correction):
                self.correct(correction)

    def sealed(self, record: Record) -> Record:
        """The record with the digest of its own data and of this match's events."""
        digest = opening_digest(record, self._opening)
        for step, (_, _, entries) in zip(record.moves, self._steps, strict=True):
            digest = next_digest(digest, step, entries)
        return replace(record, digest=digest)

    def _note(self, step: Step, act: Callable[..., list[Entry]], *arguments: Any) -> None:
        phase = self._referee.dice.phase
        self._steps.append((step, phase, act(*arguments)))


def _viewer(viewer: int | str) -> Viewer:
    return viewer if isinstance(viewer, int) else Onlooker(viewer)
