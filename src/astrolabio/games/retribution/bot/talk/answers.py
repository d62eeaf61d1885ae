"""What a bot answers to somebody who speaks to it. Both sides argue from `Mind.case`, and sound alike."""

from astrolabio.engine import Cause
from astrolabio.games.retribution.bot import reasons
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.bot.talk.hearing import Hearing
from astrolabio.games.retribution.terms import Assertion
from astrolabio.games.retribution.text.orders.vocabulary import Kind


def answer(mind: Mind, hearing: Hearing) -> list[Cause]:
    me, speaker = mind.me, hearing.heard.seat
    about_me = {claim.assertion for claim in hearing.claims if claim.subject == me.seat}
    others = [seat for seat in hearing.named if seat not in (me.seat, speaker) and seat in mind.board.living]
    is_voted = hearing.has("vote") and mind.board.votes[speaker] == me.seat and not hearing.has("question")
    if Assertion.ALIEN in about_me:
        return [Cause("deny.report", seat=speaker)]
    if Assertion.SUSPECT in about_me or is_voted:
        return [Cause("deny.suspicion", seat=speaker), *_position(mind)]
    if about_me & {Assertion.HUMAN, Assertion.TRUST}:
        return [Cause("thanks", seat=speaker)]
    if hearing.has("of_role", "who_are_you") or about_me or any(t.values(Kind.ROLE) for t in hearing.tokens):
        claimed = [role for role, seats in mind.case.claimants.items() if me.seat in seats]
        return [Cause("role.said", role=claimed[0]) if claimed else Cause("role.kept", seat=speaker)]
    if hearing.has("where") and me.room:
        return [Cause("room", room=me.room)]
    if others:
        return _opinion(mind, others[0])
    if hearing.has("question") and any(token.values(Kind.SIDE) for token in hearing.tokens):
        return [Cause("human", seat=speaker), *_position(mind)]
    return _position(mind) or [Cause("no_idea", seat=speaker)]


def _position(mind: Mind) -> list[Cause]:
    """Whom it is voting for or would vote for, and why."""
    target = mind.board.votes[mind.me.seat]
    if target is not None and target != mind.me.seat:
        return [Cause("vote.stands", seat=target), reasons.why_vote(mind, target)]
    target = max(mind.strangers, key=mind.case.scores.__getitem__, default=None)
    clue = None if target is None else reasons.best_clue(mind, target)
    return (
        [Cause("suspect", seat=target), reasons.ground_for(clue, target)]
        if clue and target is not None
        else []
    )


def _opinion(mind: Mind, seat: int) -> list[Cause]:
    if mind.board.votes[mind.me.seat] == seat:
        return _position(mind)
    looks_bad = mind.case.scores[seat] > 0
    if clue := reasons.best_clue(mind, seat, against=looks_bad):
        return [Cause("suspect" if looks_bad else "trust", seat=seat), reasons.ground_for(clue, seat)]
    return [Cause("no_case", seat=seat)]
