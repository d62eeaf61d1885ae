"""Reading one message on a copy of the game, where each of its orders is tried as it is read."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from hashlib import blake2b
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.bots.parcel import GameParcel
from astrolabio.engine import Dice, Refusal
from astrolabio.engine.codec import clone
from astrolabio.engine.records.record import Brought, Played, Resigned, Step
from astrolabio.engine.runner import Runner
from astrolabio.forum.reading import votes
from astrolabio.forum.reading.orders import (
    Chatter,
    Context,
    Doubt,
    Order,
    Reading,
    Resign,
    context_of,
    orders_of,
)
from astrolabio.forum.text import first_words
from astrolabio.tables.desk.incoming.lines import Line, Meaning
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.refusals import table_voice
from astrolabio.widgets import Page, screen_of

LONGEST_MESSAGE = 10_000
# The key of a vote's line. A post has one at most.
VOTE = "vote"

_WHOLE = "whole"
_LONGEST_QUOTED = 300


class Stage(Struct, frozen=True):
    """A table as it stands, in a form that can be sent to another process."""

    game: GameParcel
    state: Any
    dice: Dice
    names: Sequence[str]
    other_names: Sequence[Sequence[str]]
    language: str
    brought_dice: bool


class Interpreter:
    """The runner that it is given never changes. Its own is how things stand after the lines so far."""

    def __init__(self, stage: Stage, runner: Runner, seat: int) -> None:
        self.stage, self.runner, self.seat = stage, runner, seat
        orders = orders_of(runner.game)
        assert orders is not None
        self.orders = orders
        self.lines: list[Line] = []
        self.steps: list[Step] = []
        # The steps that would close a phase in which several act at once. They are not taken.
        self.closing: list[Step] = []

    def read_orders(self, text: str, settled: Mapping[str, str]) -> None:
        seen: Counter[str] = Counter()
        for reading in self._readings(text):
            seen[reading.words] += 1
            key = blake2b(f"{seen[reading.words]} {reading.words}".encode(), digest_size=6).hexdigest()
            self._add(key, reading, settled)

    def read_vote(self, vote: votes.Reading, words: str, settled: Mapping[str, str]) -> None:
        reading: Reading
        if isinstance(vote, votes.Chatter):
            reading = Chatter(words)
        elif self.seat in self.runner.out:
            reading = Doubt(words, Refusal(Why.SENDER_IS_OUT))
        elif isinstance(vote, votes.Doubt):
            guesses = tuple(self._vote_for(seat) for seat in vote.candidates)
            reading = Doubt(words, vote.refusal(self.stage.names), guesses)
        else:
            reading = Order(words, self._vote_for(vote.seat if isinstance(vote, votes.Vote) else None))
        self._add(VOTE, reading, settled)
        if isinstance(vote, votes.Unvote) and self.lines[-1].meaning is Meaning.REFUSED and not settled:
            # The vote that it withdraws came in the same paste, and so was never played.
            self.lines[-1] = replace(self.lines[-1], meaning=Meaning.ORDER, why="")

    def give_up(self, text: str, settled: Mapping[str, str]) -> None:
        doubt = Doubt(first_words(text, _LONGEST_QUOTED), Refusal(Why.MESSAGE_UNREADABLE))
        self._add(_WHOLE, doubt, {key: meaning for key, meaning in settled.items() if not meaning})

    def _readings(self, text: str) -> Sequence[Reading]:
        start = first_words(text, _LONGEST_QUOTED)
        if self.seat in self.runner.out:
            return [Doubt(start, Refusal(Why.SENDER_IS_OUT))]
        if len(text) > LONGEST_MESSAGE:
            return [Doubt(start, Refusal(Why.MESSAGE_TOO_LONG, most=LONGEST_MESSAGE))]
        return self.orders.understand(text, self._context())

    def _add(self, key: str, reading: Reading, settled: Mapping[str, str]) -> None:
        if key not in settled:
            self.lines.append(self._line(key, reading))
        elif not settled[key]:
            self.lines.append(Line(key, reading.words, Meaning.DISCARDED, settled=True))
        else:
            for meant in list(self._meant_by(settled[key])):
                self.lines.append(replace(self._line(key, meant), words=reading.words, settled=True))

    def _meant_by(self, typed: str) -> Iterator[Reading]:
        meant = [one for one in self._readings(typed) if not isinstance(one, Chatter)]
        yield from meant or [Doubt(typed, Refusal(Why.TYPED_NO_ORDER, text=typed))]

    def _line(self, key: str, reading: Reading) -> Line:
        match reading:
            case Chatter(words):
                return Line(key, words, Meaning.CHATTER)
            case Doubt(words, why, guesses):
                return Line(key, words, Meaning.DOUBT, why=self._explained(why), guesses=guesses)
        try:
            self._try(self._steps_of(reading.clean))
        except Refusal as refusal:
            return Line(key, reading.words, Meaning.REFUSED, reading.clean, why=self._explained(refusal))
        return Line(key, reading.words, Meaning.ORDER, reading.clean, reading.dice)

    def _steps_of(self, clean: str) -> list[Step]:
        context, seat = self._context(), self.seat
        moves = self.orders.moves(clean, context)
        rolls = tuple(self.orders.rolls(clean, context)) if self.stage.brought_dice else ()
        steps = [Resigned(seat) if isinstance(move, Resign) else Played(seat, move, True) for move in moves]
        return [Brought(seat, rolls), *steps] if rolls else [*steps]

    def _try(self, steps: Sequence[Step]) -> None:
        """All of them or none."""
        trial = copy_of(self.runner)
        for taken, step in enumerate(steps):
            phase = trial.prompt.id
            trial.take(step)
            if trial.prompt.id != phase and len(trial.prompt.must) > 1:
                self._try(steps[:taken])
                self.closing = self.closing or list(steps[taken:])
                return
        self.runner = trial
        self.steps += steps

    def _vote_for(self, target: int | None) -> str:
        context = self._context()
        page: Page[Any, Any] = Page(
            game=context.game,
            viewer=self.seat,
            view=context.view,
            choices=context.choices,
            prompt=self.runner.prompt.seen_by(self.seat),
            outcome=self.runner.outcome,
            voice=context.voice,
            history=lambda viewer, last: (),
            names=context.names,
        )
        return self.orders.clean_form(screen_of(context.game).move_for_vote(target, page), context)

    def _context(self) -> Context[Any, Any]:
        stage = self.stage
        return context_of(
            self.runner.game,
            self.runner.state,
            self.seat,
            stage.language,
            stage.names,
            other_names=stage.other_names,
            brought_dice=stage.brought_dice,
        )

    def _explained(self, refusal: Refusal) -> str:
        is_the_desks = isinstance(refusal.code, Why)
        return (table_voice(self.stage.language) if is_the_desks else self._context().voice).explain(refusal)


def copy_of(runner: Runner) -> Runner:
    return Runner(runner.game, runner.players, clone(runner.state), deepcopy(runner.dice))
