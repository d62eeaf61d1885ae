"""All that a seat, a spectator or the máster may know. The one place that filters the state."""

from msgspec import Struct

from astrolabio.engine import Onlooker, Viewer
from astrolabio.games.imperios.orders import Order
from astrolabio.games.imperios.rules.intelligence import full_report
from astrolabio.games.imperios.rules.species import census
from astrolabio.games.imperios.state import Empire, Planet, State
from astrolabio.games.imperios.terms import (
    Advance,
    Alliance,
    Attribute,
    Census,
    Dossier,
    Levels,
    Offer,
    Raid,
    Report,
    Sounding,
)


class Star(Struct, frozen=True):
    """A planet on the chart. With no report, only its position is known."""

    x: int
    y: int
    report: Report | None = None
    # The report is the truth of this moment, and only then does `converts` mean anything.
    live: bool = False
    converts: bool = True


class Standing(Struct, frozen=True):
    """What everybody knows of an empire."""

    name: str
    faction: int | None
    importance: tuple[int, ...]
    out: bool
    ready: bool
    absent_until: int


class Sheet(Struct, frozen=True):
    """What only an empire knows of itself. Its fields are `state.Empire`'s, with pairs for dictionaries."""

    seat: int
    money: int
    attributes: Levels
    advances: tuple[Advance, ...]
    leader: str
    reign: int
    leader_age: int
    leader_alive: bool
    production: int
    levies: Census
    sabotage: tuple[tuple[int, int], ...]
    setbacks: tuple[Attribute, ...]
    contacts: tuple[int, ...]
    dossiers: tuple[tuple[int, Dossier], ...]
    soundings: tuple[Sounding, ...]
    raids: tuple[Raid, ...]
    stops_paying: tuple[int, ...]
    truces: tuple[int, ...]
    offers_made: tuple[tuple[int, tuple[int, ...]], ...]
    orders: tuple[Order, ...]
    last_orders: tuple[Order, ...]
    missed: int


class View(Struct, frozen=True):
    seat: int | None
    # 0 while races are designed.
    turn: int
    turn_limit: int | None
    alliances_stack: bool
    planets: tuple[Star, ...]
    empires: tuple[Standing, ...]
    # The seat's own; all of them for the máster.
    sheets: tuple[Sheet, ...]
    alliances: tuple[Alliance, ...]
    offers: tuple[Offer, ...]
    trades: tuple[Offer, ...]

    @property
    def sheet(self) -> Sheet | None:
        return None if self.seat is None else self.sheets[0]


def view(state: State, viewer: Viewer) -> View:
    seat = viewer if isinstance(viewer, int) else None
    everyone = range(len(state.empires))
    insiders = everyone if viewer is Onlooker.MASTER else () if seat is None else (seat,)
    # The fog lifts when the game is over.
    clear = viewer is Onlooker.MASTER or state.outcome is not None
    reports = {} if seat is None else state.empires[seat].reports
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
        sheets=tuple(_sheet(insider, state.empires[insider]) for insider in insiders),
        alliances=tuple(each for each in state.alliances if any(party in insiders for party in each.between)),
        offers=tuple(each for each in state.offers if each.sender in insiders or each.receiver in insiders),
        trades=tuple(each for each in state.trades if each.sender in insiders or each.receiver in insiders),
    )


def _live(planet: Planet, turn: int) -> Star:
    return Star(planet.x, planet.y, full_report(planet, turn), True, planet.converts)


def _sheet(seat: int, empire: Empire) -> Sheet:
    return Sheet(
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
    )
