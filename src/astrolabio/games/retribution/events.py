"""What viewers are told: public news, then goods that change hands in private, then secret deeds."""

from enum import StrEnum, auto

from msgspec import Struct

from astrolabio.engine import Event
from astrolabio.games.retribution.state import Forecast, RealVote
from astrolabio.games.retribution.terms import (
    Assertion,
    Cause,
    Destination,
    Door,
    Ending,
    Gene,
    IncidentKind,
    Item,
    Plan,
    Power,
    RoleId,
    Room,
    Side,
    Stance,
)

# How many wordings each narrated moment has. Public facts pick one, so that it gives nothing away.
TELLINGS = 3


class News(Event, frozen=True):
    """Told to everybody, among the posts of the thread."""

    in_thread = True


class Embarked(News, frozen=True):
    roles: tuple[RoleId, ...]
    genes: tuple[Gene, ...]
    distance: int


class DealtAnew(News, frozen=True):
    """The máster has dealt again. Nothing that was told in private before this holds."""


class VoyageEnded(News, frozen=True):
    ending: Ending
    # Where the Xeno Team outweighed the rest: the real vote of each.
    team_vote: int | None = None
    others_vote: int = 0

    @property
    def phrase(self) -> str:
        return "event.voyage_ended" if self.team_vote is None else "event.voyage_ended.outweighed"


class NightFell(News, frozen=True):
    day: int

    @property
    def phrase(self) -> str:
        return f"event.night_fell.{self.day % TELLINGS}"


class Dawned(News, frozen=True):
    day: int
    deaths: int

    @property
    def phrase(self) -> str:
        mood = "first" if self.day == 1 else f"{'grim' if self.deaths else 'quiet'}.{self.day % TELLINGS}"
        return f"event.dawned.{mood}"


class ShipReported(News, frozen=True):
    hull: int
    engines: int
    parsecs_left: int


class Voted(News, frozen=True):
    voter: int
    target: int

    @property
    def speaker(self) -> int:
        return self.voter


class VoteWithdrawn(News, frozen=True):
    voter: int

    @property
    def speaker(self) -> int:
        return self.voter


class VotesCleared(News, frozen=True):
    """Only in games stored by format 1, where a death cleared the votes for the dead."""

    voters: tuple[int, ...]


class VotesStand(News, frozen=True):
    dead: int
    voters: tuple[int, ...]


class NobodyLynched(News, frozen=True):
    """The highest total was against somebody who had already died."""

    dead: int


class VoteMissed(News, frozen=True):
    voters: tuple[int, ...]


class Tally(Struct, frozen=True):
    """One line of a count, in heads."""

    target: int
    voters: tuple[int, ...]


class VoteClosed(News, frozen=True):
    day: int
    count: tuple[Tally, ...]

    @property
    def phrase(self) -> str:
        return f"event.vote_closed.{'counted' if self.count else 'empty'}"


class Claimed(News, frozen=True):
    seat: int
    assertion: Assertion
    subject: int
    role: RoleId | None = None

    @property
    def speaker(self) -> int:
        return self.seat

    @property
    def phrase(self) -> str:
        if self.assertion is Assertion.ROLE:
            return f"event.claimed.{'own_role' if self.seat == self.subject else 'role'}"
        return f"event.claimed.{self.assertion}.{(self.seat + self.subject) % TELLINGS}"


class Died(News, frozen=True):
    seat: int
    cause: Cause
    day: int
    night: bool

    @property
    def phrase(self) -> str:
        if self.cause is Cause.MURDER and not self.night:
            return "event.died.overdue"
        return f"event.died.{self.cause}.{(self.seat + self.day) % TELLINGS}"


class NobodyFell(News, frozen=True):
    """Night 0 turns out to have had no victim."""


class Harm(StrEnum):
    ALIEN = auto()
    ADRIFT = auto()
    INCIDENT = auto()


class HullDamaged(News, frozen=True):
    harm: Harm
    damage: int
    hull: int

    @property
    def phrase(self) -> str:
        return f"event.hull_damaged.{self.harm}"


class HullMended(News, frozen=True):
    points: int
    hull: int


class EngineSabotaged(News, frozen=True):
    engines: int


class SaboteurExposed(News, frozen=True):
    seat: int


class EngineFailed(News, frozen=True):
    roll: int
    chance: int
    engines: int


class EngineRepaired(News, frozen=True):
    engines: int


class Travelled(News, frozen=True):
    parsecs: int
    parsecs_left: int

    @property
    def phrase(self) -> str:
        return f"event.travelled.{'back' if self.parsecs < 0 else 'on'}"


class DoorSwitched(News, frozen=True):
    room: Room
    locked: bool

    @property
    def phrase(self) -> str:
        return f"event.door_switched.{'locked' if self.locked else 'unlocked'}"


class CourseSet(News, frozen=True):
    destination: Destination


class IncidentBegan(News, frozen=True):
    kind: IncidentKind
    day: int
    lots: tuple[Item, ...] = ()
    rooms: tuple[Room, ...] = ()
    patients: tuple[int, ...] = ()

    @property
    def phrase(self) -> str:
        return f"event.incident_began.{self.kind}.{self.day % 2}"


class Twisted(News, frozen=True):
    kind: IncidentKind
    side: Side
    rooms: tuple[Room, ...] = ()
    patients: tuple[int, ...] = ()


class Declared(News, frozen=True):
    seat: int
    stance: Stance | None

    @property
    def speaker(self) -> int:
        return self.seat

    @property
    def phrase(self) -> str:
        return f"event.declared.{self.stance or 'nothing'}"


class Slept(News, frozen=True):
    sleepers: tuple[int, ...]

    @property
    def phrase(self) -> str:
        return f"event.slept.{'some' if self.sleepers else 'nobody'}"


