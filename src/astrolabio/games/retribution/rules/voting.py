"""The day's vote: open in heads, secret in value."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import (
    Tally,
    VoteClosed,
    Voted,
    VoteMissed,
    VotesCleared,
    VoteWithdrawn,
)
from astrolabio.games.retribution.moves import Vote
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.tuples import changed, without
from astrolabio.games.retribution.state import Ballot, Board, Doom, Player, RealVote, Verdict
from astrolabio.games.retribution.terms import Cause, Stance

T = TypeVar("T")

# The thread has every change of vote. The state keeps this many a day, so that nobody can bloat it.
BALLOTS_KEPT = 300


def count_heads(votes: Sequence[int | None]) -> tuple[Tally, ...]:
    voters: dict[int, list[int]] = {}
    for voter, target in enumerate(votes):
        if target is not None:
            voters.setdefault(target, []).append(voter)
    count = [Tally(target, tuple(seats)) for target, seats in voters.items()]
    return tuple(sorted(count, key=lambda tally: (-len(tally.voters), tally.target)))


def yet_to_vote(board: Board) -> tuple[int, ...]:
    """Those who would vote for themselves if the day closed now."""
    return tuple(
        seat
        for seat in board.living
        if board.votes[seat] is None and board.declared(seat) is not Stance.SLEEP
    )


def vote(scene: Scene, player: Player, move: Vote) -> None:
    board = scene.board
    checks.by_day(board)
    checks.alive(board, move.target)
    if board.declared(player.seat) is Stance.SLEEP:
        raise Refusal(Why.ASLEEP)
    if board.votes[player.seat] != move.target:
        _record(board, player.seat, move.target)
        if player.seat in board.excused:
            board.excused = without(board.excused, player.seat)
        scene.log.announce(Voted(player.seat, move.target))


def withdraw(scene: Scene, seat: int) -> None:
    if scene.board.votes[seat] is not None:
        _record(scene.board, seat, None)
        scene.log.announce(VoteWithdrawn(seat))


def _record(board: Board, voter: int, target: int | None) -> None:
    board.votes = changed(board.votes, voter, target)
    board.ballots = (*board.ballots[1 - BALLOTS_KEPT :], Ballot(voter, target))


def clear_votes_of(scene: Scene, dead: int) -> None:
    """Those who had voted for the dead take no strike, although with no new vote they vote for themselves."""
    board = scene.board
    voters = tuple(seat for seat in board.living if board.votes[seat] == dead)
    board.votes = tuple(None if dead in (seat, vote) else vote for seat, vote in enumerate(board.votes))
    if voters:
        board.excused += voters
        scene.log.announce(VotesCleared(voters))


def lynching(scene: Scene) -> None:
    board = scene.board
    absent = yet_to_vote(board)
    votes = tuple(seat if seat in absent else target for seat, target in enumerate(board.votes))
    scene.real_votes = tuple(
        RealVote(voter, target, scene.players[voter].vote)
        for voter, target in enumerate(votes)
        if target is not None
    )
    totals: dict[int, int] = {}
    for real in scene.real_votes:
        totals[real.target] = totals.get(real.target, 0) + real.value
    lynched = max(scene.state.by_personnel(tuple(totals)), key=totals.__getitem__, default=None)

    verdict = Verdict(board.day, votes, absent, lynched, board.ballots, board.excused)
    if verdict.struck:
        scene.log.announce(VoteMissed(verdict.struck))
    scene.log.announce(VoteClosed(board.day, count_heads(votes)))
    board.verdicts += (verdict,)
    board.votes, board.ballots, board.excused = (None,) * board.seats, (), ()
    if lynched is not None:
        scene.hit.append(Doom(lynched, Cause.LYNCHING))


def the_twice_absent_leave(scene: Scene) -> None:
    board = scene.board
    absent = [seat for seat in board.verdicts[-1].struck if seat in board.living]
    scene.hit += [Doom(seat, Cause.LEFT) for seat in absent if seat in board.warned]
    board.warned = tuple(sorted({*board.warned, *absent}))


def decide(votes: Sequence[T | None]) -> T | None:
    """A vote of the Bridge or of an away team, one to a head. The earliest vote breaks a tie."""
    count = Counter(vote for vote in votes if vote is not None)
    return max(count, key=count.__getitem__, default=None)
