"""One match played for the checks, and the moments of it that they examine."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from astrolabio.engine import Dice, Draw, Refusal, Sight
from astrolabio.engine.codec import clone, plain, typed
from astrolabio.engine.formats.stored import up_to_date
from astrolabio.engine.game import AnyGame
from astrolabio.engine.inputs import read_options
from astrolabio.engine.match import Match
from astrolabio.engine.records.journal import Journal
from astrolabio.engine.registry import HEURISTIC, find_bot, load_game
from astrolabio.engine.runner import Runner

STEP_LIMIT = 100_000
MOMENTS = 24
_OPENING_MOMENTS = 3
_ODD_NUMBERS = (-1, 0, 1, 2, 999)


class NonConformance(AssertionError):
    pass


def require(condition: object, failure: str) -> None:
    if not condition:
        raise NonConformance(failure)


@dataclass(frozen=True)
class Moment:
    game: AnyGame
    players: int
    state: Any
    step: int

    def runner(self) -> Runner:
        """A copy of this moment to play on. Every copy has the same dice."""
        return Runner(self.game, self.players, clone(self.state), Dice(f"moment {self.step}"))

    def with_state(self, state: Any) -> "Moment":
        return Moment(self.game, self.players, state, self.step)

    def hint(self, seat: int) -> Any:
        return find_bot(HEURISTIC)(Sight(self.game, self.state, seat, "hint", self.step))

    def draw(self, purpose: str) -> Draw:
        return Dice(self.step).draw(purpose)

    def __str__(self) -> str:
        return f"{self.game.id}, step {self.step} ({self.game.prompt(self.state).id})"


class Trial:
    """A match of heuristic moves, with some random moves and missed deadlines to reach rarer rules."""

    def __init__(self, game: str | AnyGame, players: int, seed: int = 0, options: Any = None) -> None:
        self.game = load_game(game) if isinstance(game, str) else game
        self.players = players
        self.seed = seed
        self.options = self.game.among_bots(read_options(self.game, players, options))

    def new_match(self) -> Match:
        return Match.new(self.game, self.players, self.seed, self.options)

    @cached_property
    def match(self) -> Match:
        match = self.new_match()
        luck = Dice(self.seed).draw("trial")
        for _ in range(STEP_LIMIT):
            if match.outcome is not None:
                return match
            require(match.prompt.must, f"{match.prompt.id} waits for nobody, and the game is not over")
            _take_a_step(match, luck)
        raise NonConformance(f"the game has not ended after {STEP_LIMIT} steps")

    @cached_property
    def moments(self) -> list[Moment]:
        record = self.match.record()
        steps = record.moves
        wanted = {
            *range(_OPENING_MOMENTS),
            *Dice(self.seed).draw("moments").sample(range(len(steps)), MOMENTS),
        }
        again = Journal.opening_of(self.game, record)
        moments = []
        for number, step in enumerate(steps):
            if number in wanted:
                moments.append(Moment(self.game, self.players, clone(again.runner.state), number))
            again.take(up_to_date(self.game, step, record.data_format))
        return moments

    @cached_property
    def _moves_seen(self) -> list[Any]:
        by_kind: dict[type, list[Any]] = {}
        for moment in self.moments:
            runner = moment.runner()
            for seat in range(self.players):
                for move in runner.choices(seat):
                    by_kind.setdefault(type(move), []).append(move)
        luck = Dice(self.seed).draw("moves")
        return [move for moves in by_kind.values() for move in luck.sample(moves, 12)]

    def doubtful_moves(self, moment: Moment, count: int = 16) -> Iterator[Any]:
        """Moves from other moments and seats, and the same with a wrong value. Most are illegal now."""
        luck = moment.draw("doubtful")
        for move in luck.sample(self._moves_seen, count):
            yield move
            try:
                yield typed(_bent(plain(move), luck), self.game.move_type)
            except msgspec.ValidationError:
                continue

    def refusals(self) -> Iterator[tuple[Moment, int, Any, Refusal, Runner]]:
        """Each doubtful move that was refused, with the runner that refused it."""
        for moment in self.moments:
            runner = moment.runner()
            seat = moment.draw("seat").pick(runner.prompt.must + runner.prompt.may)
            for move in self.doubtful_moves(moment):
                try:
                    runner.play(seat, move)
                except Refusal as refusal:
                    yield moment, seat, move, refusal, runner
                else:
                    runner = moment.runner()


def _take_a_step(match: Match, luck: Draw) -> None:
    seat = luck.pick(match.prompt.must)
    ticket = luck.die(200)
    if ticket == 1:
        match.expire()
    elif ticket <= 30:
        seat = luck.pick(match.prompt.must + match.prompt.may)
        if choices := match.choices(seat):
            match.play(seat, luck.pick(choices))
    else:
        match.play(seat, match.hint(seat))


def _bent(data: Any, luck: Draw) -> Any:
    """The same plain data with one value changed."""
    keys: list[Any] = []
    if isinstance(data, dict):
        keys = [key for key in data if key != "type"]
    elif isinstance(data, list):
        keys = list(range(len(data)))
    elif isinstance(data, int) and not isinstance(data, bool):
        return luck.pick(_ODD_NUMBERS)
    elif isinstance(data, str):
        return "no such thing"
    if keys:
        key = luck.pick(keys)
        data[key] = _bent(data[key], luck)
    return data
