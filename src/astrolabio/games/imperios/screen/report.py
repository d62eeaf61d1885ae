"""One turn's events, sorted into the sections of its report."""

from collections.abc import Sequence

from msgspec.structs import asdict

from astrolabio.engine import Event, Told
from astrolabio.games.imperios import events
from astrolabio.games.imperios.moves import AnyMove
from astrolabio.games.imperios.text.wording import addressed
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page

_USUALLY_ENOUGH = 80
_SECTIONS: dict[str, tuple[type[Event], ...]] = {
    "suffered": (
        events.Attacked,
        events.Terrorised,
        events.LeaderAssassinated,
        events.PlanetEmptied,
        events.Rebellion,
        events.TurnMissed,
        events.OrdersCancelled,
    ),
    "actions": (events.ActionResolved,),
    "learnt": (
        events.ContactMade,
        events.SurveyShared,
        events.SpiesDefected,
        events.AgendaRead,
        events.BiologyRead,
        events.Landed,
        events.PlanetInherited,
        events.Negotiated,
        events.AdvancesShown,
    ),
    "news": (
        events.Fumbled,
        events.EmpireFell,
        events.AbsenceDeclared,
        events.LimitExtended,
        events.Resigned,
        events.EmpireRevived,
        events.PlanetAppeared,
        events.GameEnded,
        events.InitiativeRolled,
    ),
}


class TurnReport:
    """A turn's resolution and the opening of the next. Turn 0 has only the opening."""

    def __init__(self, page: Page[AnyMove, View]) -> None:
        self.voice = page.voice
        self.latest = page.view.turn - (page.outcome is None)
        picked = page.picks.number("turn")
        self.turn = picked if picked is not None and 0 <= picked <= self.latest else self.latest
        phase = f"orders-{self.turn}" if self.turn else "design-0"
        self.sections: dict[str, list[Event]] = {name: [] for name in (*_SECTIONS, "opening")}
        opened = False
        for told in _reaching_back_to(phase, page):
            if told.phase != phase:
                continue
            if isinstance(told.event, events.TurnOpened):
                opened = True
            elif opened:
                self.sections["opening"].append(told.event)
            elif section := _section_of(told.event):
                self.sections[section].append(told.event)
        self.sections["actions"].sort(
            key=lambda e: (e.empire, e.index) if isinstance(e, events.ActionResolved) else (0, 0)
        )

    def sentence(self, event: events.Rebellion | events.LeaderRolled) -> str:
        """Without the roll, which the report draws."""
        return addressed(event, self.voice.say(event.phrase, **asdict(event), dice=""), self.voice)


def _reaching_back_to(phase: str, page: Page[AnyMove, View]) -> Sequence[Told]:
    """Just enough of the latest events to hold the whole of that phase, so that a long game costs no more."""
    count = _USUALLY_ENOUGH
    while True:
        latest = page.latest_events(count)
        if len(latest) != count or (latest[0].phase != phase and any(told.phase == phase for told in latest)):
            return latest
        count *= 4


def _section_of(event: Event) -> str | None:
    if isinstance(event, events.Negotiated) and event.stage is events.Stage.MADE:
        return None
    return next((name for name, kinds in _SECTIONS.items() if isinstance(event, kinds)), None)
