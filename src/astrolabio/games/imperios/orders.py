"""The thirteen actions. Playing one as a move adds it to the end of the seat's list.

`planet` is where it is done and paid, `production` how many production points it uses, and `species` the one
that pays first (in a bombardment, the one that is bombed first).

Where the rules run on every move they ask `type(order) is`, which is several times faster than `isinstance`.
"""

from typing import final, get_args

from astrolabio.engine import Move
from astrolabio.games.imperios.terms import Attribute, Mission


@final
class Commerce(Move, frozen=True):
    planet: int
    production: int = 0


@final
class Defend(Move, frozen=True):
    planet: int


@final
class Research(Move, frozen=True):
    planet: int
    field: Attribute
    guinea_pigs: bool = False
    # Where a critical's extra level goes, if not to `field`.
    extra_field: Attribute | None = None
    name: str = ""
    species: int | None = None
    production: int = 0


@final
class Breed(Move, frozen=True):
    planet: int
    production: int = 0


@final
class Produce(Move, frozen=True):
    planet: int


@final
class Bombard(Move, frozen=True):
    planet: int
    target: int
    boost: bool = False
    species: int | None = None
    production: int = 0


@final
class Colonize(Move, frozen=True):
    planet: int
    target: int
    species: int | None = None
    production: int = 0


@final
class Spy(Move, frozen=True):
    planet: int
    target: int
    missions: tuple[Mission, ...]
    boost: bool = False
    production: int = 0


@final
class Explore(Move, frozen=True):
    planet: int
    target: int


@final
class Invade(Move, frozen=True):
    planet: int
    target: int
    troops: int = 1
    # How many of the troops are last turn's levies rather than the planet's people.
    levies: int = 0
    species: int | None = None
    production: int = 0


@final
class Transport(Move, frozen=True):
    planet: int
    target: int
    levels: int = 1
    species: int | None = None


@final
class Levy(Move, frozen=True):
    planets: tuple[int, ...]
    species: int | None = None
    production: int = 0


@final
class Oppress(Move, frozen=True):
    planets: tuple[int, ...]
    # The planet that pays each of the two levels.
    paying: tuple[int, ...]
    species: int | None = None
    production: int = 0


Internal = Commerce | Defend | Research | Breed | Produce
External = Bombard | Colonize | Spy | Explore | Invade | Transport
Global = Levy | Oppress
Order = Internal | External | Global
Automatic = Defend | Produce | Explore | Transport
Rolled = Commerce | Research | Breed | Bombard | Colonize | Spy | Invade | Levy | Oppress
Hostile = Bombard | Spy | Invade

ACTIONS: dict[type[Order], str] = {kind: kind.__name__.lower() for kind in get_args(Order)}


def action_of(order: Order) -> str:
    return ACTIONS[type(order)]


def planets_of(order: Order) -> tuple[int, ...]:
    """The empire's own planets that the order is made from."""
    return order.planets if type(order) is Levy or type(order) is Oppress else (order.planet,)
