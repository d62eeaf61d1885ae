"""The galaxy as a view has it, in the shape of a state.

The screen and the bot run the real rules on it. So the costs and chances that they work out agree with the
rules, and cannot give away a secret.
"""

from astrolabio.games.imperios.moves import Hostile, action_of
from astrolabio.games.imperios.rules.actions.modifiers import resistance
from astrolabio.games.imperios.state import Empire, Planet, State
from astrolabio.games.imperios.terms import NATIVES
from astrolabio.games.imperios.view import Ledger, Standing, Star, View


def believed(view: View) -> State:
    """Reports are taken at their word. Unknown planets are empty and unknown attributes 0."""
    empires = [_stranger(standing) for standing in view.empires]
    for ledger in view.sheets:
        _fill_in(empires[ledger.seat], ledger)
    if (own := view.ledger) is not None:
        for rival, dossier in own.dossiers:
            empires[rival].attributes = dossier.attributes.by_attribute()
            empires[rival].advances = list(dossier.advances)
        for mate, advances in view.mates:
            empires[mate].advances = list(advances)
        empires[own.seat].reports = {
            index: star.report
            for index, star in enumerate(view.planets)
            if star.report and not (star.live and star.report.owner == own.seat)
        }
    return State(
        planets=[_planet(star) for star in view.planets],
        empires=empires,
        turn=view.turn,
        turn_limit=view.turn_limit,
        alliances_stack=view.alliances_stack,
        advance_lifespan=view.advance_lifespan,
        balanced=view.balanced,
        alliances=list(view.alliances),
        offers=list(view.offers),
        trades=list(view.trades),
    )


def known_resistance(state: State, seat: int, order: Hostile) -> tuple[int, int] | None:
    """The seat's latest news of the defence that this order would meet, as (turn, level)."""
    rival, empire = state.planets[order.target].owner, state.empires[seat]
    if rival is None:
        return state.turn, 0
    clues = [(s.turn, s.level) for s in empire.soundings if (s.rival, s.action) == (rival, action_of(order))]
    if rival in empire.dossiers:
        clues.append((empire.dossiers[rival].turn, resistance(state, order)))
    return max(clues, default=None)


def _planet(star: Star) -> Planet:
    planet = Planet("", star.x, star.y, 0, 0, 0, converts=star.converts)
    if (report := star.report) is None:
        return planet
    planet.owner = report.owner
    if (survey := report.survey) is not None:
        planet.name, planet.size, planet.kind = survey.name, survey.size, survey.kind
        planet.habitability, planet.resources = survey.habitability, survey.resources
        planet.traits, planet.home_of = survey.traits, survey.home_of
    if report.inhabited:
        somebody = {NATIVES if report.owner is None else report.owner: 1}
        planet.population = dict(survey.population if survey else ()) or somebody
    return planet


def _stranger(standing: Standing) -> Empire:
    return Empire(
        standing.name,
        faction=standing.faction,
        importance=list(standing.importance),
        out=standing.out,
        ready=standing.ready,
        absent_until=standing.absent_until,
    )


def _fill_in(empire: Empire, ledger: Ledger) -> None:
    empire.money, empire.attributes = ledger.money, ledger.attributes.by_attribute()
    empire.advances = list(ledger.advances)
    empire.leader, empire.reign = ledger.leader, ledger.reign
    empire.leader_age, empire.leader_alive = ledger.leader_age, ledger.leader_alive
    empire.production, empire.levies = ledger.production, dict(ledger.levies)
    empire.sabotage, empire.setbacks = dict(ledger.sabotage), list(ledger.setbacks)
    empire.contacts, empire.dossiers = list(ledger.contacts), dict(ledger.dossiers)
    empire.soundings, empire.raids = list(ledger.soundings), list(ledger.raids)
    empire.stops_paying, empire.truces = list(ledger.stops_paying), list(ledger.truces)
    empire.offers_made, empire.earlier_offers = dict(ledger.offers_made), dict(ledger.earlier_offers)
    empire.shown = {rival: list(advances) for rival, advances in ledger.shown}
    empire.held_back, empire.removed = list(ledger.held_back), list(ledger.removed)
    empire.orders, empire.last_orders, empire.missed = list(ledger.orders), ledger.last_orders, ledger.missed
