"""All that a seat, a spectator or the máster may know. `secrecy/views.py` makes it from the state."""

from msgspec import Struct

from astrolabio.games.imperios.moves import Order, Transport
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


class Ledger(Struct, frozen=True):
    """What only an empire knows of itself. The fields are `state.Empire`'s, with pairs for dictionaries."""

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
    shown: tuple[tuple[int, tuple[Advance, ...]], ...] = ()
    earlier_offers: tuple[tuple[int, int], ...] = ()
    held_back: tuple[Transport, ...] = ()
    removed: tuple[tuple[int, Order], ...] = ()


class View(Struct, frozen=True):
    seat: int | None
    # 0 while races are designed.
    turn: int
    turn_limit: int | None
    alliances_stack: bool
    planets: tuple[Star, ...]
    empires: tuple[Standing, ...]
    # The seat's own; all of them for the máster.
    sheets: tuple[Ledger, ...]
    alliances: tuple[Alliance, ...]
    offers: tuple[Offer, ...]
    trades: tuple[Offer, ...]
    advance_lifespan: int | None = None
    # The advances of each of the others in the seat's faction.
    mates: tuple[tuple[int, tuple[Advance, ...]], ...] = ()
    balanced: bool = False

    @property
    def ledger(self) -> Ledger | None:
        return None if self.seat is None else self.sheets[0]

    @property
    def own_planets(self) -> list[int]:
        owners = [star.report.owner if star.live and star.report else None for star in self.planets]
        return [index for index, owner in enumerate(owners) if owner is not None and owner == self.seat]
