"""One match played for the checks, and the moments of it that they examine."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

import msgspec

from astrolabio.engine import Dice, Draw, Entry, Refusal, Secret, Sight
from astrolabio.engine.codec import clone, plain, typed
from astrolabio.engine.game import AnyGame
from astrolabio.engine.inputs import read_options
from astrolabio.engine.match import Match
from astrolabio.engine.records.journal import Journal, Opening
from astrolabio.engine.records.record import Expired, Played
from astrolabio.engine.registry import HEURISTIC, find_bot, load_game
from astrolabio.engine.runner import Runner

STEP_LIMIT = 100_000
MOMENTS = 24
_OPENING_MOMENTS = 3
_MOMENTS_OF_A_KIND = 2
_TWINS_PER_SECRET = 6
_REQUIRED = ("id", "name", "min_players", "max_players", "state_type", "view_type", "move_type", "event_type")
_ODD_NUMBERS = (-1, 0, 1, 2, 999)


class NonConformance(AssertionError):
    pass


def require(condition: object, failure: str) -> None:
    if not condition:
        raise NonConformance(failure)


@dataclass(frozen=True)
class Moment:
    """The state before one step of a trial's match."""

    game: AnyGame
    players: int
    state: Any
    step: int

    def runner(self, dice: Dice | None = None) -> Runner:
        """A copy of this moment to play on. Unless others are given, every copy has the same dice."""
        return Runner(self.game, self.players, clone(self.state), dice or Dice(f"moment {self.step}"))

    def with_state(self, state: Any) -> "Moment":
        return Moment(self.game, self.players, state, self.step)

    def twin(self, secret: Secret[Any], seat: int, luck: Draw) -> "Moment | None":
        """The same but for that secret, which the seat does not know. None if there is no such secret now."""
        state = clone(self.state)
        return self.with_state(state) if secret.alter(state, seat, luck) and state != self.state else None

    def sight(self, seat: int) -> Sight[Any, Any, Any]:
        return Sight(self.game, self.state, seat, "hint", self.step)

    def hint(self, seat: int) -> Any:
        return find_bot(HEURISTIC)(self.sight(seat))

    def draw(self, purpose: str) -> Draw:
        return Dice(self.step).draw(purpose)

    def __str__(self) -> str:
        return f"{self.game.id}, step {self.step} ({self.game.prompt(self.state).id})"


@dataclass(frozen=True)
class Refused:
    moment: Moment
    seat: int
    move: Any
    refusal: Refusal
    changed_the_state: bool
    rolled_dice: bool


def take(step: Played | Expired, runner: Runner) -> list[Entry]:
    return runner.play(step.seat, step.move) if isinstance(step, Played) else runner.expire()


class Trial:
    """A match of heuristic moves, with some random moves and missed deadlines to reach rarer rules."""

    def __init__(self, game: str | AnyGame, players: int, seed: int = 0, options: Any = None) -> None:
        self.game = load_game(game) if isinstance(game, str) else game
        rules = type(self.game).__name__
        for name in (*_REQUIRED, "refusals"):
            require(hasattr(self.game, name), f"{rules} has no `{name}`, which every game must set")
        require(
            hasattr(self.game, "secrets"),
            f"{rules} has no `secrets`. List each `Secret`, or write `secrets = ()` if it hides nothing",
        )
        self.players = players
        self.seed = seed
        self.options = self.game.among_bots(read_options(self.game, players, options))
        self._twins: dict[str, list[tuple[Moment, Moment, int]]] = {}

    def new_match(self) -> Match:
        return Match.new(self.game, self.players, self.seed, self.options)

    @cached_property
    def match(self) -> Match:
        return Match(self._journal)

    @cached_property
    def _journal(self) -> Journal:
        journal = Journal(self.game, Opening(self.players, self.seed, self.options))
        match = Match(journal)
        luck = Dice(self.seed).draw("trial")
        for _ in range(STEP_LIMIT):
            if match.outcome is not None:
                return journal
            require(match.prompt.must, f"{match.prompt.id} waits for nobody, and the game is not over")
            _take_a_step(match, luck)
        raise NonConformance(f"the game has not ended after {STEP_LIMIT} steps")

    @cached_property
    def steps(self) -> list[Played | Expired]:
        return [step for step, _, _ in self._journal.steps if isinstance(step, Played | Expired)]

    @property
    def prompt_ids(self) -> list[str]:
        """The prompt under which each step was taken."""
        return [prompt_id for _, prompt_id, _ in self._journal.steps]

    @cached_property
    def moments(self) -> list[Moment]:
        """The first few, and others at random."""
        return [moment for moment in self.moments_of_every_kind if moment.step in self._usual_steps]

    @cached_property
    def _usual_steps(self) -> set[int]:
        random = Dice(self.seed).draw("moments").sample(range(len(self.steps)), MOMENTS)
        return {*range(_OPENING_MOMENTS), *random}

    @cached_property
    def moments_of_every_kind(self) -> list[Moment]:
        """The usual moments, and enough others to come before every kind of move and of event."""
        wanted = set(self._usual_steps)
        found: Counter[type] = Counter()
        for number in Dice(self.seed).draw("kinds").shuffled(range(len(self.steps))):
            step, _, log = self._journal.steps[number]
            kinds = {type(getattr(step, "move", step)), *(type(entry.event) for entry in log)}
            if any(found[kind] < _MOMENTS_OF_A_KIND for kind in kinds):
                wanted.add(number)
                found.update(kinds)
        return self._moments_before(wanted)

    def _moments_before(self, step_numbers: set[int]) -> list[Moment]:
        runner, _ = Runner.open(self.game, self.players, self.options, Dice(self.seed))
        moments = []
        for number, step in enumerate(self.steps):
            if number in step_numbers:
                moments.append(Moment(self.game, self.players, clone(runner.state), number))
            take(step, runner)
        return moments

    def twins(self, secret: Secret[Any]) -> list[tuple[Moment, Moment, int]]:
        """Pairs of moments that differ in this secret alone, each with a seat that may not know it."""
        if secret.name not in self._twins:
            self._twins[secret.name] = list(islice(self._find_twins(secret), _TWINS_PER_SECRET))
        return self._twins[secret.name]

    def _find_twins(self, secret: Secret[Any]) -> Iterator[tuple[Moment, Moment, int]]:
        for moment in Dice(secret.name).draw("order").shuffled(self.moments):
            luck = moment.draw(secret.name)
            for seat in luck.sample(range(self.players), 4):
                if twin := moment.twin(secret, seat, luck):
                    yield moment, twin, seat
                    break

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

    @cached_property
    def refusals(self) -> list[Refused]:
        """Each doubtful move that was refused."""
        found = []
        for moment in self.moments:
            runner = moment.runner()
            seat = moment.draw("seat").pick(runner.prompt.must + runner.prompt.may)
            for move in self.doubtful_moves(moment):
                try:
                    runner.play(seat, move)
                except Refusal as refusal:
                    changed, rolled = runner.state != moment.state, bool(runner.dice.counts)
                    found.append(Refused(moment, seat, move, refusal, changed, rolled))
                else:
                    runner = moment.runner()
        return found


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
