"""What happens. A `source` is the id of the card, space, leader, conflict or faction that caused it."""

from astrolabio.engine import Event
from astrolabio.games.imperium.terms import Faction


class GameOpened(Event, frozen=True):
    first: int
    row: tuple[str, ...]


class LeaderChosen(Event, frozen=True):
    seat: int
    leader: str


class RoundOpened(Event, frozen=True):
    in_thread = True
    number: int
    conflict: str


class Reshuffled(Event, frozen=True):
    seat: int


class Drew(Event, frozen=True):
    seat: int
    count: int


class CardsSeen(Event, frozen=True):
    """The cards that a seat drew, for its eyes only."""

    seat: int
    cards: tuple[str, ...]


class IntriguesSeen(Event, frozen=True):
    seat: int
    cards: tuple[str, ...]


class IntriguesReshuffled(Event, frozen=True):
    """The intrigue deck ran out, and `count` discards make a new one."""

    count: int
    # Those that were left out, because they had not finished resolving.
    resolving: tuple[str, ...] = ()

    @property
    def phrase(self) -> str:
        return "event.intrigues_reshuffled" + ("" if self.count else ".none")


class AgentSent(Event, frozen=True):
    seat: int
    card: str
    space: str


class RivalMoved(Event, frozen=True):
    seat: int
    space: str


class Paid(Event, frozen=True):
    seat: int
    source: str
    solari: int = 0
    spice: int = 0
    water: int = 0
    troops: int = 0
    fighters: int = 0


class Gained(Event, frozen=True):
    seat: int
    source: str
    solari: int = 0
    spice: int = 0
    water: int = 0
    troops: int = 0
    persuasion: int = 0
    swords: int = 0
    points: int = 0
    intrigues: int = 0


class TollEarned(Event, frozen=True):
    seat: int
    space: str
    solari: int = 0
    spice: int = 0
    water: int = 0


class PileTaken(Event, frozen=True):
    seat: int
    space: str
    spice: int


class InfluenceChanged(Event, frozen=True):
    seat: int
    faction: Faction
    change: int
    level: int
    points: int = 0

    @property
    def phrase(self) -> str:
        return f"event.influence_changed.{'up' if self.change > 0 else 'down'}{'_point' * bool(self.points)}"


class AllianceMoved(Event, frozen=True):
    faction: Faction
    # None is the board.
    giver: int | None
    taker: int | None

    @property
    def phrase(self) -> str:
        how = "won" if self.giver is None else "lost" if self.taker is None else "taken"
        return f"event.alliance_moved.{how}"


class Deployed(Event, frozen=True):
    seat: int
    troops: int


class Retreated(Event, frozen=True):
    seat: int
    troops: int


class Raided(Event, frozen=True):
    seat: int
    troops: int


class Robbed(Event, frozen=True):
    seat: int
    victim: int


class LootSeen(Event, frozen=True):
    """Which intrigue was stolen, for the thief and the victim."""

    card: str


class MentatTaken(Event, frozen=True):
    seat: int


class SwordmasterHired(Event, frozen=True):
    seat: int


class Seated(Event, frozen=True):
    seat: int
    persuasion: int


class Revealed(Event, frozen=True):
    seat: int
    cards: tuple[str, ...]
    persuasion: int
    swords: int

    @property
    def phrase(self) -> str:
        return "event.revealed" if self.cards else "event.revealed.nothing"


class Acquired(Event, frozen=True):
    seat: int
    card: str
    # The persuasion spent: none for a card that an effect gave.
    price: int = 0

    @property
    def phrase(self) -> str:
        return "event.acquired" if self.price else "event.acquired.free"


class RowRefilled(Event, frozen=True):
    card: str


class Discarded(Event, frozen=True):
    seat: int
    card: str


class Trashed(Event, frozen=True):
    seat: int
    card: str


class IntriguePlayed(Event, frozen=True):
    seat: int
    card: str


class Passed(Event, frozen=True):
    seat: int


class Fought(Event, frozen=True):
    """One side's result. The first reward is 0."""

    seat: int
    troops: int
    swords: int
    strength: int
    reward: int | None

    @property
    def phrase(self) -> str:
        return f"event.fought.{'none' if self.reward is None else self.reward}"


class ConflictClosed(Event, frozen=True):
    conflict: str
    winner: int | None

    @property
    def phrase(self) -> str:
        return "event.conflict_closed" + (".undecided" if self.winner is None else "")


class ControlTaken(Event, frozen=True):
    seat: int
    space: str


class SpiceProduced(Event, frozen=True):
    spaces: tuple[str, ...]


class TakenBack(Event, frozen=True):
    seat: int


class TimedOut(Event, frozen=True):
    seat: int


class Withdrew(Event, frozen=True):
    seat: int


class Scored(Event, frozen=True):
    """A seat's final standing, with all that breaks a tie."""

    seat: int
    points: int
    spice: int
    solari: int
    water: int
    garrison: int


class Decided(Event, frozen=True):
    """What parted the winners from the next house."""

    winners: tuple[int, ...]
    points: int
    # "points" or a tie-break: "spice", "solari", "water" or "garrison". Otherwise "shared" or "alone".
    by: str
    # The next house, and how much of that the winner and it had.
    runner_up: int | None = None
    ahead: int = 0
    behind: int = 0

    @property
    def phrase(self) -> str:
        return f"event.decided.{self.by}"


AnyEvent = (
    GameOpened
    | LeaderChosen
    | RoundOpened
    | Reshuffled
    | Drew
    | CardsSeen
    | IntriguesSeen
    | IntriguesReshuffled
    | AgentSent
    | RivalMoved
    | Paid
    | Gained
    | TollEarned
    | PileTaken
    | InfluenceChanged
    | AllianceMoved
    | Deployed
    | Retreated
    | Raided
    | Robbed
    | LootSeen
    | MentatTaken
    | SwordmasterHired
    | Seated
    | Revealed
    | Acquired
    | RowRefilled
    | Discarded
    | Trashed
    | IntriguePlayed
    | Passed
    | Fought
    | ConflictClosed
    | ControlTaken
    | SpiceProduced
    | TakenBack
    | TimedOut
    | Withdrew
    | Scored
    | Decided
)
