"""What a seat must not learn, for the conformance suite to alter."""

from astrolabio.engine import Draw, Secret
from astrolabio.games.imperios import events
from astrolabio.games.imperios.moves import Commerce
from astrolabio.games.imperios.state import DESIGN, Empire, State
from astrolabio.games.imperios.terms import Alliance, Attribute, Pact


def _a_rival(state: State, seat: int, draw: Draw) -> int | None:
    rivals = [other for other in state.living() if other != seat]
    return draw.pick(rivals) if rivals else None


def _other_orders(state: State, seat: int, draw: Draw) -> bool:
    rival = _a_rival(state, seat, draw)
    if rival is None or state.turn == DESIGN or not (own := state.planets_of(rival)):
        return False
    empire = state.empires[rival]
    empire.orders = [] if empire.orders else [Commerce(own[0])]
    return True


def _rivals_empire(state: State, seat: int, draw: Draw) -> Empire | None:
    rival = _a_rival(state, seat, draw)
    return None if rival is None else state.empires[rival]


def _more_money(state: State, seat: int, draw: Draw) -> bool:
    if empire := _rivals_empire(state, seat, draw):
        empire.money += 5
    return empire is not None


def _another_attribute(state: State, seat: int, draw: Draw) -> bool:
    if empire := _rivals_empire(state, seat, draw):
        empire.attributes[draw.pick(list(Attribute))] += 1
    return empire is not None


def _another_leader(state: State, seat: int, draw: Draw) -> bool:
    if empire := _rivals_empire(state, seat, draw):
        empire.leader += " bis"
    return empire is not None


def _another_planet(state: State, seat: int, draw: Draw) -> bool:
    """Even a planet that the seat has explored can differ from its report, since reports grow old."""
    foreign = [planet for planet in state.planets if planet.owner != seat]
    if foreign:
        planet = draw.pick(foreign)
        planet.name += " bis"
        planet.resources += 1
    return bool(foreign)


def _others_dealings(state: State, seat: int, draw: Draw) -> bool:
    """What a rival knows of the map, and whom else it is allied to."""
    others = draw.sample([other for other in state.living() if other != seat], 2)
    if not others:
        return False
    rival = state.empires[others[0]]
    rival.soundings = []
    # An order already given may rest on any report.
    if not rival.orders:
        rival.reports.pop(draw.between(0, len(state.planets) - 1), None)
    pair = (min(others), max(others))
    if len(others) == 2 and all(alliance.between != pair for alliance in state.alliances):
        state.alliances.append(Alliance(pair, Pact.CIENTIFICA, state.turn + 1))
    return True


# Only the resolution of a turn gives anything away: by its rolls, its spies and its public totals.
_RESOLUTION = (events.InitiativeRolled,)

SECRETS: tuple[Secret[State], ...] = (
    Secret("a rival's orders", _other_orders, _RESOLUTION),
    Secret("a rival's money", _more_money, (events.Fumbled, events.AllianceBroken, events.Negotiated)),
    Secret("a rival's attributes", _another_attribute, _RESOLUTION),
    Secret("the name of a rival's leader", _another_leader, ()),
    Secret("a foreign planet", _another_planet, _RESOLUTION),
    Secret("the others' dealings", _others_dealings, _RESOLUTION),
)
