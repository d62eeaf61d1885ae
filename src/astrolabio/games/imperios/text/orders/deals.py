"""Which open offer an answer means, and when two offers are one deal."""

from collections.abc import Sequence

from astrolabio.engine import Refusal
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.terms import Goods, Offer
from astrolabio.games.imperios.text.orders.faults import Fault
from astrolabio.games.imperios.text.orders.statements import Answer, Intent, Reply

Proposal = moves.OfferAlliance | moves.OfferTrade

_REPLIES: dict[Reply, type[moves.Accept | moves.Decline | moves.Withdraw]] = {
    Reply.ACCEPT: moves.Accept,
    Reply.DECLINE: moves.Decline,
    Reply.WITHDRAW: moves.Withdraw,
}


def reply_to(offer: Offer, answer: Answer) -> moves.AnyMove:
    return _REPLIES[answer.reply](answer.other, offer.number)


def answered(offers: Sequence[Offer], seat: int, answer: Answer) -> moves.AnyMove:
    parties = (seat, answer.other) if answer.reply is Reply.WITHDRAW else (answer.other, seat)
    between = [offer for offer in offers if (offer.sender, offer.receiver) == parties]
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
    return reply_to(meant[0], answer)


def agreement(offers: Sequence[Offer], seat: int, move: Intent) -> moves.Accept | None:
    """Where both sides write down the same deal, the second accepts the first."""
    if isinstance(move, Proposal):
        for offer in offers:
            if (offer.sender, offer.receiver) == (move.receiver, seat) and _mirrors(move, offer):
                return moves.Accept(offer.sender, offer.number)
    return None


def _mirrors(move: Proposal, offer: Offer) -> bool:
    if isinstance(move, moves.OfferAlliance):
        return offer.pact is move.pact
    return offer.pact is None and _same(move.gives, offer.asks) and _same(move.asks, offer.gives)


def _same(one: Goods, other: Goods) -> bool:
    amounts = (one.money, one.population, one.landing) == (other.money, other.population, other.landing)
    return amounts and set(one.advances) == set(other.advances) and set(one.planets) == set(other.planets)
