"""What a bot says in the thread, and how it votes."""

from collections import Counter

from astrolabio.games.retribution.bot.evidence import KEY_POWERS, STRONG
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.moves import AnyMove, Claim, Vote
from astrolabio.games.retribution.rules.talk import claims_left
from astrolabio.games.retribution.terms import Assertion, Power

# Votes cast in one day, after which it stops changing its mind.
MOST_BALLOTS = 6
# How much better another target must look before it moves its vote.
STUBBORNNESS = 0.8
# What each vote already cast adds, and how far a hunch can go. One vote alone draws nobody.
_PER_HEAD = 0.15
_WHIM = 1.0
# With no evidence, scattered votes would leave the day to whoever votes on purpose.
_MOOD = 1.0
# How often an Alien whom a Radiólogo has found claims to be the Radiólogo himself.
_BRAZEN = 0.35


def unsaid(mind: Mind, claim: Claim) -> Claim | None:
    wanted = (mind.me.seat, claim.assertion, claim.subject)
    if any((said.speaker, said.assertion, said.subject) == wanted for said in mind.board.statements):
        return None
    return claim if claims_left(mind.board, mind.me.seat) else None


def _spoke_today(mind: Mind) -> bool:
    board = mind.board
    return any(said.speaker == mind.me.seat and said.day == board.day for said in board.statements)


def has_reported_today(mind: Mind) -> bool:
    return any(said.speaker == mind.me.seat and said.day == mind.board.day for said in mind.case.reports)


def report(mind: Mind) -> AnyMove | None:
    """The crew tells what it finds. Roles get people killed, so it gives its own only to be believed."""
    me = mind.me
    if mind.xeno:
        return None
    has_found_one = any(found.alien for found in me.findings)
    is_impersonated = any(
        seat != me.seat for seat in mind.case.claimants.get(me.dealt, ()) if seat in mind.case.lies
    )
    needs_believing = has_found_one and me.power in (Power.SIDE_RADIOLOGIST, Power.SIDE_UNDERTAKER)
    if (needs_believing or is_impersonated) and (
        own := unsaid(mind, Claim(Assertion.ROLE, me.seat, me.role))
    ):
        return own
    for found in mind.me.findings:
        claim = None
        if found.subject == mind.me.seat:
            continue
        if found.alien is not None:
            claim = Claim(Assertion.ALIEN if found.alien else Assertion.HUMAN, found.subject)
        elif mind.catalog.power_of(found.role) is Power.TRAITOR:
            claim = Claim(Assertion.ROLE, found.subject, found.role)
        if claim and unsaid(mind, claim):
            return claim
    return None


def deny(mind: Mind) -> AnyMove | None:
    """Guilty or not, it says that whoever calls it an Alien is lying."""
    denials = (Claim(Assertion.SUSPECT, accuser) for accuser in accusers(mind))
    return next(filter(None, (unsaid(mind, claim) for claim in denials)), None)


def accusers(mind: Mind) -> list[int]:
    about_me = (said for said in mind.case.reports if said.subject == mind.me.seat)
    return [
        said.speaker
        for said in about_me
        if said.assertion is Assertion.ALIEN and said.speaker in mind.strangers
    ]


def pose_as_seer(mind: Mind, victim: int) -> AnyMove | None:
    """Claims the Radiólogo's role, if it has claimed no other, and then a finding."""
    seat, seers = mind.me.seat, mind.in_play(Power.SIDE_RADIOLOGIST)
    claim = unsaid(mind, Claim(Assertion.ROLE, seat, seers[0])) if seers else None
    return claim or unsaid(mind, Claim(Assertion.ALIEN, victim))


def lie(mind: Mind) -> AnyMove | None:
    """Now and then it turns a finding on its finder, or passes for a seer."""
    board, seat = mind.board, mind.me.seat
    if not mind.xeno:
        return None
    if mind.suspicion[seat] >= STRONG and mind.hunch("brazen") < _BRAZEN:
        for accuser in accusers(mind)[:1]:
            return pose_as_seer(mind, accuser)
    if board.day < 2 or _spoke_today(mind):
        return None
    friends = [friend for friend in mind.friends if friend in board.living and friend != seat]
    whim = mind.hunch("lie")
    # Late in the game one more wrong lynching can decide it, so a frame is worth being found out.
    if whim < (0.5 if len(mind.strangers) <= 3 * (len(friends) + 1) else 0.06):
        victim = mind.prime_suspect()
        return None if victim is None else unsaid(mind, Claim(Assertion.ALIEN, victim))
    if whim > 0.75:
        unvouched = [other for other in (*friends, *mind.strangers) if -1 < mind.suspicion[other] < STRONG]
        if unvouched:
            subject = max(unvouched, key=lambda other: mind.hunch(other) + 0.3 * (other in friends))
            return unsaid(mind, Claim(Assertion.HUMAN, subject))
    return None


def vouch(mind: Mind) -> AnyMove | None:
    """Passes a comrade off as Human, unless it has reported a finding today."""
    board, seat = mind.board, mind.me.seat
    if board.votes[seat] is not None or has_reported_today(mind):
        return None
    claims = (Claim(Assertion.HUMAN, friend) for friend in mind.friends if friend != seat)
    return next((claim for claim in claims if claim.subject in board.living and unsaid(mind, claim)), None)


def accuse(mind: Mind) -> AnyMove | None:
    """Pleads a valuable role when the vote is going against it. Otherwise it may voice a suspicion."""
    board, me = mind.board, mind.me
    in_danger = board.votes.count(me.seat) * 3 >= len(board.living)
    if (
        in_danger
        and me.power in KEY_POWERS
        and (claim := unsaid(mind, Claim(Assertion.ROLE, me.seat, me.role)))
    ):
        return claim
    if board.votes[me.seat] is not None or mind.hunch("speak") * len(board.living) > 3 or _spoke_today(mind):
        return None
    appeal = _appeal(mind)
    return unsaid(mind, Claim(Assertion.SUSPECT, max(appeal, key=appeal.__getitem__))) if appeal else None


def vote(mind: Mind) -> AnyMove | None:
    board, seat = mind.board, mind.me.seat
    if board.rests(seat):
        return None
    appeal, current = _appeal(mind), board.votes[seat]
    best = max(appeal, key=appeal.__getitem__, default=seat)
    if current is None:
        return Vote(best)
    settled = sum(ballot.voter == seat for ballot in board.ballots) >= MOST_BALLOTS
    if settled or best == current or appeal.get(best, 0) < appeal.get(current, -STRONG) + STUBBORNNESS:
        return None
    return Vote(best)


def _appeal(mind: Mind) -> dict[int, float]:
    """A vote goes where the suspicion is, and where it will count."""
    board, seat = mind.board, mind.me.seat
    heads = Counter(target for voter, target in enumerate(board.votes) if voter != seat)
    appeal = {
        other: mind.case.scores[other]
        + _PER_HEAD * min(max(0, heads[other] - 1), 4)
        + _WHIM * mind.hunch(other)
        + _MOOD * mind.mood(other)
        for other in mind.strangers
    }
    for friend in mind.friends:
        # A comrade who is lost anyway is a chance to look loyal.
        if friend != seat and friend in board.living and heads[friend] * 2 >= len(board.living):
            appeal[friend] = 2 * STRONG + mind.suspicion[friend]
    return appeal
