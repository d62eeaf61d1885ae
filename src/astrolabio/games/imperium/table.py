"""What lies face up on the table. The state holds these, and every view has copies of them."""

from enum import StrEnum, auto
from typing import Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.games.imperium.content.vocabulary import Faction

T = TypeVar("T")

TROOPS = 12
AGENTS = 2
TROOP_STRENGTH = 2
TOP_INFLUENCE = 6


class Phase(StrEnum):
    """Where a game can wait for somebody. Production and recall need nobody."""

    LEADERS = auto()
    DEFENCE = auto()
    TURNS = auto()
    COMBAT = auto()
    REWARDS = auto()
    OVER = auto()


# For the rules, which ask on every move: on Python 3.11, `Phase.TURNS` takes longer than a call.
LEADERS, DEFENCE, TURNS, COMBAT, REWARDS, OVER = Phase


class House(Struct, kw_only=True, gc=False):
    """One player's public goods, or those of the two-player rival."""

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
    # Replaced, never changed in place: a checkpoint shares it.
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


class Ask(StrEnum):
    """What an unfinished effect is waiting for."""

    # Its condition, or its multiplier to grow. Never put to the player.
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


GAIN, PAY, DRAW, TAKE, HEIR = Ask.GAIN, Ask.PAY, Ask.DRAW, Ask.TAKE, Ask.HEIR


class Step(Struct, frozen=True, gc=False, omit_defaults=True):
    ask: Ask
    # The key of an effect in the content. For `HEIR`, the faction whose alliance is given up.
    effect: str
    # How many times an effect with a multiplier has paid out.
    paid: int = 0


class Turn(Struct, gc=False):
    """One seat's go, in any phase."""

    seat: int
    steps: tuple[Step, ...] = ()
    # Where this turn's agent went.
    space: str | None = None
    revealing: bool = False
    recruited: int = 0
    # What had no room, and comes if the turn makes some: the source of each troop, and steps of influence.
    unrecruited: tuple[str, ...] = ()
    unclimbed: tuple[Faction, ...] = ()
    passage: bool = False
    # The player has made a move in it.
    begun: bool = False
    # Its time ran out, and a bot plays it.
    overdue: bool = False


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The same items, less one copy of this one."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
