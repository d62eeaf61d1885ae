"""All that is true in a game. Houses, the board and the turn are public; hands and decks are secret."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine import Outcome, Viewer
from astrolabio.games.imperium.terms import AGENTS, TROOP_STRENGTH, Ask, Faction, Phase, Unless


class House(Struct, kw_only=True, gc=False):
    """One player's public goods, or those of the two-player rival, which is the `automaton`."""

    seat: int
    automaton: bool = False
    resigned: bool = False
    leader: str | None = None
    points: int = 0
    solari: int = 0
    spice: int = 0
    water: int = 0
    garrison: int = 0
    # Troops in the conflict.
    fighters: int = 0
    supply: int = 0
    # Agents not yet sent this round.
    agents: int = AGENTS
    swordmaster: bool = False
    # Persuasion added to every reveal.
    council: int = 0
    persuasion: int = 0
    swords: int = 0
    # Intrigues played this round.
    schemes: int = 0
    revealed: bool = False
    influence: dict[Faction, int]
    # Factions whose bonus it has had.
    bonuses: tuple[Faction, ...] = ()
    # Once-a-game spaces that it has used.
    visited: tuple[str, ...] = ()
    # Every card that it owns, wherever it is.
    cards: tuple[str, ...] = ()
    in_play: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    # Cards of the reserve are not here: they go back to their pile.
    trashed: tuple[str, ...] = ()
    # For each point that a conflict, a card or an intrigue has given it, the id of that piece.
    earned: tuple[str, ...] = ()

    @property
    def strength(self) -> int:
        return TROOP_STRENGTH * self.fighters + self.swords if self.fighters else 0

    def copy(self) -> Self:
        return replace(self, influence=self.influence.copy())


class Board(Struct, kw_only=True, gc=False):
    # The conflicts turned up so far. The last is this round's.
    conflicts: tuple[str, ...] = ()
    # By space: the seat whose agent is there, the spice piled up, and the seat in control.
    agents: dict[str, int] = {}
    piles: dict[str, int] = {}
    control: dict[str, int] = {}
    alliances: dict[Faction, int] = {}
    # Who has the Mentat, and whether it was won in this round's conflict.
    mentat: int | None = None
    mentat_won: bool = False
    row: tuple[str, ...] = ()
    reserve: dict[str, int] = {}
    intrigue_discards: tuple[str, ...] = ()

    def copy(self) -> Self:
        return replace(
            self,
            agents=self.agents.copy(),
            piles=self.piles.copy(),
            control=self.control.copy(),
            alliances=self.alliances.copy(),
            reserve=self.reserve.copy(),
        )


class Pending(Struct, frozen=True, gc=False, omit_defaults=True):
    """An effect that the turn has set off and not yet finished."""

    ask: Ask
    # The key of its `Clause` in the catalog. For `HEIR`, the faction whose alliance is given up.
    effect: str
    # How many times an effect with a multiplier has paid out.
    paid: int = 0


class Turn(Struct, gc=False):
    """One seat's go, in any phase."""

    seat: int
    # The pending effects. Programs know the field by this name.
    steps: tuple[Pending, ...] = ()
    # Where this turn's agent went.
    space: str | None = None
    revealing: bool = False
    recruited: int = 0
    trashed: int = 0
    # Gains that had no room: the source of each troop that the supply lacked, and each rise on a full track.
    # They still come if a payment in this turn makes room.
    unrecruited: tuple[str, ...] = ()
    unclimbed: tuple[Faction, ...] = ()
    # This turn's agent may go to a space of any icon.
    passage: bool = False
    # The player has made a move in it.
    begun: bool = False
    # Its time ran out, and a bot plays it.
    overdue: bool = False

    @property
    def acted(self) -> bool:
        """A turn is one agent or a reveal, and this one has had it."""
        return self.space is not None or self.revealing


class Theft(Struct, frozen=True):
    """An intrigue that one other seat, the `victim`, knows this hand to hold because of a theft."""

    card: str
    victim: int


class Hand(Struct):
    """One seat's secrets. The top of a deck is its end."""

    deck: list[str]
    cards: list[str] = []
    intrigues: list[str] = []
    stolen: list[Theft] = []
    # "Pass this combat", and its exception.
    passing: bool = False
    unless: Unless | None = None
    # Where influence of its choice from this round's combat goes.
    preferred: Faction | None = None
    # What everybody saw played before a take-back, and so knows to be here.
    shown_cards: list[str] = []
    shown_intrigues: list[str] = []

    def drop_standing_orders(self) -> None:
        self.passing, self.unless, self.preferred = False, None, None

    def intrigues_known_to(self, viewer: Viewer) -> list[str]:
        return self.shown_intrigues + [theft.card for theft in self.stolen if theft.victim == viewer]


class Award(Struct, frozen=True):
    """What a seat that fought has yet to collect. The first reward is 0."""

    seat: int
    reward: int | None


class Checkpoint(Struct):
    """What was public when a turn began, and the cards that it has played since: enough to take it back."""

    turn: Turn
    houses: list[House]
    board: Board
    cards: list[str] = []
    intrigues: list[str] = []


class State(Struct, kw_only=True):
    goal: int
    reveal_at_once: bool = False
    standing_orders: bool = False
    first: int
    phase: Phase
    turn: Turn
    # The prompt's number. It counts the turns that waited for somebody.
    number: int = 1
    # One for each seat, and then the rival's in a game of two.
    houses: list[House]
    hands: list[Hand]
    board: Board
    imperium_deck: list[str]
    intrigue_deck: list[str]
    conflict_deck: list[str]
    # Seats that have passed in a row in this combat.
    passed: list[int] = []
    awards: list[Award] = []
    checkpoint: Checkpoint | None = None
    outcome: Outcome | None = None

    def clockwise(self, start: int) -> list[int]:
        """The seats that are still playing, from `start` on."""
        start %= len(self.hands)
        houses = self.houses[start : len(self.hands)] + self.houses[:start]
        return [house.seat for house in houses if not house.resigned]
