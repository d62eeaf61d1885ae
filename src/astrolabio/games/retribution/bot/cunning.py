"""Where the search bot's habits differ from the heuristic's: the crew plays the odds, and Aliens plot."""

from collections import Counter

from msgspec.structs import replace

from astrolabio.games.retribution.bot import debate, odds
from astrolabio.games.retribution.bot.evidence import STRONG
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.moves import AnyMove, Ready, Target, Use, Vote
from astrolabio.games.retribution.terms import Item, Power

# What a vote already cast, and a point of suspicion, add to somebody's chance of being an Alien.
_PER_HEAD = 0.04
_PER_SUSPICION = 0.01


def improved(mind: Mind, move: AnyMove) -> AnyMove | None:
    """None for a vote that should stay where it is."""
    if mind.xeno:
        return _plot(mind, move) if isinstance(move, Vote) else move
    if isinstance(move, Vote) or (isinstance(move, Ready) and _may_think_again(mind)):
        return _moved(mind, by_the_odds(mind, mind.strangers)[0])
    if isinstance(move, Target) and mind.me.power is Power.STOWAWAY:
        return Target(by_the_odds(mind, mind.strangers)[0])
    is_a_scan = isinstance(move, Use) and move.item is Item.SIDE_SCANNER
    if is_a_scan or (isinstance(move, Target) and mind.me.power is Power.SIDE_RADIOLOGIST):
        return replace(move, target=_most_uncertain(mind))
    return move


def _may_think_again(mind: Mind) -> bool:
    """Others have spoken and voted since it did."""
    board, seat = mind.board, mind.me.seat
    ballots = sum(ballot.voter == seat for ballot in board.ballots)
    return not board.night and not board.rests(seat) and 0 < ballots < debate.MOST_BALLOTS


def _moved(mind: Mind, target: int) -> Vote | None:
    return None if target == mind.board.votes[mind.me.seat] else Vote(target)


def _chances(mind: Mind) -> list[float]:
    return odds.chance_of_each(odds.weigh_nests(mind.catalog, mind.board, mind.me), mind.board.seats)


def by_the_odds(mind: Mind, seats: list[int]) -> list[int]:
    """The best one for the crew to vote for comes first."""
    chances = _chances(mind)

    def appeal(seat: int) -> float:
        # Suspicion also points at the Traitor, whom the odds leave out.
        hunch = mind.suspicion[seat] + mind.hunch(seat)
        return chances[seat] + _PER_HEAD * mind.board.votes.count(seat) + _PER_SUSPICION * hunch

    return sorted(seats, key=appeal, reverse=True)


def _most_uncertain(mind: Mind) -> int:
    chances = _chances(mind)
    return min(mind.strangers, key=lambda seat: abs(chances[seat] - 0.5) + _PER_SUSPICION * mind.hunch(seat))


def _plot(mind: Mind, vote: Vote) -> AnyMove | None:
    """Before it votes, it answers a finding with another, and vouches for a comrade."""
    board, seat = mind.board, mind.me.seat
    if not mind.strangers:
        return vote
    if mind.suspicion[seat] >= STRONG:
        for accuser in debate.accusers(mind)[:1]:
            if claim := debate.pose_as_seer(mind, accuser):
                return claim
    comrades = Counter(board.votes[friend] for friend in mind.friends if friend != seat)
    victim = max(
        mind.strangers,
        key=lambda other: mind.suspicion[other] + 0.3 * board.votes.count(other) + comrades[other],
    )
    return debate.vouch(mind) or _moved(mind, victim)
