"""The one place that filters the state, down to what a seat, a spectator or the máster may know."""

from astrolabio.engine import Onlooker, Viewer
from astrolabio.games.imperios.rules.diplomacy.relations import faction_mates
from astrolabio.games.imperios.rules.galaxy.intelligence import full_report
from astrolabio.games.imperios.rules.galaxy.species import census
from astrolabio.games.imperios.state import Empire, Planet, State
from astrolabio.games.imperios.terms import Levels
from astrolabio.games.imperios.view import Ledger, Standing, Star, View


def view(state: State, viewer: Viewer) -> View:
    seat = viewer if isinstance(viewer, int) else None
    everyone = range(len(state.empires))
    insiders = everyone if viewer is Onlooker.MASTER else () if seat is None else (seat,)
    # The fog lifts when the game is over.
    clear = viewer is Onlooker.MASTER or state.outcome is not None
    reports = {} if seat is None else state.empires[seat].reports
    mates = () if seat is None else faction_mates(state, seat)
    return View(
        seat=seat,
        turn=state.turn,
        turn_limit=state.turn_limit,
        alliances_stack=state.alliances_stack,
        planets=tuple(
            _live(planet, state.turn)
            if clear or planet.owner in insiders
            else Star(planet.x, planet.y, reports.get(index))
            for index, planet in enumerate(state.planets)
        ),
        empires=tuple(
            Standing(e.name, e.faction, tuple(e.importance), e.out, e.ready, e.absent_until)
            for e in state.empires
        ),
        sheets=tuple(_ledger(insider, state.empires[insider]) for insider in insiders),
        alliances=tuple(each for each in state.alliances if any(party in insiders for party in each.between)),
        offers=tuple(each for each in state.offers if each.sender in insiders or each.receiver in insiders),
        trades=tuple(each for each in state.trades if each.sender in insiders or each.receiver in insiders),
        advance_lifespan=state.advance_lifespan,
        balanced=state.balanced,
        mates=tuple((mate, tuple(state.empires[mate].advances)) for mate in mates),
    )


def _live(planet: Planet, turn: int) -> Star:
    return Star(planet.x, planet.y, full_report(planet, turn), True, planet.converts)


def _ledger(seat: int, empire: Empire) -> Ledger:
    return Ledger(
        seat=seat,
        money=empire.money,
        attributes=Levels.of(empire.attributes),
        advances=tuple(empire.advances),
        leader=empire.leader,
        reign=empire.reign,
        leader_age=empire.leader_age,
        leader_alive=empire.leader_alive,
        production=empire.production,
        levies=census(empire.levies),
        sabotage=tuple(sorted(empire.sabotage.items())),
        setbacks=tuple(empire.setbacks),
        contacts=tuple(empire.contacts),
        dossiers=tuple(sorted(empire.dossiers.items())),
        soundings=tuple(empire.soundings),
        raids=tuple(empire.raids),
        stops_paying=tuple(empire.stops_paying),
        truces=tuple(empire.truces),
        offers_made=tuple(sorted(empire.offers_made.items())),
        orders=tuple(empire.orders),
        last_orders=empire.last_orders,
        missed=empire.missed,
        shown=tuple((rival, tuple(advances)) for rival, advances in sorted(empire.shown.items())),
        earlier_offers=tuple(sorted(empire.earlier_offers.items())),
        held_back=tuple(empire.held_back),
        removed=tuple(empire.removed),
    )
