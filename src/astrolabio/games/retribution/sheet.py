"""What one player knows about themselves. Every field is immutable, so a shallow copy is a snapshot."""

from msgspec import Struct

from astrolabio.games.retribution.terms import (
    WHOLE_VOTE,
    Destination,
    Door,
    Gene,
    IncidentKind,
    Item,
    Plan,
    Role,
    Room,
    Side,
    Stance,
)


class Guess(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    role: Role


class Finding(Struct, frozen=True):
    """Something learnt for certain about another player."""

    day: int
    subject: int
    role: Role | None = None
    alien: bool | None = None


class Lead(Struct, frozen=True):
    """Names among which an Alien is `certain` to be, or else the team of a mission that failed."""

    seats: tuple[int, ...]
    certain: bool


class Forecast(Struct, frozen=True):
    day: int
    kind: IncidentKind | None


class RealVote(Struct, frozen=True):
    voter: int
    target: int
    value: int


class Orders(Struct, frozen=True, omit_defaults=True):
    """What waits for the close of this phase, and can be changed until then."""

    room: Room | None = None
    target: int | None = None
    hunt: Guess | None = None
    personnel: tuple[int, ...] = ()

    audit: bool = False
    door: Door | None = None
    course: Destination | None = None
    stance: Stance | None = None
    pledge: int | None = None
    search: Room | None = None
    # In the order of the market's lots.
    bids: tuple[int, ...] = ()
    plan: Plan | None = None
    corpse: int | None = None


NO_ORDERS = Orders()
NO_AIMS = (None, None, None)


class Sheet(Struct, kw_only=True):
    seat: int
    role: Role
    # Differs from `role` once the Aprendiz has inherited.
    dealt: Role
    # The Alien role dealt, and the heritable abilities held now.
    strain: Gene | None = None
    genes: tuple[Gene, ...] = ()
    # Has the Role + Player kill.
    hunter: bool = False

    vote: int = WHOLE_VOTE
    full_vote: int = WHOLE_VOTE
    uses: int = 0
    # Has tried a power and found it blocked, until the end of the day.
    knows_blocked: bool = False
    slipped_on: int | None = None

    room: Room | None = None
    # The others in that room. `State.regroup` keeps it true.
    roommates: tuple[int, ...] = ()
    pieces: int = 0
    items: tuple[Item, ...] = ()
    cards: int = 0
    crafted_on: int | None = None
    # The last `Board.turn` that a Protector item covers.
    shielded_until: int = -1

    orders: Orders = NO_ORDERS
    # Standing targets: of the Soldado's own Bláster, and of the first and second held.
    aims: tuple[int | None, ...] = NO_AIMS
    successor: int | None = None
    heir: int | None = None
    mentor: int | None = None

    findings: tuple[Finding, ...] = ()
    leads: tuple[Lead, ...] = ()
    forecasts: tuple[Forecast, ...] = ()
    last_audit: tuple[RealVote, ...] = ()

    @property
    def alien(self) -> bool:
        return self.strain is not None

    @property
    def side(self) -> Side:
        """Whom the player wins with."""
        return Side.XENO if self.strain is not None or self.dealt is Role.TRAITOR else Side.CREW
