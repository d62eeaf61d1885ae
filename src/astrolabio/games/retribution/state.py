"""The whole truth, sorted by who may know it: everybody, one player, the Xeno Team, or nobody.

The fields of `Board`, `Player`, `Team` and `Hidden` are immutable, so a shallow copy of one is a snapshot.
"""

from msgspec import Struct, field

from astrolabio.engine import Outcome
from astrolabio.games.retribution.terms import (
    DEEP_SPACE,
    WHOLE_VOTE,
    Assertion,
    Cause,
    Destination,
    Door,
    Gene,
    IncidentKind,
    Item,
    Plan,
    Power,
    RoleId,
    Room,
    Side,
    Stance,
    Topic,
    TrialKind,
)


def turn_of(day: int, night: bool) -> int:
    """Counts the phases: Night 0 is 0, Day 1 is 1, Night 1 is 2."""
    return 2 * day if night else 2 * day - 1


class Death(Struct, frozen=True):
    seat: int
    cause: Cause
    day: int
    night: bool


class Ballot(Struct, frozen=True):
    """A vote as it was cast. No target withdraws it."""

    voter: int
    target: int | None


class Verdict(Struct, frozen=True):
    """A finished day: the final vote of each seat, and how they got there."""

    day: int
    votes: tuple[int | None, ...]
    # Those who cast no vote, and so voted for themselves.
    absent: tuple[int, ...]
    lynched: int | None
    ballots: tuple[Ballot, ...]
    excused: tuple[int, ...] = ()

    @property
    def struck(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.absent if seat not in self.excused)


class Statement(Struct, frozen=True):
    """Something said in the thread in a set phrase. It may be a lie."""

    day: int
    speaker: int
    assertion: Assertion
    subject: int
    role: RoleId | None = None


class Incident(Struct, frozen=True):
    kind: IncidentKind
    # What its card asks of the players.
    trial: TrialKind = TrialKind.SURE
    open_stances: tuple[Stance, ...] = ()
    secret_stances: tuple[Stance, ...] = ()
    resting: tuple[Stance, ...] = ()
    post: Room | None = None
    takes_pieces: bool = False
    # The máster has resolved it before the close.
    settled: bool = False
    # The side for which the Afortunado changed a rule.
    twist: Side | None = None
    # The choices made in the open, by seat.
    declared: tuple[Stance | None, ...] = ()
    lots: tuple[Item, ...] = ()
    # The rooms that fell ill, or those where what is sought is not.
    rooms: tuple[Room, ...] = ()
    patients: tuple[int, ...] = ()

    def figure(self, usual: int, crew: int | None = None, xeno: int | None = None) -> int:
        """A figure of its terms, as the Afortunado has left it."""
        changed = {None: None, Side.CREW: crew, Side.XENO: xeno}[self.twist]
        return usual if changed is None else changed


class Board(Struct, kw_only=True):
    """What everybody knows."""

    # The role cards in play. One that is dealt twice is here twice.
    roles: tuple[RoleId, ...]
    genes: tuple[Gene, ...]
    # By seat, an id among the content's ranks.
    ranks: tuple[str, ...]
    night_thread: bool
    engines_wait: bool = True

    day: int = 0
    night: bool = True
    # The day's three marks: the Espabilado's limit, the deaths of Night 0, and the Afortunado's limit.
    past_midday: bool = False
    reckoning_due: bool = False
    last_hour: bool = False

    hull: int
    full_hull: int
    parsecs: int = 0
    distance: int
    engines: int
    locked: tuple[Room, ...]
    # Where the ship is by day, and where it is bound by night.
    destination: Destination
    offers: tuple[Destination, ...] = ()
    incident: Incident | None = None
    # The máster has resolved today's mission before the close.
    mission_settled: bool = False

    living: tuple[int, ...]
    deaths: tuple[Death, ...] = ()
    resigned: tuple[int, ...] = ()
    # Saboteurs who were caught.
    exposed: tuple[int, ...] = ()
    votes: tuple[int | None, ...]
    ballots: tuple[Ballot, ...] = ()
    # Only in a day stored by format 1: those whose vote a death cleared, who take no strike.
    excused: tuple[int, ...] = ()
    # Those who have missed one day's vote.
    warned: tuple[int, ...] = ()
    verdicts: tuple[Verdict, ...] = ()
    statements: tuple[Statement, ...] = ()
    outcome: Outcome | None = None

    @property
    def seats(self) -> int:
        return len(self.ranks)

    @property
    def turn(self) -> int:
        return turn_of(self.day, self.night)

    @property
    def mission(self) -> Destination | None:
        """Today's mission, if it is day and the ship orbits a planet."""
        return None if self.night or self.destination == DEEP_SPACE else self.destination

    @property
    def thread_open(self) -> bool:
        return self.night_thread or not self.night

    def fresh_corpses(self) -> list[int]:
        """Those who died in this phase or the one before."""
        return [death.seat for death in self.deaths if turn_of(death.day, death.night) >= self.turn - 1]

    def switch_door(self, room: Room) -> None:
        self.locked = tuple(other for other in Room if (other in self.locked) != (other is room))

    def declared(self, seat: int) -> Stance | None:
        return self.incident.declared[seat] if self.incident else None

    def rests(self, seat: int) -> bool:
        """Has chosen to sit out today's vote."""
        return self.incident is not None and self.incident.declared[seat] in self.incident.resting


