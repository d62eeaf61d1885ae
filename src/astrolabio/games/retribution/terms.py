"""The game's vocabulary. Most values are worded by the phrase `<kind>.<value>`."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

SMALLEST_TABLE = 8
FULL_TABLE = 20
MOST_LOTS = 6

# The id of one of the content's roles.
RoleId = Annotated[str, Meta(max_length=40)]

# Vote values are counted in twelfths, which makes quarters and thirds exact.
WHOLE_VOTE = 12
HALF_VOTE = 6
QUARTER_VOTE = 3


class Power(StrEnum):
    """What a role can do. Each is named after the rulebook's role that has it."""

    CAPTAIN = auto()
    PERSONNEL_CHIEF = auto()
    SIDE_RADIOLOGIST = auto()
    PROTECTOR = auto()
    SOLDIER = auto()
    TINKERER = auto()
    MEDIC = auto()
    MECHANIC = auto()
    ACCOUNTANT = auto()
    ROLE_RADIOLOGIST = auto()
    APPRENTICE = auto()
    SIDE_UNDERTAKER = auto()
    ROLE_UNDERTAKER = auto()
    EARLY_BIRD = auto()
    SLIPPERY = auto()
    STOWAWAY = auto()
    LUCKY = auto()
    COLLECTOR = auto()
    TRAITOR = auto()
    DISMANTLER = auto()


class Gene(StrEnum):
    """An Alien role, and the heritable ability that comes with it."""

    ASSASSIN = auto()
    DESTROYER = auto()
    TECHNOPHOBE = auto()


class Side(StrEnum):
    CREW = auto()
    XENO = auto()


class Item(StrEnum):
    ROLE_SCANNER = auto()
    SHIELD = auto()
    MEDKIT = auto()
    TOOL = auto()
    BLASTER = auto()
    SIDE_SCANNER = auto()
    BOMB = auto()


class Room(StrEnum):
    BRIDGE = auto()
    LOUNGE = auto()
    STORES = auto()
    SICKBAY = auto()
    WEAPONS = auto()
    HANGAR = auto()
    ENGINES = auto()


class Door(StrEnum):
    """What the Bridge can lock or unlock."""

    WEAPONS = auto()
    ENGINES = auto()
    NEITHER = auto()


class IncidentKind(StrEnum):
    """The rulebook's *eventos*. In the code, an event is something that a viewer is told."""

    HYPERSLEEP = auto()
    MARKET = auto()
    INFECTION = auto()
    WORMHOLE = auto()
    ASTEROIDS = auto()
    DANGER = auto()
    RAIDERS = auto()


class Destination(StrEnum):
    """A planet, named after its mission, or deep space."""

    JUNKYARD = auto()
    ASTRONOMER = auto()
    AID = auto()
    VATS = auto()
    RESISTANCE = auto()
    MERCENARIES = auto()
    DEEP_SPACE = auto()


class Plan(StrEnum):
    """What an away team goes for."""

    SHALLOW = auto()
    DEEP = auto()
    DEEPEST = auto()
    SHORTCUT = auto()
    FORECAST = auto()
    ENGINE = auto()
    HULL = auto()
    BRAIN = auto()
    SCANNER = auto()
    NAMES = auto()
    BLASTERS = auto()


class Stance(StrEnum):
    """What somebody does about an incident or a mission."""

    SLEEP = auto()
    WAKE = auto()
    ENTER = auto()
    STAY_OUT = auto()
    STEADY = auto()
    ROCK = auto()
    FIRE = auto()
    MISS = auto()
    DEFEND = auto()
    HIDE = auto()
    HELP_RAIDERS = auto()
    WORK = auto()
    SABOTAGE = auto()


class Cause(StrEnum):
    LYNCHING = auto()
    MURDER = auto()
    SHOT = auto()
    INCIDENT = auto()
    LEFT = auto()


class Assertion(StrEnum):
    """The set phrases, which bots can say and understand."""

    SUSPECT = auto()
    TRUST = auto()
    ALIEN = auto()
    HUMAN = auto()
    ROLE = auto()


class Ending(StrEnum):
    ELIMINATION = auto()
    ARRIVAL = auto()
    CONTROL = auto()
    WRECK = auto()
    ROLE_LIST = auto()
    NO_SURVIVORS = auto()
