"""A whole galaxy guessed from one seat's view. Being built from the view alone, it can keep no secret."""

from astrolabio.engine import Dice, Draw
from astrolabio.games.imperios.content.catalog import Catalog
from astrolabio.games.imperios.rules.galaxy import drawing, generation, intelligence
from astrolabio.games.imperios.rules.galaxy.planets import distance, importance
from astrolabio.games.imperios.secrecy.belief import believed
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.terms import NATIVES
from astrolabio.games.imperios.view import View

# A rival is taken to have explored this far from its planets.
_EXPLORED = 6


def redeal(view: View, content: Catalog, dice: Dice) -> State:
    assert view.seat is not None
    state, draw = believed(view), dice.draw("redeal")
    content = content.as_played(view.balanced)
    for index, star in enumerate(view.planets):
        if star.report is None or star.report.survey is None:
            guess = drawing.planet_at((star.x, star.y), content, draw)
            guess.name = f"{star.x},{star.y}"
            if star.report is not None:
                guess.owner, guess.population = star.report.owner, state.planets[index].population
            state.planets[index] = guess
        planet = state.planets[index]
        # Whoever has most people there is taken to have held it first.
        settlers = [species for species in sorted(planet.population) if species != NATIVES]
        planet.first_owner = max(settlers, key=planet.population.__getitem__, default=planet.owner)
        if planet.owner is not None and state.empires[planet.owner].out:
            planet.owner = None
    unseen = [index for index, star in enumerate(view.planets) if star.report is None]
    rivals = [seat for seat in state.living() if seat != view.seat]
    for rival in rivals:
        if unseen and not state.planets_of(rival):
            _guess_home(state, rival, unseen, content, draw)
    for rival in rivals:
        _guess_colonies(state, rival, unseen)
    for rival in rivals:
        _guess_empire(state, rival, view.seat, content, draw)
    return state


def _guess_home(state: State, rival: int, unseen: list[int], content: Catalog, draw: Draw) -> None:
    """Somewhere far from everybody else."""
    owned = [planet for planet in state.planets if planet.owner is not None]
    unseen.sort(key=lambda index: min((distance(state.planets[index], other) for other in owned), default=0))
    index = draw.pick(unseen[-3:])
    unseen.remove(index)
    old = state.planets[index]
    state.planets[index] = generation.home_world(rival, (old.x, old.y), content)
    state.planets[index].name = old.name


def _guess_colonies(state: State, rival: int, unseen: list[int]) -> None:
    """As many as its public Importancia calls for."""
    own = [state.planets[index] for index in state.planets_of(rival)]
    history = state.empires[rival].importance
    missing = (history[-1] if history else 0) - sum(map(importance, own)) - min(state.turn, 4)
    while missing > 0 and unseen and own:
        index = min(unseen, key=lambda index: distance(state.planets[index], own[0]))
        unseen.remove(index)
        planet = state.planets[index]
        planet.owner = planet.first_owner = rival
        planet.population = {rival: min(planet.size, missing)}
        missing -= max(1, importance(planet))


def _guess_empire(state: State, rival: int, seat: int, content: Catalog, draw: Draw) -> None:
    empire, mine = state.empires[rival], state.empires[seat]
    if rival not in mine.dossiers:
        empire.attributes = draw.pick(content.races).attributes.by_attribute()
    sent = [offer for offer in state.offers + state.trades if offer.sender == rival]
    empire.money = draw.between(0, content.start.money + state.turn) + sum(o.gives.money for o in sent)
    empire.earlier_offers = {seat: max(offer.number for offer in sent)} if sent else {}
    empire.leader = draw.pick(content.names.leaders)
    empire.leader_age = draw.between(min(state.turn, 1), min(state.turn, 5))
    empire.contacts = [seat] if rival in mine.contacts else []
    empire.truces = [seat] if rival in mine.truces else []
    own = [state.planets[index] for index in state.planets_of(rival)]
    for index, planet in enumerate(state.planets):
        if state.turn > 1 and any(distance(planet, port) <= _EXPLORED for port in own):
            intelligence.survey(state, rival, index)
