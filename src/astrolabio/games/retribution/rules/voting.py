"""The day's vote: open in heads, secret in value."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from astrolabio.engine import Refusal
from astrolabio.games.retribution.events import (
    NobodyLynched,
    Tally,
    TieBroken,
    VoteClosed,
    Voted,
    VoteMissed,
    VotesStand,
    VoteWithdrawn,
)
from astrolabio.games.retribution.moves import Vote
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules import checks
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.rules.tuples import changed
from astrolabio.games.retribution.state import Ballot, Board, Doom, Player, RealVote, Verdict
from astrolabio.games.retribution.terms import Cause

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
    return tuple(seat for seat in board.living if board.votes[seat] is None and not board.rests(seat))


def vote(scene: Scene, player: Player, move: Vote) -> None:
    board = scene.board
    checks.by_day(board)
    checks.alive(board, move.target)
    if board.rests(player.seat):
        raise Refusal(Why.ASLEEP)
    if board.votes[player.seat] != move.target:
        _record(board, player.seat, move.target)
        scene.log.announce(Voted(player.seat, move.target))


def withdraw(scene: Scene, seat: int) -> None:
    if scene.board.votes[seat] is not None:
        _record(scene.board, seat, None)
        scene.log.announce(VoteWithdrawn(seat))


def _record(board: Board, voter: int, target: int | None) -> None:
    board.votes = changed(board.votes, voter, target)
    board.ballots = (*board.ballots[1 - BALLOTS_KEPT :], Ballot(voter, target))


def clear_vote_of(scene: Scene, dead: int) -> None:
    """The votes against the dead stand, until those who cast them change them (R1)."""
    board = scene.board
    board.votes = changed(board.votes, dead, None)
    if voters := tuple(seat for seat in board.living if board.votes[seat] == dead):
        scene.log.announce(VotesStand(dead, voters))


def lynching(scene: Scene) -> None:
    board = scene.board
    absent = yet_to_vote(board)
    votes = tuple(seat if seat in absent else target for seat, target in enumerate(board.votes))
    scene.real_votes = tuple(
        RealVote(voter, target, scene.players[voter].vote)
        for voter, target in enumerate(votes)
        if target is not None
    )
    leaders = _most_voted(scene.real_votes)
    # The dead are off the personnel list, so in a tie with one of them the living player hangs.
    lynched = next(iter(scene.state.by_personnel(leaders)), None)
    verdict = Verdict(board.day, votes, absent, lynched, board.ballots, board.excused)
    if verdict.struck:
        scene.log.announce(VoteMissed(verdict.struck))
    scene.log.announce(VoteClosed(board.day, count_heads(votes)))
    board.verdicts += (verdict,)
    board.votes, board.ballots, board.excused = (None,) * board.seats, (), ()
    if lynched is not None:
        if len(leaders) > 1:
            scene.log.seal(TieBroken(leaders, lynched))
        scene.hit.append(Doom(lynched, Cause.LYNCHING))
    elif leaders:
        scene.log.announce(NobodyLynched(leaders[0]))


def _most_voted(votes: Sequence[RealVote]) -> tuple[int, ...]:
    totals = Counter[int]()
    for vote in votes:
        totals[vote.target] += vote.value
    return tuple(seat for seat in sorted(totals) if totals[seat] == max(totals.values()))


def the_twice_absent_leave(scene: Scene) -> None:
    board = scene.board
    absent = [seat for seat in board.verdicts[-1].struck if seat in board.living]
    scene.hit += [Doom(seat, Cause.LEFT) for seat in absent if seat in board.warned]
    board.warned = tuple(sorted({*board.warned, *absent}))


def decide(votes: Sequence[T | None]) -> T | None:
    """A vote of the Bridge or of an away team, one to a head. The earliest vote breaks a tie."""
    count = Counter(vote for vote in votes if vote is not None)
    return max(count, key=count.__getitem__, default=None)
