"""Runs a game's rules on one state, a step at a time. Both `Match` and the site's tables play through it."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec.structs import replace

from astrolabio.engine.codec import clone
from astrolabio.engine.dice import Dice
from astrolabio.engine.events import Entry, Log, Viewer
from astrolabio.engine.game import AnyGame
from astrolabio.engine.progress import Outcome, called_off
from astrolabio.engine.records.record import (
    Brought,
    Corrected,
    Ended,
    Expired,
    Played,
    Replaced,
    Resigned,
    Step,
)
from astrolabio.engine.refusal import Refusal, Why


class Runner:
    """A state with its dice. Each step changes the state in place, and returns the events that it caused."""

    def __init__(self, game: AnyGame, players: int, state: Any, dice: Dice) -> None:
        self.game = game
        self.players = players
        self.state = state
        self.dice = dice
        self.outcome: Outcome | None = None
        self._take_stock()

    @classmethod
    def open(
        cls, game: AnyGame, players: int, options: Any, dice: Dice, position: Any = None
    ) -> tuple[Self, list[Entry]]:
        log = Log()
        state = game.setup(players, options, dice, log) if position is None else clone(position)
        return cls(game, players, state, dice), log.entries

    @property
    def out(self) -> frozenset[int]:
        return frozenset(seat for seat in range(self.players) if self.game.is_out(self.state, seat))

    def can_act(self, seat: int) -> bool:
        return seat in self.prompt.must or seat in self.prompt.may

    def choices(self, seat: int) -> Sequence[Any]:
        if self.can_act(seat):
            return self.game.choices(self.state, seat)
        self.check_seat(seat)
        return ()

    def view(self, viewer: Viewer) -> Any:
        if isinstance(viewer, int):
            self.check_seat(viewer)
        return self.game.view(self.state, viewer)

    def play(self, seat: int, move: Any) -> list[Entry]:
        self.check_can_act(seat)
        log = Log()
        self.game.apply(self.state, seat, move, self.dice, log)
        return self._end_step(log)

    def expire(self) -> list[Entry]:
        log = self._begin_step()
        self.game.expire(self.state, self.dice, log)
        return self._end_step(log)

    def resign(self, seat: int) -> list[Entry]:
        self.check_seat(seat)
        log = self._begin_step()
        self.game.leave(self.state, seat, self.dice, log)
        return self._end_step(log)

    def correct(self, correction: Any) -> list[Entry]:
        log = self._begin_step()
        self.game.correct(self.state, correction, self.dice, log)
        return self._end_step(log)

    def replace_player(self, seat: int) -> list[Entry]:
        self.check_seat(seat)
        log = self._begin_step()
        self.game.replace_player(self.state, seat)
        return self._end_step(log)

    def take(self, step: Step) -> list[Entry]:
        """A step whose move or correction is of the game's own type. A rewind is left to the caller."""
        match step:
            case Played():
                return self.play(step.seat, step.move)
            case Expired():
                return self.expire()
            case Resigned():
                return self.resign(step.seat)
            case Replaced():
                return self.replace_player(step.seat)
            case Corrected():
                return self.correct(step.correction)
            case Ended():
                self.end(step.winners)
            case Brought():
                self.dice.supply(step.rolls)
        return []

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

    def _begin_step(self) -> Log:
        if self.outcome is not None:
            raise Refusal(Why.GAME_OVER)
        return Log()

    def _end_step(self, log: Log) -> list[Entry]:
        self._take_stock()
        return log.entries

    def _take_stock(self) -> None:
        self.prompt = self.game.prompt(self.state)
        self.dice.enter(self.prompt.id)
        if (outcome := self.game.outcome(self.state)) is not None:
            self._conclude(outcome)

    def _conclude(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.prompt = replace(self.prompt, must=(), may=(), stand_ins=())
