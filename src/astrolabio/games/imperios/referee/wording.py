"""What the referee says to the máster: how it understood the orders, and what is wrong with them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from astrolabio.engine import Onlooker, Refusal, Viewer, Voice
from astrolabio.engine.game import AnyGame
from astrolabio.forum.files import FORUM_WORDS
from astrolabio.forum.reading.lines import Line
from astrolabio.games.imperios.moves import Rolled
from astrolabio.games.imperios.referee.turn import Reading
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.text.orders.faults import Problem, Remark
from astrolabio.games.imperios.text.orders.phrasing import Phraser
from astrolabio.widgets.page import WIDGET_WORDS

REFEREE_WORDS = Path(__file__).with_name("words")

_LONGEST_QUOTE = 200


class Understood(NamedTuple):
    """One line of an empire's orders, in its clean form or else with the cause of its refusal."""

    line: Line
    clean: str = ""
    cause: str = ""
    # "brought" or "rolled", for an action that takes dice.
    dice: str = ""


def voice_for(
    game: AnyGame, language: str, state: State | None = None, viewer: Viewer = Onlooker.MASTER
) -> Voice:
    view = state and game.view(state, viewer)
    names = [empire.name for empire in state.empires] if state else ()
    return game.voice(language, view, names, (WIDGET_WORDS, FORUM_WORDS, REFEREE_WORDS))


class Spokesman:
    """It words an empire's refusals from what that empire knows, as the site does."""

    def __init__(self, game: AnyGame, language: str, state: State | None = None) -> None:
        self.voice = voice_for(game, language, state)
        seats = range(len(state.empires) if state else 0)
        self._voices = {seat: voice_for(game, language, state, seat) for seat in seats}

    def cause(self, refusal: Refusal, seat: int | None = None) -> str:
        voice = self.voice if seat is None else self._voices[seat]
        candidates = refusal.facts.get("candidates")
        hint = f" {voice.say('referee.candidates', candidates=candidates)}" if candidates else ""
        return voice.explain(refusal) + hint

    def problem(self, problem: Problem) -> str:
        where = self._where(problem.line, problem.seat) or " › ".join(problem.path)
        cause = self.cause(problem.refusal, problem.seat)
        return f"{where}: {cause}" if where else cause

    def remark(self, remark: Remark) -> str:
        text = self.voice.say(f"referee.remark.{remark.what}", number=remark.number, seats=remark.seats)
        return ": ".join(filter(None, [self._where(remark.line, remark.seat), text]))

    def quote(self, line: Line) -> str:
        return self._where(line, None)

    def understood(self, reading: Reading, seat: int) -> list[Understood]:
        return sorted(self._understood(reading, seat), key=lambda each: each.line.number)

    def _understood(self, reading: Reading, seat: int) -> Iterator[Understood]:
        phraser = Phraser(reading.names, seat, self._voices[seat])
        for statement in reading.filed:
            if statement.seat == seat:
                dice = (
                    "brought" if statement.dice else "rolled" if isinstance(statement.intent, Rolled) else ""
                )
                yield Understood(statement.line, phraser.phrase(statement.intent, statement.dice), dice=dice)
        for problem in reading.problems:
            if problem.seat == seat and problem.line is not None:
                yield Understood(problem.line, cause=self.cause(problem.refusal, seat))

    def _where(self, line: Line | None, seat: int | None) -> str:
        parts = [self.voice.say("referee.line", number=line.number)] if line else []
        parts += [] if seat is None else [self.voice.name("seat", seat)]
        if line:
            cut = "…" if len(line.written) > _LONGEST_QUOTE else ""
            parts.append(self.voice.say("referee.quoted", text=line.written[:_LONGEST_QUOTE] + cut))
        return ", ".join(parts)
