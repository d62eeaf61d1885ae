"""The turns played so far: the recent ones as arrows, and any of them as the board that it left."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from astrolabio.engine import Event, Told
from astrolabio.games.spacefactions.events import (
    Boarded,
    CardActed,
    Draft,
    Effect,
    Flanked,
    FortuneRolled,
    Jumped,
    MothershipLost,
    Passed,
    ShipLost,
    Spared,
)
from astrolabio.games.spacefactions.moves import AnyMove
from astrolabio.games.spacefactions.screen.layout import Layout
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Page

# More than a whole round of eight factions tells.
RECENT_EVENTS = 300
# Results are told in the bar, which must leave room for the board.
_MOST_RESULTS = 3
Attacked = Jumped | Flanked | Boarded
_OWN_DOING = Draft | FortuneRolled | Attacked | Passed


@dataclass(frozen=True)
class PlayedTurn:
    number: int
    seat: int | None
    events: list[Event]


class History:
    """The pick `turn` is the number of the turn being looked at."""

    def __init__(self, page: Page[AnyMove, View]) -> None:
        self.view = view = page.view
        wanted = page.picks.number("turn")
        self.turns = _turns(page.latest_events(RECENT_EVENTS) if wanted is None else page.events)
        under_way = view.turn.number if view.turn and not page.outcome else None
        self.current = [event for turn in self.turns if turn.number == under_way for event in turn.events]
        self.past = [turn for turn in self.turns if turn.number != under_way]
        self.shown = next((turn for turn in self.past if turn.number == wanted), None)

    @property
    def recent(self) -> list[PlayedTurn]:
        """Since the viewer's last turn; or that turn itself, until somebody else has played."""
        since: list[PlayedTurn] = []
        for turn in reversed(self.past):
            if turn.seat is not None and turn.seat in (self.view.seat, *(later.seat for later in since)):
                break
            since.insert(0, turn)
        return since or self.past[-1:]

    @property
    def listed(self) -> list[PlayedTurn]:
        """The turns to tell in words: the viewer's last one, those since, and the one under way."""
        own = [turn for turn in self.past if turn.seat is not None and turn.seat == self.view.seat][-1:]
        first = min((turn.number for turn in (*own, *self.recent)), default=0)
        return [turn for turn in self.turns if turn.number >= first]

    @property
    def result(self) -> list[Event]:
        """What came of the latest attacks, or of a roll that cost the viewer a turn, until play moves on."""
        turn = self.view.turn
        if turn is None or turn.drafts:
            return []
        if starts := [index for index, event in enumerate(self.current) if isinstance(event, Attacked)]:
            # The attacker has already seen what the earlier ones did.
            return _result_of_attacks(self.current[starts[-1 if turn.seat == self.view.seat else 0] :])
        own = next((turn.events for turn in self.listed if turn.seat == self.view.seat), [])
        rolled = [event for event in own if isinstance(event, FortuneRolled)]
        if rolled and Passed(rolled[0].seat) in own:
            return [*rolled, Passed(rolled[0].seat)]
        return _result_of_attacks([event for turn in self.recent for event in turn.events])

    def neighbour(self, step: int) -> PlayedTurn | None:
        """The turn before (−1) or after (1) the one shown."""
        index = (self.past.index(self.shown) if self.shown else len(self.past)) + step
        return self.past[index] if 0 <= index < len(self.past) else None

    def layout(self) -> Layout:
        layout = Layout.of(self.view)
        if self.shown is not None:
            later = [event for turn in self.turns if turn.number > self.shown.number for event in turn.events]
            layout.rewind(reversed([*later, *(self.view.turn.drafts if self.view.turn else ())]))
        return layout


def _turns(told: Sequence[Told]) -> list[PlayedTurn]:
    turns = []
    for phase, group in groupby(told, key=lambda told: told.phase):
        kind, _, number = phase.partition("-")
        happened = [told.event for told in group]
        if kind == "turn":
            turns.append(PlayedTurn(int(number), _player(happened), happened))
    return turns


def _result_of_attacks(happened: list[Event]) -> list[Event]:
    """The cards that changed them; or else what they brought down; or else the attacks themselves."""
    for kind in (CardActed | Spared, ShipLost | MothershipLost, Attacked):
        found = [event for event in happened if isinstance(event, kind) and not _tells_free_steps(event)]
        if found:
            return [*found[-_MOST_RESULTS:]]
    return []


def _tells_free_steps(event: Event) -> bool:
    return isinstance(event, CardActed) and event.effect is Effect.EXTRA_STEPS


def _player(happened: list[Event]) -> int | None:
    """None for a turn that a resignation or a correction cut short before it began."""
    return next((event.seat for event in happened if isinstance(event, _OWN_DOING)), None)
