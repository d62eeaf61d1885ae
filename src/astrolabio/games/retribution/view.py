"""All that one viewer may know. `secrecy/views.py` fills it in."""

from msgspec import Struct

from astrolabio.games.retribution.state import Board, Hidden, Matter, Player, Remains, Team
from astrolabio.games.retribution.terms import Destination, Door, Gene, Plan, RoleId


class SeenPlayer(Player, kw_only=True):
    roommates: tuple[int, ...] = ()


class Comrade(Struct, frozen=True):
    seat: int
    role: RoleId
    strain: Gene | None
    genes: tuple[Gene, ...]


class Proposal(Struct, frozen=True):
    """How somebody on the same Bridge or away team is voting."""

    seat: int
    door: Door | None
    course: Destination | None
    plan: Plan | None
    corpse: int | None


class Truth(Struct, frozen=True):
    sheets: tuple[SeenPlayer, ...]
    team: Team
    hidden: Hidden
    # Those of this phase, which still take answers. The others are in `hidden.docket`.
    open_matters: tuple[Matter, ...] = ()


class View(Struct, frozen=True):
    board: Board
    # Who has yet to say "ready". At night, a seat sees only itself here.
    waiting: tuple[int, ...] = ()
    me: SeenPlayer | None = None
    # Everybody in my room, me included.
    companions: tuple[int, ...] = ()
    council: tuple[Proposal, ...] = ()
    team: Team | None = None
    comrades: tuple[Comrade, ...] = ()
    # For the Jefe de Personal.
    personnel: tuple[int, ...] = ()
    # For the Recolector.
    remains: tuple[Remains, ...] = ()
    # For the máster, and for everybody once the game is over.
    truth: Truth | None = None
