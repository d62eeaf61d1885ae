"""What a bot agrees to in private: tonight's kill with a comrade, and trades with a roommate."""

from collections.abc import Sequence

from astrolabio.engine import Cause, Event
from astrolabio.games.retribution.bot import reasons
from astrolabio.games.retribution.bot.evidence import STRONG
from astrolabio.games.retribution.bot.mind import Mind
from astrolabio.games.retribution.bot.talk.hearing import KillPlan, Request
from astrolabio.games.retribution.events import Gave
from astrolabio.games.retribution.moves import AnyMove, GiveItem, GivePieces, Kill, OrderKind, Withdraw
from astrolabio.games.retribution.rules.aliens import murder
from astrolabio.games.retribution.state import Team

Deal = tuple[list[Cause], AnyMove | None]

# How many pieces' worth it gives for nothing to somebody that it trusts, and to a stranger.
_TO_THE_TRUSTED = 6
_TO_A_STRANGER = 2
_TRUSTED = -1.0


def agree_on_the_kill(mind: Mind, team: Team, plan: KillPlan, speaker: int) -> Deal:
    """The person has the last word."""
    if len(plan.victims) > 1:
        victim = mind.pillar(plan.victims)
    elif plan.victims:
        victim = plan.victims[0]
    elif plan.spares_everybody:
        return [Cause("kill.none")], Withdraw(OrderKind.KILL)
    elif team.kill and team.kill.target not in plan.spared:
        victim = team.kill.target
    else:
        victim = mind.pillar(seat for seat in mind.strangers if seat not in plan.spared)
    if victim is None:
        return [Cause("kill.none")], Withdraw(OrderKind.KILL)
    killer = _killer(mind, team, plan, speaker)
    who = Cause("kill.by_me") if killer == mind.me.seat else Cause("kill.by", seat=killer)
    if victim in plan.victims:
        said = [Cause("kill.agreed", seat=victim), who]
    else:
        said = [Cause("kill.stands", seat=victim), reasons.why_kill(mind, victim), who]
    return said, Kill(victim, None if killer == mind.me.seat else killer)


def _killer(mind: Mind, team: Team, plan: KillPlan, speaker: int) -> int:
    """Whoever was asked to, or was going to, if they can."""
    me = mind.me
    aliens = [one.seat for one in mind.view.comrades if one.strain and one.seat in mind.board.living]
    able = [
        seat
        for seat in aliens
        if not murder.is_shooting(team, seat) and (seat != me.seat or me.vote >= murder.price(team))
    ]
    wanted = (
        me.seat if plan.by_the_listener else plan.killer,
        team.kill and team.kill.killer,
        me.seat,
        speaker,
    )
    return next((seat for seat in (*wanted, *able) if isinstance(seat, int) and seat in able), me.seat)


def trade(mind: Mind, request: Request, partner: int, told: Sequence[Event]) -> Deal:
    """It gives up to what it has been given, and a little on trust. For more, it names its price."""
    me, suspicion = mind.me, mind.case.scores[partner]
    credit = _balance(mind, partner, told)
    if partner in mind.friends:
        credit = me.pieces + max(mind.catalog.prices.values())
    elif suspicion < STRONG:
        credit += _TO_THE_TRUSTED if suspicion < _TRUSTED else _TO_A_STRANGER
    elif credit <= 0:
        return [Cause("trade.distrust", seat=partner), reasons.why_vote(mind, partner)], None
    if request.item:
        if request.item not in me.items:
            return [Cause("trade.lacks", item=request.item)], None
        if (price := mind.catalog.prices[request.item] - credit) > 0:
            return [Cause("trade.price", item=request.item, pieces=price)], None
        return [Cause("trade.item", item=request.item, seat=partner)], GiveItem(partner, request.item)
    pieces = min(request.pieces or me.pieces, me.pieces, credit)
    if pieces <= 0:
        return [Cause("trade.enough" if me.pieces else "trade.no_pieces", seat=partner)], None
    return [Cause("trade.pieces", pieces=pieces, seat=partner)], GivePieces(partner, pieces)


def _balance(mind: Mind, partner: int, told: Sequence[Event]) -> int:
    seat, prices = mind.me.seat, mind.catalog.prices
    gifts = (event for event in told if isinstance(event, Gave) and {event.seat, event.to} == {seat, partner})
    return sum(
        (prices[gift.item] if gift.item else gift.pieces) * (1 if gift.to == seat else -1) for gift in gifts
    )


def wares(mind: Mind) -> list[Cause]:
    me = mind.me
    items = [Cause("wares.items", items=me.items)] if me.items else []
    pieces = [Cause("wares.pieces", pieces=me.pieces)] if me.pieces else []
    return [*items, *pieces, Cause("wares.offer")] if items or pieces else [Cause("wares.nothing")]