class MarketClosed(News, frozen=True):
    sold: tuple[Item, ...]


class InfectionEnded(News, frozen=True):
    """No names: they would tell the personnel list, and whose vote is worth less."""

    uncured: int

    @property
    def phrase(self) -> str:
        return f"event.infection_ended.{'ill' if self.uncured else 'cured'}"


class WormholePassed(News, frozen=True):
    entered: bool
    steady: bool

    @property
    def phrase(self) -> str:
        return f"event.wormhole_passed.{('steady' if self.steady else 'rocked') if self.entered else 'by'}"


class RocksPassed(News, frozen=True):
    rocks: int
    shot: int
    dodged: int


class BombFound(News, frozen=True):
    room: Room
    defused: bool

    @property
    def phrase(self) -> str:
        return f"event.bomb_found.{'defused' if self.defused else 'exploded'}"


class RaidEnded(News, frozen=True):
    strength: int
    repelled: bool

    @property
    def phrase(self) -> str:
        return f"event.raid_ended.{'repelled' if self.repelled else 'looted'}"


class MissionBegan(News, frozen=True):
    mission: Destination

    @property
    def phrase(self) -> str:
        return f"event.mission_began.{self.mission}"


class MissionSkipped(News, frozen=True):
    mission: Destination


class MissionEnded(News, frozen=True):
    mission: Destination
    success: bool

    @property
    def phrase(self) -> str:
        return f"event.mission_ended.{self.mission}.{'success' if self.success else 'failure'}"


# Rooms, pieces and items


class Gathered(Event, frozen=True):
    room: Room
    seats: tuple[int, ...]


class Bounced(Event, frozen=True):
    seat: int
    room: Room
    full: bool

    @property
    def phrase(self) -> str:
        return f"event.bounced.{'full' if self.full else 'no_card'}"


class LockedOut(Event, frozen=True):
    """The máster locked the room after the order to go there was given."""

    seat: int
    room: Room


class Walked(Event, frozen=True):
    seat: int
    room: Room
    entering: bool

    @property
    def phrase(self) -> str:
        return f"event.walked.{'into' if self.entering else 'out'}"


class Source(StrEnum):
    WORKBENCH = auto()
    STORES = auto()
    LOUNGE = auto()
    SICKBAY = auto()
    MISSION = auto()
    MARKET = auto()
    INCIDENT = auto()
    MENTOR = auto()
    MASTER = auto()


class PiecesGained(Event, frozen=True):
    seat: int
    pieces: int
    source: Source


class PiecesLost(Event, frozen=True):
    seat: int
    pieces: int
    source: Source


class ItemGained(Event, frozen=True):
    seat: int
    item: Item
    source: Source


class PrizeLost(Event, frozen=True):
    """It did not fit in full hands."""

    seat: int
    item: Item
    source: Source


class ItemsLost(Event, frozen=True):
    seat: int
    items: tuple[Item, ...]


class CardGained(Event, frozen=True):
    seat: int


class CardLost(Event, frozen=True):
    seat: int


class Crafted(Event, frozen=True):
    seat: int
    item: Item
    pieces: int


class Discarded(Event, frozen=True):
    seat: int
    item: Item


class Dismantled(Event, frozen=True):
    seat: int
    item: Item
    pieces: int


class Collected(Event, frozen=True):
    seat: int
    corpse: int
    item: Item


class Gave(Event, frozen=True):
    """An item, some pieces, or else a card."""

    seat: int
    to: int
    item: Item | None = None
    pieces: int = 0

    @property
    def phrase(self) -> str:
        return f"event.gave.{'item' if self.item else 'pieces' if self.pieces else 'card'}"


class GiftReturned(Event, frozen=True):
    seat: int
    to: int
    item: Item


class ItemUsed(Event, frozen=True):
    seat: int
    item: Item
    target: int | None = None
    room: Room | None = None

    @property
    def phrase(self) -> str:
        return f"event.item_used.{self.item}"


# Secret deeds. Each names who did it, so that together they tell the full story at the end.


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


class VoteStood(Event, frozen=True):
    """The Bridge counted the vote of an officer who had died that day."""

    seat: int


class TieBroken(Event, frozen=True):
    tied: tuple[int, ...]
    lynched: int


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


AnyEvent = (
    Embarked | VoyageEnded | NightFell | Dawned | ShipReported
    | Voted | VoteWithdrawn | VotesCleared | VoteMissed | VoteClosed | Claimed | Died | NobodyFell
    | HullDamaged | HullMended | EngineSabotaged | SaboteurExposed | EngineFailed | EngineRepaired
    | Travelled | DoorSwitched | CourseSet
    | IncidentBegan | Twisted | Declared | Slept | MarketClosed | InfectionEnded | WormholePassed
    | RocksPassed | BombFound | RaidEnded | MissionBegan | MissionSkipped | MissionEnded
    | Gathered | Bounced | Walked | PiecesGained | PiecesLost | ItemGained | ItemsLost | CardGained
    | Crafted | Discarded | Dismantled | Collected | Gave | GiftReturned | ItemUsed
    | Dealt | TeamMet | VoteChanged | PowerFailed | SideSeen | RoleSeen | Targeted | Reordered | Inherited
    | Audited | LuckSpent | Attacked | Survived | Doomed | GeneUsed | GenesGained | TraitorJoined
    | ListUnlocked | ListTried | Rolled | BridgeVoted | Acted | Searched
    | PlanChosen | MissionRolled | Unpaid | Foretold | NamesHeard
    | VotesStand | NobodyLynched | PrizeLost | VoteStood | TieBroken | DealtAnew | LockedOut | CardLost
)  # fmt: skip
