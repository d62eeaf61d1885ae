"""How a roll and an action came out."""

from enum import StrEnum, auto

from astrolabio.games.imperios.terms import Advance, Value

Faces = tuple[int, int, int, int]


class Result(StrEnum):
    SUCCESS = auto()
    CRITICAL = auto()
    FAILURE = auto()
    FUMBLE = auto()
    # Neither done nor paid.
    DROPPED = auto()
    # Paid, and not done.
    LOST = auto()


# Looking up a member of an enum is slow.
_SUCCESS, _CRITICAL, _FUMBLE = Result.SUCCESS, Result.CRITICAL, Result.FUMBLE


class Modifier(Value, frozen=True):
    """Worded by the phrase `source.<source>`, or by the name of its `trait`."""

    source: str
    value: int
    trait: str = ""


class Roll(Value, frozen=True):
    """`total` is the faces plus the `modifiers`, and `difficulty` the sum of the `obstacles`."""

    faces: Faces
    modifiers: tuple[Modifier, ...]
    obstacles: tuple[Modifier, ...]
    total: int
    difficulty: int
    result: Result

    @property
    def dice(self) -> int:
        return sum(self.faces)

    @property
    def critical(self) -> bool:
        return self.result is _CRITICAL

    @property
    def success(self) -> bool:
        """A critical is one too."""
        return self.result is _SUCCESS or self.result is _CRITICAL

    @property
    def fumble(self) -> bool:
        return self.result is _FUMBLE

    @property
    def degree(self) -> int:
        return max(0, self.total - self.difficulty)


class Did(StrEnum):
    """What came of an action, or why nothing did."""

    PLANET_LOST = auto()
    NO_MONEY = auto()
    NO_POPULATION = auto()
    TARGET_OWN = auto()
    TARGET_OCCUPIED = auto()
    TARGET_EMPTY = auto()
    TARGET_FRIENDLY = auto()
    TARGET_INDEPENDENT = auto()
    TARGET_FULL = auto()
    TARGET_LOST = auto()
    DEVOURED = auto()

    EARNED = auto()
    LOST_MONEY = auto()
    FORTIFIED = auto()
    DISCOVERED = auto()
    BORN = auto()
    DIED = auto()
    PRODUCED = auto()
    RESOURCES_FELL = auto()
    HABITABILITY_FELL = auto()
    SETBACK = auto()
    LEADER_DIED = auto()
    KILLED = auto()
    EMPTIED = auto()
    SLEW_MONSTER = auto()
    SETTLED = auto()
    SALVAGED = auto()
    EXPLORED = auto()
    CONQUERED = auto()
    REPELLED = auto()
    COPIED = auto()
    SHIPPED = auto()
    NOTHING_TO_STEAL = auto()
    SABOTAGED = auto()
    ASSASSINATED = auto()
    THRONE_EMPTY = auto()
    READ_AGENDA = auto()
    READ_BIOLOGY = auto()
    MAPPED = auto()
    BETRAYED = auto()
    LEVIED = auto()
    HARDENED = auto()
    SPARED = auto()
    REVOLT = auto()


class Effect(Value, frozen=True):
    """Worded by the phrase `effect.<did>`."""

    did: Did
    amount: int = 0
    planet: int | None = None
    rival: int | None = None
    advance: Advance | None = None