class Guess(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    role: RoleId


class Finding(Struct, frozen=True):
    """Something learnt for certain about another player."""

    day: int
    subject: int
    role: RoleId | None = None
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
    # In the player's own words, for the máster: to the incident or the mission, and for a power.
    answer: str = ""
    request: str = ""


NO_ORDERS = Orders()
NO_AIMS = (None, None, None)


class Player(Struct, kw_only=True):
    """What one player knows about themselves."""

    seat: int
    role: RoleId
    # Differs from `role` once the Aprendiz has inherited.
    dealt: RoleId
    # As on the card of `role`. An Aprendiz who inherits from the Traitor gets his uses and cost.
    power: Power | None
    free_uses: int
    cost: int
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
    pieces: int = 0
    items: tuple[Item, ...] = ()
    cards: int = 0
    crafted_on: int | None = None
    # Those that found the hands full. The player is told of each, so it is part of what they know.
    gifts_returned: int = 0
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
        return Side.XENO if self.strain is not None or self.power is Power.TRAITOR else Side.CREW

    @property
    def next_cost(self) -> int:
        """What the next use of the power takes from the vote."""
        return 0 if self.uses < self.free_uses else self.cost

    @property
    def can_use_power(self) -> bool:
        return not self.knows_blocked and self.next_cost <= self.vote


class Strike(Struct, frozen=True):
    killer: int
    target: int


class GeneOrder(Struct, frozen=True):
    seat: int
    gene: Gene
    target: int | None = None
    forced: bool = False


class RoleList(Struct, frozen=True):
    author: int
    guesses: tuple[Guess, ...]


class Team(Struct):
    """What the living members of the Xeno Team know."""

    # The Aliens, living or not, and the Traitor once he has joined.
    members: tuple[int, ...]
    free_kill: bool = True
    list_unlocked: bool = False
    kill: Strike | None = None
    gene_orders: tuple[GeneOrder, ...] = ()
    role_list: RoleList | None = None


class Doom(Struct, frozen=True):
    seat: int
    cause: Cause


class Remains(Struct, frozen=True):
    seat: int
    items: tuple[Item, ...]


class Reply(Struct, frozen=True):
    seat: int
    text: str = ""
    stance: Stance | None = None
    pieces: int = 0
    declared: Stance | None = None


class Matter(Struct, frozen=True):
    """Something for the máster to resolve by hand. It has a reply, maybe empty, for everybody concerned."""

    topic: Topic
    # The incident, the mission or the role.
    subject: str
    day: int
    night: bool
    replies: tuple[Reply, ...]
    plan: Plan | None = None
    corpse: int | None = None
    twist: Side | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(reply.seat for reply in self.replies)

    @property
    def key(self) -> str:
        phase = f"{'night' if self.night else 'day'}-{self.day}"
        return f"power-{phase}-{self.seats[0]}" if self.topic is Topic.POWER else f"{self.topic}-{phase}"


class Hidden(Struct):
    """What no player knows, unless their role shows it to them."""

    # The living, from top to bottom.
    personnel: tuple[int, ...]
    blocked: tuple[int, ...] = ()
    # The victims of Night 0, who still walk.
    doomed: tuple[Doom, ...] = ()
    # Those guarded on Night 0, until its victims fall.
    guarded: tuple[int, ...] = ()
    remains: tuple[Remains, ...] = ()
    # One goes off each day, the first one first.
    bombs: tuple[Room, ...] = ()
    bridge_open: bool = False
    medkit_owed: bool = False
    # Days to come whose incident is already drawn.
    calendar: tuple[Forecast, ...] = ()
    # What the máster has chosen: tonight's course, and the night on which the Role + Player list unlocks.
    course: Destination | None = None
    list_night: int | None = None
    # What has closed, and still waits for her. The game goes on without it.
    docket: tuple[Matter, ...] = ()


class State(Struct):
    board: Board
    players: list[Player] = field(name="sheets")
    team: Team
    hidden: Hidden
    # The living who have not said "ready": public by day, secret by night.
    waiting: tuple[int, ...]

    def occupants(self, room: Room | None) -> tuple[int, ...]:
        return tuple(seat for seat in self.board.living if self.players[seat].room is room) if room else ()

    def roommates(self, player: Player) -> tuple[int, ...]:
        return tuple(seat for seat in self.occupants(player.room) if seat != player.seat)

    def living_team(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.team.members if seat in self.board.living)

    def allied(self, one: int, other: int) -> bool:
        return one in self.team.members and other in self.team.members

    def by_personnel(self, seats: tuple[int, ...]) -> list[int]:
        return [seat for seat in self.hidden.personnel if seat in seats]
