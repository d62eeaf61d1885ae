"""The rules that release 1 got wrong, and how to recognise a step of its records that went through one."""

from astrolabio.engine import Erratum, Replayed
from astrolabio.engine.records.record import Played
from astrolabio.games.imperios.events import ActionResolved, Negotiated, Rebellion, SpiesDefected, Stage
from astrolabio.games.imperios.moves import Accept, OfferTrade, Research
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import Attribute, Did, Offer


def _moves_people_by_trade(step: Replayed[State]) -> bool:
    """R19. Acceptance now writes the Transport, and an offer reserves it, or else is refused or lapses."""
    for event in step.events:
        if isinstance(event, Negotiated) and event.offer.moves_people:
            early = event.stage is Stage.LAPSED and event.offer.turn >= step.after.turn - 1
            if event.stage is Stage.ACCEPTED or (early and _could_be_paid(event.offer, step.after)):
                return True
    if step.refusal is None or not isinstance(step.step, Played):
        return False
    move, seat = step.move, step.step.seat
    if isinstance(move, OfferTrade) and (move.gives.population or move.asks.population):
        return True
    answered = (move.sender, seat, move.number) if isinstance(move, Accept) else None
    return any(
        offer.moves_people
        and (offer.sender == seat or (offer.sender, offer.receiver, offer.number) == answered)
        for offer in step.before.offers
    )


def _could_be_paid(offer: Offer, state: State) -> bool:
    """If not, the offer lapsed in release 1 too."""
    sender = state.empires[offer.sender]
    planets = all(state.planets[planet].owner == offer.sender for planet in offer.gives.planets)
    return (
        planets
        and offer.gives.money <= sender.money
        and not (sender.out or state.empires[offer.receiver].out)
    )


def _researches_after_a_windfall(step: Replayed[State]) -> bool:
    """R11. Levels that were copied, found or won by levies earlier in the turn raised the difficulty."""
    windfalls: set[tuple[int | None, Attribute]] = set()
    for event in step.events:
        if isinstance(event, ActionResolved) and isinstance(event.order, Research):
            if event.roll and (event.empire, event.order.field) in windfalls:
                return True
        elif isinstance(event, ActionResolved | SpiesDefected):
            seat = event.empire if isinstance(event, ActionResolved) else event.to
            for effect in event.effects:
                windfalls.update((seat, field) for field in (effect.advance.fields if effect.advance else ()))
                if effect.did is Did.HARDENED:
                    windfalls.add((seat, Attribute.COMBATE))
    return False


def _rebels_on_resettled_ground(step: Replayed[State]) -> bool:
    """R17. A planet went back to its first owner ever, although it had stood empty since."""
    for event in step.events:
        if isinstance(event, Rebellion) and not event.roll.success:
            planet, combate = step.after.planets[event.planet], event.roll.total - event.roll.dice
            if planet.ruins_of not in (None, planet.first_owner) and (
                event.lost or (planet.ruins_of != event.to and planet.levels > max(0, combate))
            ):
                return True
    return False


ERRATA = (
    Erratum("traded_population", 2, _moves_people_by_trade),
    Erratum("research_difficulty", 2, _researches_after_a_windfall),
    Erratum("rebel_heir", 2, _rebels_on_resettled_ground),
)
