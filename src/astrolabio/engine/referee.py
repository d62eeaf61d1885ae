"""One state and its dice, stepped forward. Both `Match` and the site's tables go through here."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Self

import msgspec

from astrolabio.engine.codec import clone, members, plain, typed
from astrolabio.engine.dice import Dice
from astrolabio.engine.events import Entry, Log, Viewer
from astrolabio.engine.game import AnyGame
from astrolabio.engine.progress import Outcome
from astrolabio.engine.refusal import Refusal, Why


class Referee:
    def __init__(self, game: AnyGame, players: int, state: Any, dice: Dice) -> None:
        self.game = game
        self.players = players
        self.state = state
        self.dice = dice
        self.outcome: Outcome | None = None
        self.prompt = game.prompt(state)
        dice.enter(self.prompt.id)
        self._take_stock()

    @classmethod
    def open(
        cls, game: AnyGame, players: int, options: Any, dice: Dice, position: Any = None
    ) -> tuple[Self, list[Entry]]:
        log = Log()
        state = game.setup(players, options, dice, log) if position is None else clone(position)
        return cls(game, players, state, dice), log.entries

    def can_act(self, seat: int) -> bool:
        return self.outcome is None and (seat in self.prompt.must or seat in self.prompt.may)

    def choices(self, seat: int) -> Sequence[Any]:
        if seat in self.prompt.must or seat in self.prompt.may:
            return self.game.choices(self.state, seat)
        self.check_seat(seat)
        return ()

    def view(self, viewer: Viewer) -> Any:
        if isinstance(viewer, int):
            self.check_seat(viewer)
        return self.game.view(self.state, viewer)

    def play(self, seat: int, move: Any) -> list[Entry]:
        if seat not in self.prompt.must:
            self.check_can_act(seat)
        log = Log()
        self.game.apply(self.state, seat, move, self.dice, log)
        self._take_stock()
        return log.entries

    def expire(self) -> list[Entry]:
        return self._step(self.game.expire)

    def resign(self, seat: int) -> list[Entry]:
        self.check_seat(seat)
        return self._step(self.game.leave, seat)

    def correct(self, correction: Any) -> list[Entry]:
        return self._step(self.game.correct, correction)

    def end(self, winners: Sequence[int]) -> None:
        """Ends the game without asking its rules, which may be what has failed."""
        if self.outcome is not None:
            raise Refusal(Why.GAME_OVER)
        for seat in winners:
            self.check_seat(seat)
        self._conclude(called_off(winners))

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.players:
            raise Refusal(Why.NO_SUCH_SEAT, seat=seat, last=self.players - 1)

    def check_can_act(self, seat: int) -> None:
        if not self.can_act(seat):
            self.check_seat(seat)
            raise Refusal(Why.GAME_OVER if self.outcome else Why.NOT_YOUR_TURN)

    def _step(self, rule: Callable[..., None], *arguments: Any) -> list[Entry]:
        if self.outcome is not None:
            raise Refusal(Why.GAME_OVER)
        log = Log()
        rule(self.state, *arguments, self.dice, log)
        self._take_stock()
        return log.entries

    def _take_stock(self) -> None:
        before = self.prompt
        prompt = self.prompt = self.game.prompt(self.state)
        if prompt is not before and (prompt.number != before.number or prompt.phase != before.phase):
            self.dice.enter(prompt.id)
        if (outcome := self.game.outcome(self.state)) is not None:
            self._conclude(outcome)

    def _conclude(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.prompt = msgspec.structs.replace(self.prompt, must=(), may=(), stand_ins=())


def called_off(winners: Sequence[int]) -> Outcome:
    return Outcome(tuple(sorted(set(winners))), "called_off")


def read_options(game: AnyGame, players: int, options: Any) -> Any:
    """The game's own options for that many players, from themselves, plain data or None."""
    if not game.min_players <= players <= game.max_players:
        raise Refusal(
            Why.PLAYER_COUNT, game=game.name, least=game.min_players, most=game.max_players, players=players
        )
    checked = _read({} if options is None else options, game.options_type, Why.BAD_OPTIONS)
    game.check_options(players, checked)
    return checked


def read_move(game: AnyGame, move: Any) -> Any:
    """A move of this game, from itself, plain data or JSON text."""
    return move if type(move) in move_kinds(type(game)) else _read(move, game.move_type, Why.NOT_A_MOVE)


def read_correction(game: AnyGame, correction: Any) -> Any:
    if game.correction_type is None:
        raise Refusal(Why.NOT_A_CORRECTION, cause=game.name)
    return _read(correction, game.correction_type, Why.NOT_A_CORRECTION)


def read_position(game: AnyGame, position: Any) -> Any:
    return _read(position, game.state_type, Why.BAD_POSITION)


@cache
def move_kinds(rules: type[AnyGame]) -> frozenset[type]:
    # By class, since hashing a union is slow.
    return frozenset(members(rules.move_type))


def _read(data: Any, kind: Any, why: Why) -> Any:
    try:
        return typed(msgspec.json.decode(data) if isinstance(data, str | bytes) else plain(data), kind)
    except (msgspec.DecodeError, TypeError, UnicodeError, RecursionError) as error:
        raise Refusal(why, cause=str(error)) from error
