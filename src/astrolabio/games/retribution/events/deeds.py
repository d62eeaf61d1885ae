"""What is done in secret. Each names who did it, so that together they tell the full story at the end."""

from enum import StrEnum, auto

from astrolabio.engine import Event
from astrolabio.games.retribution.sheet import Forecast, RealVote
from astrolabio.games.retribution.terms import Destination, Door, Gene, Plan, Role, Room, Side, Stance


class Dealt(Event, frozen=True):
    seat: int
    role: Role
    strain: Gene | None = None

    @property
    def phrase(self) -> str:
        kind = "alien" if self.strain else "traitor" if self.role is Role.TRAITOR else "human"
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
    role: Role


class Targeted(Event, frozen=True):
    seat: int
    role: Role
    target: int

    @property
    def phrase(self) -> str:
        return f"event.targeted.{self.role}"


class Reordered(Event, frozen=True):
    seat: int
    order: tuple[int, ...]


class Inherited(Event, frozen=True):
    seat: int
    role: Role

    @property
    def phrase(self) -> str:
        return f"event.inherited.{'hunt' if self.role is Role.TRAITOR else 'role'}"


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
    role: Role | None = None

    @property
    def phrase(self) -> str:
        return f"event.attacked.{self.weapon}"


class Survived(Event, frozen=True):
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


class BridgeVoted(Event, frozen=True):
    seat: int
    door: Door | None = None
    course: Destination | None = None

    @property
    def phrase(self) -> str:
        matter = "neither" if self.door is Door.NEITHER else "door" if self.door else "course"
        return f"event.bridge_voted.{matter}"


class Acted(Event, frozen=True):
    seat: int
    stance: Stance


class Searched(Event, frozen=True):
    seat: int
    room: Room


class PlanChosen(Event, frozen=True):
    team: tuple[int, ...]
    plan: Plan


class MissionRolled(Event, frozen=True):
    """Sealed, since the chance would tell the team how many sabotaged."""

    roll: int
    base: int
    workers: int
    saboteurs: int
    depth: int
    chance: int


class Unpaid(Event, frozen=True):
    pieces: int


class Foretold(Event, frozen=True):
    forecasts: tuple[Forecast, ...]


class NamesHeard(Event, frozen=True):
    seats: tuple[int, ...]


Deeds = (
    Dealt | TeamMet | VoteChanged | PowerFailed | SideSeen | RoleSeen | Targeted | Reordered | Inherited
    | Audited | LuckSpent | Attacked | Survived | Doomed | GeneUsed | GenesGained | TraitorJoined
    | ListUnlocked | ListTried | Rolled | BridgeVoted | Acted | Searched
    | PlanChosen | MissionRolled | Unpaid | Foretold | NamesHeard
)  # fmt: skip
