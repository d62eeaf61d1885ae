"""Why a bot does what it does, for what it says at the table and for a hint."""

from astrolabio.engine import Cause
from astrolabio.engine.codec import tag_of
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.bot.evidence import KEY_POWERS, Clue
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.terms import Assertion

# A clue that weighs less is not worth bringing up.
_TELLING = 0.3
_A_CROWD = 2


def best_clue(mind: Mind, seat: int, against: bool = True) -> Clue | None:
    sign = 1 if against else -1
    telling = [clue for clue in mind.case.cases[seat] if sign * clue.weight >= _TELLING]
    return max(telling, key=lambda clue: sign * clue.weight, default=None)


def ground_for(clue: Clue, seat: int) -> Cause:
    return Cause(f"ground.{clue.ground}", seat=seat, other=clue.other)


def why_vote(mind: Mind, seat: int) -> Cause:
    if clue := best_clue(mind, seat):
        return ground_for(clue, seat)
    others = sum(vote == seat for voter, vote in enumerate(mind.board.votes) if voter != mind.me.seat)
    return Cause("ground.crowd" if others >= _A_CROWD else "ground.hunch", seat=seat)


def why_kill(mind: Mind, seat: int) -> Cause:
    role = mind.roles.get(seat)
    if mind.catalog.power_of(role) in KEY_POWERS:
        return Cause("prey.role", seat=seat, role=role)
    if mind.reports[seat]:
        return Cause("prey.reports", seat=seat)
    return Cause("prey.trusted" if mind.suspicion[seat] < -1 else "prey.quiet", seat=seat)


def reason_for(mind: Mind, move: moves.AnyMove) -> Cause:
    """Worded by the phrase `hint.<code>`."""
    match move:
        case moves.Vote(target) if target in mind.friends:
            return Cause("vote.lost_cause", seat=target)
        case moves.Vote(target):
            return why_vote(mind, target)
        case moves.Kill(target) | moves.Shoot(target):
            return why_kill(mind, target)
        case moves.Claim(Assertion.SUSPECT, subject):
            return why_vote(mind, subject)
        case moves.Claim(assertion):
            return Cause(
                "claim.cover"
                if mind.xeno
                else "claim.role"
                if assertion is Assertion.ROLE
                else "claim.finding"
            )
        case moves.Go(room):
            return Cause("go", room=room)
        case moves.Craft(item) | moves.Use(item):
            return Cause("item", item=item)
        case moves.Target():
            return Cause(f"target.{mind.me.power}")
    return Cause(f"move.{tag_of(move)}")
