"""The diplomacy panel: offers on the table, and how the seat stands with each other empire."""

from dataclasses import dataclass

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.events import Negotiated, Stage
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.rules.diplomacy import offers
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between, same_faction
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Advance, Alliance, Dossier, Offer, Pact, Sounding
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page

_RECENT = 10


@dataclass(frozen=True)
class Relation:
    seat: int
    channel: str
    mate: bool
    alliance: Alliance | None
    pays: bool
    truce: bool
    planets: list[int]
    dossier: Dossier | None
    soundings: list[Sounding]
    advances_to_ask: list[Advance]


@dataclass(frozen=True)
class Incoming:
    offer: Offer
    accept: moves.Accept
    decline: moves.Decline
    why_not: str


class Embassy:
    pacts = tuple(Pact)

    def __init__(self, page: Page[AnyMove, View], state: State) -> None:
        assert page.seat is not None
        seat, empire = page.seat, state.empires[page.seat]
        self.own = state.planets_of(seat)
        self.incoming = []
        for offer in state.offers:
            if offer.receiver == seat:
                refusal = offers.why_not_accept(state, page.game.content, offer)
                accept, decline = (
                    moves.Accept(offer.sender, offer.number),
                    moves.Decline(offer.sender, offer.number),
                )
                self.incoming.append(
                    Incoming(offer, accept, decline, page.voice.explain(refusal) if refusal else "")
                )
        self.outgoing = [(o, moves.Withdraw(o.receiver, o.number)) for o in state.offers if o.sender == seat]
        answers = [told.event for told in page.latest_events(_RECENT) if told.phase == page.prompt.id]
        self.declined = [
            event.offer
            for event in answers
            if isinstance(event, Negotiated) and event.stage is Stage.DECLINED and event.offer.sender == seat
        ]
        self.strangers = [other for other in state.living() if other != seat and other not in empire.contacts]
        self.relations = [
            Relation(
                seat=other,
                channel=f"private:{min(seat, other)}-{max(seat, other)}",
                mate=same_faction(state, seat, other),
                alliance=alliance_between(state, seat, other),
                pays=other not in empire.stops_paying,
                truce=other in empire.truces,
                planets=state.planets_of(other),
                dossier=empire.dossiers.get(other),
                soundings=[sounding for sounding in empire.soundings if sounding.rival == other],
                advances_to_ask=offers.advances_to_ask(state, seat, other),
            )
            for other in empire.contacts
            if not state.empires[other].out
        ]
