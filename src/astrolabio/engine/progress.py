"""How a game says where it stands."""

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine.events import Onlooker, Viewer

THREAD = "thread"


class Prompt(Struct, frozen=True):
    """What the game is waiting for. Worded by the phrase `phase.<phase>`, with `number`."""

    phase: str
    number: int
    # Seats that the game waits for. Never empty before the end.
    must: tuple[int, ...]
    # Seats that can act although nobody waits for them.
    may: tuple[int, ...] = ()
    # The next mark, as a share of this phase's clock. `expire` passes it.
    mark: float = 1.0
    # This phase's clock, in units of the table's time per turn.
    length: float = 1.0
    # Nobody may know who else is in `must`.
    secret: bool = False
    # Seats of `must` that ran out of time, and for which a bot now plays.
    stand_ins: tuple[int, ...] = ()

    @property
    def id(self) -> str:
        """Never comes back in a match. A new one restarts the clock, and makes earlier moves stale."""
        return f"{self.phase}-{self.number}"

    def seen_by(self, viewer: Viewer) -> "Prompt":
        if viewer is Onlooker.MASTER:
            return self
        return replace(
            self,
            must=tuple(seat for seat in self.must if seat == viewer or not self.secret),
            may=tuple(seat for seat in self.may if seat == viewer),
            stand_ins=tuple(seat for seat in self.stand_ins if seat == viewer or not self.secret),
        )


class Outcome(Struct, frozen=True):
    """Worded by the phrase `ending.<reason>`. A draw has no winners."""

    winners: tuple[int, ...]
    reason: str


class Channel(Struct, frozen=True):
    """Somewhere a seat can write now. `id` is `THREAD`, "kind" or "kind:subject".

    A message is for the `readers` of the moment at which it is sent. Everybody reads the thread.
    """

    id: str
    readers: tuple[int, ...] = ()
