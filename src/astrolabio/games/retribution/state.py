"""The whole truth, sorted by who may know it: everybody, one seat, the Xeno Team, or nobody."""

from copy import copy

from msgspec import Struct

from astrolabio.games.retribution.board import Board
from astrolabio.games.retribution.sheet import Forecast, Guess, Sheet
from astrolabio.games.retribution.terms import Cause, Gene, Item, Room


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
    """What the living members of the Xeno Team know. Every field is immutable."""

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


class Hidden(Struct):
    """What only the referee knows, or a role in particular. Every field is immutable."""

    # The living, from top to bottom.
    personnel: tuple[int, ...]
    blocked: tuple[int, ...] = ()
    # The victims of Night 0, who still walk.
    doomed: tuple[Doom, ...] = ()
    remains: tuple[Remains, ...] = ()
    # One goes off each day, the first one first.
    bombs: tuple[Room, ...] = ()
    bridge_open: bool = False
    medkit_owed: bool = False
    # Days to come whose incident is already drawn.
    calendar: tuple[Forecast, ...] = ()


class State(Struct):
    board: Board
    sheets: list[Sheet]
    team: Team
    hidden: Hidden
    # The living who have not said "ready": public by day, secret by night.
    waiting: tuple[int, ...]

    def fork(self) -> "State":
        """A copy to play on."""
        sheets = list(map(copy, self.sheets))
        return State(copy(self.board), sheets, copy(self.team), copy(self.hidden), self.waiting)

    def occupants(self, room: Room | None) -> tuple[int, ...]:
        if room is None:
            return ()
        sheets = self.sheets
        return tuple([seat for seat in self.board.living if sheets[seat].room is room])

    def regroup(self, *rooms: Room | None) -> None:
        """After somebody has entered or left those rooms."""
        for room in rooms:
            seats = self.occupants(room)
            for place, seat in enumerate(seats):
                self.sheets[seat].roommates = seats[:place] + seats[place + 1 :]

    def living_team(self) -> tuple[int, ...]:
        living = self.board.living
        return tuple([seat for seat in self.team.members if seat in living])

    def allied(self, one: int, other: int) -> bool:
        return one in self.team.members and other in self.team.members

    def by_personnel(self, seats: tuple[int, ...]) -> list[int]:
        return [seat for seat in self.hidden.personnel if seat in seats]
