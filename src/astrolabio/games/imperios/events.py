"""What happens in a galaxy."""

from enum import StrEnum, auto

from astrolabio.engine import Event
from astrolabio.games.imperios.moves import Order
from astrolabio.games.imperios.terms import Advance, Dossier, Effect, Levels, Offer, Pact, Result, Roll, Value


class Growth(Value, frozen=True):
    planet: int
    change: int
    converted: int = 0


class Score(Value, frozen=True):
    """Where a side's final Importancia came from."""

    seats: tuple[int, ...]
    planets: int
    leaders: int

    @property
    def total(self) -> int:
        return self.planets + self.leaders


class Private(Event, frozen=True, kw_only=True):
    """Told to one empire, and worded as "you". Anybody else who reads it needs to know whose it is."""

    to: int | None = None


# Before the first turn, and at any time


class RaceChosen(Private, frozen=True):
    attributes: Levels


class AbsenceDeclared(Event, frozen=True):
    in_thread = True
    empire: int
    # The last turn excused; 0 when the notice is withdrawn.
    until: int

    @property
    def phrase(self) -> str:
        return "event.absence_declared." + ("away" if self.until else "back")


class LimitExtended(Event, frozen=True):
    in_thread = True
    limit: int


class Resigned(Event, frozen=True):
    in_thread = True
    empire: int


class EmpireRevived(Event, frozen=True):
    in_thread = True
    empire: int


class PlanetAppeared(Event, frozen=True):
    planet: int


class OrdersCancelled(Private, frozen=True):
    count: int


# The Population and Economy phases


class TurnOpened(Event, frozen=True):
    turn: int


class Grew(Private, frozen=True):
    planets: tuple[Growth, ...]


class PlanetEmptied(Private, frozen=True):
    planet: int


class Rebellion(Private, frozen=True):
    planet: int
    roll: Roll
    deaths: int = 0
    lost: bool = False
    # Who has it now, if it was lost and is not independent.
    heir: int | None = None

    @property
    def phrase(self) -> str:
        if self.lost:
            return "event.rebellion." + ("independent" if self.heir is None else "lost")
        return "event.rebellion." + ("quelled" if self.roll.success else "bloody")


class PlanetReturned(Private, frozen=True):
    planet: int
    rival: int


class LeaderRolled(Private, frozen=True):
    roll: Roll
    age: int

    @property
    def phrase(self) -> str:
        return "event.leader_rolled." + ("lives" if self.roll.success else "dies")


class LeaderSucceeded(Private, frozen=True):
    reign: int


class AllianceBegan(Event, frozen=True):
    between: tuple[int, int]
    pact: Pact


class AllianceBroken(Event, frozen=True):
    between: tuple[int, int]
    pact: Pact
    unpaid_by: tuple[int, ...]


class IncomeCollected(Private, frozen=True):
    income: int
    upkeep: int
    money: int

    @property
    def phrase(self) -> str:
        return "event.income_collected." + ("with_upkeep" if self.upkeep else "plain")


# Diplomacy


class Stage(StrEnum):
    MADE = auto()
    ACCEPTED = auto()
    DECLINED = auto()
    WITHDRAWN = auto()
    LAPSED = auto()
    DELIVERED = auto()
    PLANET_LOST = auto()
    NOT_SHIPPED = auto()


class Negotiated(Event, frozen=True):
    offer: Offer
    stage: Stage

    @property
    def phrase(self) -> str:
        return f"event.negotiated.{self.stage}"


class AdvancesShown(Event, frozen=True):
    sender: int
    receiver: int
    advances: tuple[Advance, ...]


class ContactMade(Event, frozen=True):
    between: tuple[int, int]


# The actions


class InitiativeRolled(Event, frozen=True):
    turn: int
    order: tuple[int, ...]
    # For each empire of `order`, its roll and those that broke its ties.
    rolls: tuple[tuple[int, ...], ...]


class ActionResolved(Event, frozen=True):
    empire: int
    # Its place in the empire's list, from 0.
    index: int
    order: Order
    result: Result
    roll: Roll | None = None
    effects: tuple[Effect, ...] = ()


class Fumbled(Event, frozen=True):
    empire: int
    action: str

    @property
    def phrase(self) -> str:
        return f"event.fumbled.{self.action}"


class Attacked(Private, frozen=True):
    action: str
    attacker: int
    origin: int
    planet: int
    deaths: int = 0
    taken: bool = False

    @property
    def phrase(self) -> str:
        return f"event.attacked.{self.action}." + (
            "taken" if self.taken else "hit" if self.deaths else "missed"
        )


class Terrorised(Private, frozen=True):
    planet: int


class LeaderAssassinated(Private, frozen=True):
    pass


class SpiesDefected(Private, frozen=True):
    """Told to the empire that they were sent against."""

    rival: int
    planet: int
    effects: tuple[Effect, ...]


class SurveyShared(Private, frozen=True):
    empire: int
    planet: int


# The Final phase


class Landed(Private, frozen=True):
    planet: int
    levels: int
    lost: int = 0

    @property
    def phrase(self) -> str:
        return "event.landed." + ("all" if not self.lost else "some" if self.levels else "none")


class AgendaRead(Private, frozen=True):
    rival: int
    actions: tuple[ActionResolved, ...]


class BiologyRead(Private, frozen=True):
    rival: int
    dossier: Dossier


class TurnMissed(Private, frozen=True):
    pass


class EmpireFell(Event, frozen=True):
    in_thread = True
    empire: int
    deserted: bool = False

    @property
    def phrase(self) -> str:
        return "event.empire_fell." + ("deserted" if self.deserted else "extinct")


class PlanetInherited(Private, frozen=True):
    planet: int
    rival: int


class TurnClosed(Event, frozen=True):
    turn: int
    # By seat.
    importance: tuple[int, ...]


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
    # If Importancia decided it, each surviving side's, the best first.
    scores: tuple[Score, ...] = ()

    @property
    def phrase(self) -> str:
        return "event.game_ended." + ("won" if self.winners else "drawn")


AnyEvent = (
    RaceChosen
    | AbsenceDeclared
    | LimitExtended
    | Resigned
    | EmpireRevived
    | PlanetAppeared
    | OrdersCancelled
    | TurnOpened
    | Grew
    | PlanetEmptied
    | Rebellion
    | PlanetReturned
    | LeaderRolled
    | LeaderSucceeded
    | AllianceBegan
    | AllianceBroken
    | IncomeCollected
    | Negotiated
    | AdvancesShown
    | ContactMade
    | InitiativeRolled
    | ActionResolved
    | Fumbled
    | Attacked
    | Terrorised
    | LeaderAssassinated
    | SpiesDefected
    | SurveyShared
    | Landed
    | AgendaRead
    | BiologyRead
    | TurnMissed
    | EmpireFell
    | PlanetInherited
    | TurnClosed
    | GameEnded
)
