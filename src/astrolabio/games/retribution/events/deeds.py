"""Secret deeds. Each names who did it, so that together they tell the full story at the end."""

from enum import StrEnum, auto

from astrolabio.engine import Event
from astrolabio.games.retribution.state import RealVote
from astrolabio.games.retribution.terms import (
    Gene,
    Power,
    RoleId,
    Side,
)


class Dealt(Event, frozen=True):
    seat: int
    role: RoleId
    strain: Gene | None = None
    power: Power | None = None

    @property
    def phrase(self) -> str:
        kind = "alien" if self.strain else "traitor" if self.power is Power.TRAITOR else "human"
        return f"event.dealt.{kind}"


class TeamMet(Event, frozen=True):
    members: tuple[int, ...]


class VoteChanged(Event, frozen=True):
    seat: int
    change: int
    vote: int

    @property
    def phrase(self) -> str:
        return f"event.vote_changed.{'down' if self.change < 0 else 'up'}"


class Obstacle(StrEnum):
    BLOCKED = auto()
    VOTE = auto()
    NO_BLASTER = auto()
    TARGET_DEAD = auto()
    TEAMMATE = auto()


class PowerFailed(Event, frozen=True):
    seat: int
    obstacle: Obstacle

    @property
    def phrase(self) -> str:
        return f"event.power_failed.{self.obstacle}"


class SideSeen(Event, frozen=True):
    seat: int
    subject: int
    alien: bool

    @property
    def phrase(self) -> str:
        return f"event.side_seen.{'alien' if self.alien else 'human'}"


class RoleSeen(Event, frozen=True):
    seat: int
    subject: int
    role: RoleId


class Targeted(Event, frozen=True):
    seat: int
    role: RoleId
    target: int
    power: Power | None = None

    @property
    def phrase(self) -> str:
        return f"event.targeted.{self.power}"


class Reordered(Event, frozen=True):
    seat: int
    order: tuple[int, ...]


class Inherited(Event, frozen=True):
    seat: int
    role: RoleId
    power: Power | None = None

    @property
    def phrase(self) -> str:
        return f"event.inherited.{'hunt' if self.power is Power.TRAITOR else 'role'}"


class Audited(Event, frozen=True):
    seat: int
    votes: tuple[RealVote, ...]


class LuckSpent(Event, frozen=True):
    seat: int
    side: Side


class Weapon(StrEnum):
    CLAWS = auto()
    DISPARO = auto()
    HUNT = auto()
    DYING_SHOT = auto()


class Attacked(Event, frozen=True):
    seat: int
    target: int
    weapon: Weapon
    role: RoleId | None = None

    @property
    def phrase(self) -> str:
        return f"event.attacked.{self.weapon}"


class Survived(Event, frozen=True):
    seat: int


class Sheltered(Event, frozen=True):
    seat: int


class Doomed(Event, frozen=True):
    seat: int


class GeneUsed(Event, frozen=True):
    seat: int
    gene: Gene

    @property
    def phrase(self) -> str:
        return f"event.gene_used.{self.gene}"


class GenesGained(Event, frozen=True):
    seat: int
    genes: tuple[Gene, ...]


class TraitorJoined(Event, frozen=True):
    seat: int
    members: tuple[int, ...]


class ListUnlocked(Event, frozen=True):
    pass


class ListTried(Event, frozen=True):
    seat: int
    right: bool

    @property
    def phrase(self) -> str:
        return f"event.list_tried.{'right' if self.right else 'wrong'}"


class Gamble(StrEnum):
    HEAVY_DAMAGE = auto()
    SABOTAGE = auto()
    DISCOVERY = auto()
    GUNNERY = auto()
    MEDKIT = auto()


class Rolled(Event, frozen=True):
    """A d100, which succeeds at `chance` or under."""

    seat: int
    gamble: Gamble
    roll: int
    chance: int


class TieBroken(Event, frozen=True):
    tied: tuple[int, ...]
    lynched: int
