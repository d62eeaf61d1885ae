"""What Retribution's bots understand of a post, and what they say."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from astrolabio.bots.talk import Heard, Remark, Talk, Understood
from astrolabio.engine import THREAD, Cause, Event, Sight
from astrolabio.games.retribution.bot import reasons
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.bot.talk import answers, deals
from astrolabio.games.retribution.bot.talk.hearing import TEAM_CHANNEL, Hearing
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.moves import AnyMove, Claim, GivePieces, Go, Kill, Shoot, Vote
from astrolabio.games.retribution.rules.talk import claims_left
from astrolabio.games.retribution.state import State, Statement
from astrolabio.games.retribution.text.orders.tokens import OrderContext
from astrolabio.games.retribution.view import View

# The share of the bots in a room that show their wares at nightfall.
_OUTGOING = 0.5


class RetributionTalk(Talk[AnyMove, View]):
    def understood(self, heard: Heard, context: OrderContext) -> Sequence[Understood[AnyMove]]:
        hearing, say = Hearing(heard, context), context.voice.say
        if heard.channel == THREAD:
            return _statements(hearing, context)
        if (plan := hearing.kill_plan) and plan.victims:
            return [Understood(say("understood.kill", seats=plan.victims))]
        if request := hearing.request:
            kind = "item" if request.item else "pieces" if request.pieces else "some_pieces"
            return [Understood(say(f"understood.request.{kind}", item=request.item, pieces=request.pieces))]
        return []

    def remark(self, sight: Sight[State, AnyMove, View], move: AnyMove) -> Remark[AnyMove] | None:
        mind = Mind(sight.view, catalog_of(sight.game))
        me, room = mind.me, f"room:{mind.me.room}"
        match move:
            case Vote(target) if target != me.seat:
                is_first = mind.board.votes[me.seat] is None
                opening = Cause("vote.first" if is_first else "vote.moved", seat=target)
                return Remark(THREAD, [opening, reasons.why_vote(mind, target)])
            case Kill(target):
                said = [
                    Cause("kill.proposed", seat=target),
                    reasons.why_kill(mind, target),
                    Cause("kill.open"),
                ]
                return Remark(TEAM_CHANNEL, said)
            case Shoot(target):
                return Remark(TEAM_CHANNEL, [Cause("kill.shot", seat=target), reasons.why_kill(mind, target)])
            case GivePieces(to, pieces):
                channel = TEAM_CHANNEL if to in mind.friends else room
                return Remark(channel, [Cause("trade.pooled", seat=to, pieces=pieces)])
            case Go() if (me.items or me.pieces) and mind.hunch("wares") < _OUTGOING:
                return Remark(room, deals.wares(mind))
        return None

    def reply(self, heard: Heard, context: OrderContext, told: Sequence[Event]) -> Remark[AnyMove] | None:
        mind, hearing = Mind(context.view, catalog_of(context.game)), Hearing(heard, context)
        me, team = mind.me, context.view.team
        if me.seat not in mind.board.living or heard.seat not in mind.board.living:
            return None
        is_named = me.seat in hearing.named
        if heard.channel == THREAD:
            return Remark(THREAD, answers.answer(mind, hearing)) if is_named else None
        if team and me.alien and (plan := hearing.kill_plan):
            return Remark(heard.channel, *deals.agree_on_the_kill(mind, team, plan, heard.seat))
        present = mind.friends if heard.channel == TEAM_CHANNEL else context.view.companions
        is_alone = heard.channel.startswith("aside") or len(set(present) & set(mind.board.living)) == 2
        is_for_me = is_named or is_alone
        if not is_for_me and set(hearing.named) & set(present) - {heard.seat}:
            return None
        if request := hearing.request:
            could_give = request.item in me.items if request.item else me.pieces
            is_the_last = me.seat == max(
                seat for seat in present if seat != heard.seat and seat in mind.board.living
            )
            if could_give or is_for_me or is_the_last:
                return Remark(heard.channel, *deals.trade(mind, request, heard.seat, told))
            return None
        if hearing.has("what_have_you"):
            return Remark(heard.channel, deals.wares(mind))
        if heard.channel == TEAM_CHANNEL:
            return (
                Remark(heard.channel, [Cause("kill.how")]) if is_for_me or hearing.has("question") else None
            )
        if hearing.claims and all(claim.subject != me.seat for claim in hearing.claims):
            return Remark(heard.channel, [Cause("say_it_aloud", seat=heard.seat)])
        return (
            Remark(heard.channel, answers.answer(mind, hearing))
            if is_for_me or hearing.has("question")
            else None
        )


def _statements(hearing: Hearing, context: OrderContext) -> list[Understood[AnyMove]]:
    """Each is entered once a day, and no more of them than the rules allow."""
    board, seat = hearing.board, context.seat

    def is_new(claim: Claim) -> bool:
        return Statement(board.day, seat, claim.assertion, claim.subject, claim.role) not in board.statements

    entered = [claim for claim in hearing.claims if is_new(claim)][: claims_left(board, seat)]
    return [
        Understood(
            context.voice.say(
                f"understood.{'own_role' if claim.subject == seat else claim.assertion}", **asdict(claim)
            ),
            replace(claim, posted=True) if claim in entered else None,
        )
        for claim in hearing.claims
        if claim in entered or not is_new(claim)
    ]
