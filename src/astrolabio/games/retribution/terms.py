"""The game's vocabulary. Most values are worded by the phrase `<kind>.<value>`."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta

SMALLEST_TABLE = 8
FULL_TABLE = 20
MOST_LOTS = 6
MOST_ALIENS = 5
LONGEST_ANSWER = 500

# The id of one of the content's roles.
RoleId = Annotated[str, Meta(max_length=40)]
# Of one of its incidents, which are the rulebook's *eventos*: in the code, an event is what a viewer is told.
IncidentKind = Annotated[str, Meta(max_length=40)]
# Of one of its missions, or else `DEEP_SPACE`.
Destination = Annotated[str, Meta(max_length=40)]
DEEP_SPACE = "deep_space"
# Of what an away team can go for.
Plan = Annotated[str, Meta(max_length=40)]
# Of one of an incident's choices, or else one of the two that every mission has.
Stance = Annotated[str, Meta(max_length=40)]
WORK = "work"
SABOTAGE = "sabotage"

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
    # A variant's: its holder says what he does, and the máster what comes of it.
    BY_HAND = auto()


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


class TrialKind(StrEnum):
    """What decides an incident: the tag of one of `content/trials.py`."""

    SURE = auto()
    CONTEST = auto()
    ROLL = auto()
    HEADCOUNT = auto()
    VETO = auto()
    AUCTION = auto()
    OUTBREAK = auto()
    SWEEP = auto()
    BY_HAND = auto()


class Topic(StrEnum):
    """What a máster may have to resolve by hand."""

    INCIDENT = auto()
    MISSION = auto()
    POWER = auto()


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
