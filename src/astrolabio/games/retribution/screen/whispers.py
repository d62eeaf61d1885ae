"""What a seat has been told in private, as its own page words it."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from astrolabio.engine import Event, Told
from astrolabio.games.retribution import events
from astrolabio.games.retribution.screen.controls import GamePage
from astrolabio.games.retribution.text.confiding import confide

_RECENT_EVENTS = 400
_FRESH_LINES = 5
_RESULT_LINES = 3
_ROUTINE = (
    events.Gathered,
    events.Dealt,
    events.TeamMet,
    events.BridgeVoted,
    events.Targeted,
    events.ItemUsed,
)
_FINDINGS = (events.SideSeen, events.RoleSeen)
# Each place on the page that has controls, and the events that answer them.
_RESULTS: Mapping[str, tuple[type[Event], ...]] = {
    "hands": (
        *_FINDINGS, events.ItemUsed, events.Discarded, events.Dismantled, events.VoteChanged,
        events.PowerFailed,
    ),
    "workbench": (events.Crafted,),
    "gifts": (events.Gave, events.GiftReturned),
    "powers": (
        *_FINDINGS, events.Collected, events.Bounced, events.Walked, events.LuckSpent, events.Reordered,
        events.GenesGained, events.PowerFailed,
    ),
}  # fmt: skip


class Whispers:
    def __init__(self, page: GamePage) -> None:
        self.page = page

    @cached_property
    def _recent(self) -> Sequence[Told]:
        return self.page.latest_events(_RECENT_EVENTS)

    def results(self, place: str) -> list[str]:
        """What came of this phase's moves, to show beside the controls that made them."""
        return [confide(self.page, told.event) for told in self._recent if self._answers(place, told)][
            -_RESULT_LINES:
        ]

    def fresh(self) -> list[str]:
        """The other things that the viewer was last told, in this phase and as the one before ended."""
        since = (
            (events.Voted, events.Embarked, events.DealtAnew)
            if self.page.view.board.night
            else events.NightFell
        )
        start = max(
            (index for index, told in enumerate(self._recent) if isinstance(told.event, since)), default=0
        )
        others = [told.event for told in self._recent[start:] if not self._answers("powers", told)]
        private = [event for event in others if not event.in_thread and not isinstance(event, _ROUTINE)]
        return [confide(self.page, event) for event in private[-_FRESH_LINES:]]

    def _answers(self, place: str, told: Told) -> bool:
        return told.phase == self.page.prompt.id and isinstance(told.event, _RESULTS[place])
