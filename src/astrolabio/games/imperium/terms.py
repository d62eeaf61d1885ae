"""The game's own words, and the numbers that no pack changes."""

from enum import StrEnum, auto

MOST_SEATS = 4
# By number of seats. Smaller games start from none.
OPENING_POINTS = {MOST_SEATS: 1}
HAND = 5
ROW = 5
AGENTS = 2
TROOPS = 12
TROOP_STRENGTH = 2
# Levels of influence: the one that gives a point, the one that can win the alliance, and the highest.
FRIENDSHIP = 2
ALLIANCE = 4
TOP_INFLUENCE = 6
# The intrigues that a house may play in a round, and the cards that it may trash in a turn. The game's own
# content comes nowhere near it. It ends any chain of effects that a variant's checks let through.
MOST_REPEATS = 30
RANKS = ("first", "second", "third")
# How many conflicts of each level make the deck, from the top down.
CONFLICTS_BY_LEVEL = {1: 1, 2: 5, 3: 4}
ROUNDS = sum(CONFLICTS_BY_LEVEL.values())


class Phase(StrEnum):
    """Where a game can wait for somebody. Production and recall need nobody."""

    LEADERS = auto()
    DEFENCE = auto()
    TURNS = auto()
    COMBAT = auto()
    REWARDS = auto()
    OVER = auto()


class Pile(StrEnum):
    HAND = auto()
    IN_PLAY = auto()
    DISCARDS = auto()


class Ask(StrEnum):
    """What a pending effect is waiting for."""

    # For its condition to hold, or its multiplier to grow. The player is not asked.
    GAIN = auto()
    # The player may answer these, or end the turn without.
    PAY = auto()
    TRASH = auto()
    ACQUIRE = auto()
    RETREAT = auto()
    # The player must answer these.
    OPTION = auto()
    FACTION = auto()
    DRAW = auto()
    TAKE = auto()
    HEIR = auto()


class Unless(StrEnum):
    """The exception in a standing order to pass in combat."""

    # Somebody plays one. The order then lapses, and the seat is asked.
    INTRIGUE = auto()
    # The seat's own intrigues would win it one. They are then played for it.
    BETTER_REWARD = auto()


class Faction(StrEnum):
    THRONE = auto()
    GUILD = auto()
    SISTERHOOD = auto()
    NOMADS = auto()


class Icon(StrEnum):
    THRONE = auto()
    GUILD = auto()
    SISTERHOOD = auto()
    NOMADS = auto()
    COUNCIL = auto()
    CITY = auto()
    TRADE = auto()


FACTIONS = tuple(Faction)
FACTION_OF_ICON = {Icon(faction): faction for faction in FACTIONS}
