"""How a game says where it stands."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from astrolabio.engine.events import Onlooker, Viewer

THREAD = "thread"
CALLED_OFF = "called_off"


class Prompt(Struct, frozen=True):
    """What the game is waiting for. Worded by the phrase `phase.<phase>`, with `number`."""

    phase: str
    number: int
    # Seats that the game waits for. Never empty before the end.
    must: tuple[int, ...]
    # Seats that can act although nobody waits for them.
    may: tuple[int, ...] = ()
    # When `expire` is next called, as a share of this phase's clock: 0.5 is halfway through.
    mark: float = 1.0
    # This phase's clock, in units of the table's time per turn.
    length: float = 1.0
    # Whether `must` is secret, so that each seat learns only whether it is in it.
    secret: bool = False
    # Seats of `must` that ran out of time, and for which a bot now plays.
    stand_ins: tuple[int, ...] = ()
    # What happens at the next mark, if it is not the close. Worded by the phrase `mark.<mark_name>`.
    mark_name: str = ""

    @property
    def id(self) -> str:
        """A match never repeats an id. A new id restarts the clock, and moves sent for the old are late."""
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
    # Each seat's place, where 1 is the best and those who tie share a place. See `ranks_by`.
    ranks: tuple[int, ...] = ()

    def rank_of(self, seat: int) -> int:
        """Where the game gives no ranks, the winners come first and the others tie behind them."""
        if self.ranks:
            return self.ranks[seat]
        return 1 if seat in self.winners else len(self.winners) + 1


class PlayedAs(Struct, frozen=True):
    """What a seat played as. All but `team` are names in the reader's language, or empty."""

    # Seats with the same team are rated together. A seat with none plays for itself.
    team: str = ""
    race: str = ""
    side: str = ""
    role: str = ""
    leader: str = ""


def ranks_by(scores: Sequence[Any]) -> tuple[int, ...]:
    """Places, highest score first: 7, 9, 7 and 2 rank 2, 1, 2 and 4. A score may be a tuple."""
    return tuple(1 + sum(other > score for other in scores) for score in scores)


def called_off(winners: Sequence[int]) -> Outcome:
    return Outcome(tuple(sorted(set(winners))), CALLED_OFF)


class Channel(Struct, frozen=True):
    """Somewhere a seat can write now. `id` is `THREAD`, "kind" or "kind:subject".

    A message is for the `readers` of the moment at which it is sent. Everybody reads the thread.
    """

    id: str
    readers: tuple[int, ...] = ()
    # One of many alike. Until somebody writes in it, it is listed in a menu instead of having a tab.
    folded: bool = False
