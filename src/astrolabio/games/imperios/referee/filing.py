"""Playing what the orders say as the moves that the site would get, and noting each one that is refused."""

from collections.abc import Iterable
from dataclasses import replace

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.forum.text import fold
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.refusals import Why
from astrolabio.games.imperios.rules import setup
from astrolabio.games.imperios.state import DESIGN, State
from astrolabio.games.imperios.terms import Goods, Offer
from astrolabio.games.imperios.text.orders.faults import Fault, Problem
from astrolabio.games.imperios.text.orders.statements import Answer, Reply, Resignation, Statement

Proposal = moves.OfferAlliance | moves.OfferTrade

_REPLIES: dict[Reply, type[moves.Accept | moves.Decline | moves.Withdraw]] = {
    Reply.ACCEPT: moves.Accept,
    Reply.DECLINE: moves.Decline,
    Reply.WITHDRAW: moves.Withdraw,
}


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
            if refusal := self._refusal_of(statement):
                self.problems.append(Problem(refusal, statement.line, statement.seat))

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
            move = self._answer(seat, intent) if isinstance(intent, Answer) else self._as_agreed(seat, intent)
            self._check_name_is_free(move)
            self.game.apply(state, seat, move, self.dice, self.log)
            return replace(statement, intent=move)
        return statement

    def _choose_race(self, seat: int, race: moves.Founding) -> None:
        if seat in self.chose_a_race:
            raise Refusal(Fault.SAID_TWICE)
        setup.choose_race(self.state, self.game.content, seat, race, self.log)
        self.state.empires[seat].ready = False
        self.chose_a_race.add(seat)

    def _answer(self, seat: int, answer: Answer) -> moves.AnyMove:
        parties = (seat, answer.other) if answer.reply is Reply.WITHDRAW else (answer.other, seat)
        between = [offer for offer in self.state.offers if (offer.sender, offer.receiver) == parties]
        meant = [
            offer
            for offer in between
            if answer.number in (None, offer.number)
            and answer.alliance in (None, offer.pact is not None)
            and answer.pact in (None, offer.pact)
        ]
        if not between:
            raise Refusal(Fault.NO_OFFER_WITH, sender=parties[0], receiver=parties[1])
        if len(meant) != 1:
            raise Refusal(Fault.WHICH_OFFER, offers=meant or between)
        return _REPLIES[answer.reply](answer.other, meant[0].number)

    def _as_agreed(self, seat: int, move: moves.AnyMove) -> moves.AnyMove:
        """Where both sides write down the same deal, the second accepts the first."""
        if isinstance(move, Proposal):
            for offer in self.state.offers:
                if (offer.sender, offer.receiver) == (move.receiver, seat) and _mirrors(move, offer):
                    return moves.Accept(offer.sender, offer.number)
        return move

    def _check_name_is_free(self, move: moves.AnyMove) -> None:
        """The site lets two planets share a name, but a position knows them by nothing else."""
        if isinstance(move, moves.NamePlanet):
            others = (planet.name for index, planet in enumerate(self.state.planets) if index != move.planet)
            if fold(" ".join(move.name.split())) in map(fold, others):
                raise Refusal(Why.NAME_TAKEN, name=move.name)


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


def _mirrors(move: Proposal, offer: Offer) -> bool:
    if isinstance(move, moves.OfferAlliance):
        return offer.pact is move.pact
    return offer.pact is None and _same(move.gives, offer.asks) and _same(move.asks, offer.gives)


def _same(one: Goods, other: Goods) -> bool:
    amounts = (one.money, one.population, one.landing) == (other.money, other.population, other.landing)
    return amounts and set(one.advances) == set(other.advances) and set(one.planets) == set(other.planets)
