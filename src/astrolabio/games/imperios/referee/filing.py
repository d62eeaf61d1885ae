"""Playing what the orders say as the moves that the site would get, and noting each one that is refused."""

from collections.abc import Iterable
from dataclasses import replace

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.rules import setup
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.text.orders import deals
from astrolabio.games.imperios.text.orders.faults import MOST_PROBLEMS, Fault, Problem
from astrolabio.games.imperios.text.orders.statements import Answer, Reply, Resignation, Statement


class Clerk:
    """Changes the state, and never closes the turn."""

    def __init__(self, game: Imperios, state: State, dice: Dice, log: Log) -> None:
        self.game = game
        self.state = state
        self.dice = dice
        self.log = log
        self.filed: list[Statement] = []
        self.problems: list[Problem] = []
        self.chose_a_race: set[int] = set()

    def file(self, statements: Iterable[Statement]) -> None:
        """All empires write at once, so the order of their messages must not decide what is legal."""
        stages: list[list[Statement]] = [[] for _ in range(6)]
        for statement in statements:
            stages[_stage(statement)].append(statement)
        withdrawals, proposals, *later = stages
        self._file_each(withdrawals)
        # An offer that is refused may yet be the other half of one further down.
        self._file_each([statement for statement in proposals if self._refusal_of(statement)])
        for stage in later:
            self._file_each(stage)

    def _file_each(self, statements: Iterable[Statement]) -> None:
        for statement in statements:
            if len(self.problems) < MOST_PROBLEMS and (refusal := self._refusal_of(statement)):
                self.problems.append(Problem(statement.if_illegal or refusal, statement.line, statement.seat))

    def _refusal_of(self, statement: Statement) -> Refusal | None:
        try:
            self.filed.append(self._play(statement))
        except Refusal as refusal:
            return refusal
        return None

    def _play(self, statement: Statement) -> Statement:
        """Returns it with the move that it came to."""
        state, seat, intent = self.state, statement.seat, statement.intent
        if state.outcome is not None:
            raise Refusal(EngineWhy.GAME_OVER)
        if state.empires[seat].out:
            raise Refusal(Fault.EMPIRE_IS_OUT)
        if isinstance(intent, Resignation):
            self.game.leave(state, seat, self.dice, self.log)
        elif isinstance(intent, moves.Founding) and state.turn == DESIGN:
            self._choose_race(seat, intent)
        elif not isinstance(intent, moves.Ready):
            if isinstance(intent, Answer):
                move = deals.answered(state.offers, seat, intent)
            else:
                move = (not statement.is_apart and deals.agreement(state.offers, seat, intent)) or intent
            self.game.apply(state, seat, move, self.dice, self.log)
            return replace(statement, intent=move)
        return statement

    def _choose_race(self, seat: int, race: moves.Founding) -> None:
        if seat in self.chose_a_race:
            raise Refusal(Fault.SAID_TWICE)
        setup.choose_race(self.state, self.game.content, seat, race, self.log)
        self.state.empires[seat].ready = False
        self.chose_a_race.add(seat)


def _stage(statement: Statement) -> int:
    match statement.intent:
        case Answer(reply=Reply.WITHDRAW) | moves.ShowAdvances():
            return 0
        case moves.OfferAlliance() | moves.OfferTrade():
            return 1
        case Answer():
            return 2
        case Resignation():
            return 5
        case moves.NameRace() | moves.NameLeader() | moves.NamePlanet() | moves.NameAdvance():
            return 4
    return 3
