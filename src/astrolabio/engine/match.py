"""A match in memory: a whole game played from Python, with no site and no clock."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from astrolabio.engine.codec import plain
from astrolabio.engine.dice import Seed, SuppliedRoll
from astrolabio.engine.events import Onlooker, Told, Viewer
from astrolabio.engine.game import AnyGame, Sight
from astrolabio.engine.inputs import read_correction, read_move
from astrolabio.engine.progress import Outcome, Prompt
from astrolabio.engine.records.journal import Journal, Opening
from astrolabio.engine.records.record import Corrected, Expired, Played, Record, Resigned
from astrolabio.engine.refusal import Refusal
from astrolabio.engine.registry import HEURISTIC, find_bot, find_preset, load_game
from astrolabio.engine.words import plain_voice

P = ParamSpec("P")
T = TypeVar("T")


def _worded(method: Callable[Concatenate["Match", P], T]) -> Callable[Concatenate["Match", P], T]:
    """Makes a method put an English sentence into any `Refusal` that it raises."""

    @wraps(method)
    def speaking(match: "Match", /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return method(match, *args, **kwargs)
        except Refusal as refusal:
            refusal.sentence = refusal.sentence or match.explain(refusal)
            raise

    return speaking


class Match:
    """One game, with all its secrets. A viewer is a seat's number, "spectator" or "master"."""

    def __init__(self, journal: Journal) -> None:
        """Use `Match.new`."""
        self.game = journal.game
        self.players = journal.opening.players
        self._journal = journal
        self._own_moves = [0] * self.players

    @classmethod
    def new(
        cls,
        game: str | AnyGame,
        players: int | None = None,
        seed: Seed | None = None,
        options: Any = None,
        *,
        preset: str | None = None,
        pack: Traversable | str | None = None,
        position: Any = None,
        dice: Iterable[SuppliedRoll] = (),
    ) -> Self:
        """`position` is a state to start from, and `dice` are rolls made elsewhere."""
        voice = plain_voice()
        try:
            folder = Path(pack) if pack and isinstance(pack, str) else pack or None
            rules = load_game(game, folder) if isinstance(game, str) else game
            voice = rules.voice("en")
            chosen = find_preset(rules, preset) if preset else rules.presets[0]
            if preset:
                options = {**chosen.options, **plain(options or {})}
            seats = chosen.players if players is None else players
            seed = secrets.token_hex(32) if seed is None else seed
            return cls(Journal(rules, Opening(seats, seed, options, position, tuple(dice))))
        except Refusal as refusal:
            refusal.sentence = voice.explain(refusal)
            raise

    @property
    def state(self) -> Any:
        """The game's private state, which may change from one release to the next."""
        return self._journal.runner.state

    @property
    def prompt(self) -> Prompt:
        return self._journal.runner.prompt

    @property
    def outcome(self) -> Outcome | None:
        return self._journal.runner.outcome

    @property
    def waiting_for(self) -> list[int]:
        return list(self._journal.runner.prompt.must)

    @_worded
    def choices(self, seat: int) -> list[Any]:
        return list(self._journal.runner.choices(seat))

    @_worded
    def view(self, viewer: int | str = Onlooker.SPECTATOR) -> Any:
        return self._journal.runner.view(_viewer(viewer))

    @_worded
    def hint(self, seat: int, bot: str = HEURISTIC) -> Any:
        self._journal.runner.check_can_act(seat)
        return find_bot(bot)(
            Sight(self.game, self.state, seat, self._journal.opening.seed, self._own_moves[seat])
        )

    @_worded
    def play(self, seat: int, move: Any) -> None:
        self._journal.take(Played(seat, read_move(self.game, move)))
        self._own_moves[seat] += 1

    @_worded
    def expire(self) -> None:
        """Passes the next mark of the clock. Where the rules give a missed turn to a bot, it plays."""
        self._journal.take(Expired())
        while self.prompt.stand_ins:
            seat = self.prompt.stand_ins[0]
            self.play(seat, self.hint(seat))

    @_worded
    def resign(self, seat: int) -> None:
        self._journal.take(Resigned(seat))

    @_worded
    def correct(self, correction: Any) -> None:
        self._journal.take(Corrected(read_correction(self.game, correction)))

    def events(self, viewer: int | str = Onlooker.SPECTATOR) -> list[Told]:
        return self._journal.events(_viewer(viewer))

    @_worded
    def chronicle(
        self, viewer: int | str = Onlooker.SPECTATOR, language: str = "en", names: Sequence[str] = ()
    ) -> list[str]:
        """A sentence for each event that the viewer has been told."""
        voice = self.game.voice(language, self.view(viewer), names)
        return [self.game.narrate(told.event, voice) for told in self.events(viewer)]

    def explain(self, refusal: Refusal, language: str = "en", viewer: int | str = Onlooker.MASTER) -> str:
        return self.game.voice(language, self._journal.runner.view(_viewer(viewer))).explain(refusal)

    def record(self) -> Record:
        return self._journal.record()


def _viewer(viewer: int | str) -> Viewer:
    return viewer if isinstance(viewer, int) else Onlooker(viewer)
