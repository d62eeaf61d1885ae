"""The diplomacy panel: offers on the table, and how the seat stands with each other empire."""

from dataclasses import dataclass

from astrolabio.engine import Refusal
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.events import AdvancesShown, Negotiated, Stage
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.rules.advances import advances_to_ask, known_advances
from astrolabio.games.imperios.rules.diplomacy import offers
from astrolabio.games.imperios.rules.diplomacy.relations import alliance_between, same_faction
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Advance, Alliance, Dossier, Offer, Pact, Sounding
from astrolabio.games.imperios.text.wording import small_print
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
    advances: list[Advance]
    advances_to_ask: list[Advance]


@dataclass(frozen=True)
class Incoming:
    offer: Offer
    accept: moves.Accept
    decline: moves.Decline
    why_not: str
    # The order that accepting would add to the seat's list, and what it must confirm first, if anything.
    transport: moves.Transport | None
    confirm: str


class Embassy:
    pacts = tuple(Pact)

    def __init__(self, page: Page[AnyMove, View], state: State) -> None:
        assert page.seat is not None
        seat, empire = page.seat, state.empires[page.seat]
        self.own = state.planets_of(seat)
        self.voice = page.voice
        standing = [] if page.outcome else state.offers
        self.incoming = [self._incoming(page, state, offer) for offer in standing if offer.receiver == seat]
        self.outgoing = [(o, moves.Withdraw(o.receiver, o.number)) for o in standing if o.sender == seat]
        answers = [told.event for told in page.latest_events(_RECENT) if told.phase == page.prompt.id]
        self.declined = [
            event.offer
            for event in answers
            if isinstance(event, Negotiated) and event.stage is Stage.DECLINED and event.offer.sender == seat
        ]
        self.showings = [event for event in answers if isinstance(event, AdvancesShown)]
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
                advances=known_advances(state, seat, other),
                advances_to_ask=advances_to_ask(state, seat, other),
            )
            for other in empire.contacts
            if not state.empires[other].out
        ]

    def small_print(self, offer: Offer) -> list[str]:
        return list(small_print(offer, self.voice))

    def _incoming(self, page: Page[AnyMove, View], state: State, offer: Offer) -> Incoming:
        why_not, transport, confirm = "", None, ""
        try:
            transport = offers.check_can_give(
                state, page.game.content, offer.receiver, offer.asks, offer.gives
            )
        except Refusal as refusal:
            why_not = self.voice.explain(refusal)
        if offer.asks.planets and set(offer.asks.planets) >= set(self.own):
            confirm = self.voice.say("screen.diplomacy.confirm_all_planets")
        elif transport and transport.levels == state.planets[transport.planet].levels:
            confirm = self.voice.say("screen.warning.last_population", planet=transport.planet)
        answers = moves.Accept(offer.sender, offer.number), moves.Decline(offer.sender, offer.number)
        return Incoming(offer, *answers, why_not, transport, confirm)
