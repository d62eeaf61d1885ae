"""Playing the waiting messages on a copy of the game, to see which can be played and in what order.

It is done in another process, which imports this file and so needs no Django.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field

from astrolabio.bots.parcel import game_in
from astrolabio.engine.records.record import Step
from astrolabio.engine.runner import Runner
from astrolabio.forum.reading import votes
from astrolabio.forum.threads.count import Players, line_of_the_vote, vote_of, words_of
from astrolabio.tables.desk.incoming.interpreter import VOTE, Interpreter, Stage
from astrolabio.tables.desk.incoming.lines import Line, Meaning, Message, Rehearsed, Understood, Wait

logger = logging.getLogger(__name__)


@dataclass
class _Ballot:
    """What a post says of its author's vote, and the earlier posts whose votes it replaces."""

    reading: votes.Reading
    words: str
    replaces: list[int] = field(default_factory=list)


def rehearse(stage: Stage, messages: Sequence[Message]) -> Rehearsed:
    ballots = _ballots(messages, Players(stage.names, stage.other_names))
    messages = [message for message in messages if not message.as_vote or message.id in ballots]
    rehearsed = _Rehearsal(stage, ballots, may_close=True).run(messages)
    if rehearsed.closing and len(rehearsed.playable) < len(rehearsed.messages):
        # The phase stays open for the messages that still wait.
        return _Rehearsal(stage, ballots, may_close=False).run(messages)
    return rehearsed


def _ballots(messages: Sequence[Message], players: Players) -> dict[int, _Ballot]:
    """By post: each player's last clear vote, and whatever looks like a vote after it."""
    ballots: dict[int, _Ballot] = {}
    standing: dict[int | None, _Ballot] = {}
    for message in reversed([one for one in messages if one.as_vote]):
        if message.seat in standing:
            standing[message.seat].replaces.append(message.id)
            continue
        reading = vote_of(message.post, players)
        is_clear = isinstance(reading, votes.Vote | votes.Unvote)
        if reading is None or (message.seat is None and not is_clear):
            continue
        if isinstance(reading, votes.Doubt | votes.Chatter):
            ballots[message.id] = _Ballot(reading, reading.line)
        else:
            ballots[message.id] = _Ballot(reading, line_of_the_vote(words_of(message.post, players)))
        if message.settled.get(VOTE, is_clear) and message.seat is not None:
            standing[message.seat] = ballots[message.id]
    return ballots


class _Rehearsal:
    def __init__(self, stage: Stage, ballots: dict[int, _Ballot], may_close: bool) -> None:
        self.stage, self.ballots, self.may_close = stage, ballots, may_close
        self.runner = Runner(game_in(stage.game), len(stage.names), stage.state, stage.dice)
        self.understood: list[Understood] = []
        self.closing: list[Step] = []
        # A seat's messages are played in order, so those after one that waits are read on a copy of its own.
        self.held: dict[int, Runner] = {}

    def run(self, messages: Sequence[Message]) -> Rehearsed:
        while len(early := self._pass(messages)) < len(messages):
            messages = early
        wait = Wait.CLOSED if self.runner.outcome else Wait.TURN
        self.understood += [Understood(message.id, wait=message.wait or wait) for message in messages]
        return Rehearsed(tuple(self.understood), tuple(self.closing))

    def _pass(self, messages: Sequence[Message]) -> list[Message]:
        """Reads those that it can, and returns those whose sender's turn has not come."""
        early: list[Message] = []
        for message in messages:
            if message.seat is None:
                self.understood.append(Understood(message.id, self._unread(message), wait=Wait.SENDER))
            elif self._can_act(message.seat) and all(other.seat != message.seat for other in early):
                self.understood.append(self._read(message, message.seat))
            else:
                early.append(message)
        return early

    def _can_act(self, seat: int) -> bool:
        """Or is out of the game, which the máster must be told."""
        runner = self.held.get(seat, self.runner)
        return runner.outcome is None and (runner.can_act(seat) or seat in runner.out)

    def _unread(self, message: Message) -> tuple[Line, ...]:
        ballot = self.ballots.get(message.id)
        return (Line(VOTE, ballot.words, Meaning.CHATTER),) if ballot else ()

    def _read(self, message: Message, seat: int) -> Understood:
        interpreter = Interpreter(self.stage, self.held.get(seat, self.runner), seat)
        ballot = self.ballots.get(message.id)
        try:
            if ballot is None:
                interpreter.read_orders(message.post.text, message.settled)
            else:
                interpreter.read_vote(ballot.reading, ballot.words, message.settled)
        except Exception:
            # One message that breaks a game's reader must not keep her from her desk.
            logger.exception("A message could not be read")
            interpreter = Interpreter(self.stage, self.held.get(seat, self.runner), seat)
            interpreter.give_up(message.post.text, message.settled)
        wait = message.wait or self._wait(interpreter)
        if wait is None:
            self.runner, self.closing = interpreter.runner, self.closing or interpreter.closing
        elif wait is not Wait.OTHER_PHASE:
            self.held[seat] = interpreter.runner
        replaces = tuple(ballot.replaces) if ballot else ()
        return Understood(message.id, tuple(interpreter.lines), tuple(interpreter.steps), wait, replaces)

    def _wait(self, interpreter: Interpreter) -> Wait | None:
        if any(line.is_open for line in interpreter.lines):
            return Wait.DOUBT
        if interpreter.seat in self.held:
            return Wait.EARLIER_MESSAGE
        return Wait.WOULD_CLOSE if interpreter.closing and not self.may_close else None
