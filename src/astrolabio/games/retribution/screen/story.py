"""Events sorted into nights and days: a seat's private diary, and the full story at the end."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import asdict

from astrolabio.engine import Event, Told
from astrolabio.games.retribution.events import deeds, goods, public
from astrolabio.games.retribution.rules.setup import new_sheet
from astrolabio.games.retribution.screen.controls import GamePage
from astrolabio.games.retribution.sheet import Sheet

# What the thread or the list of roles already shows, and the small change of every day.
_LEFT_OUT_OF_THE_STORY = (
    public.Voted,
    public.VoteWithdrawn,
    public.Claimed,
    public.Declared,
    public.Embarked,
    public.ShipReported,
    public.IncidentBegan,
    public.MissionBegan,
    goods.PiecesGained,
    goods.Bounced,
    deeds.Dealt,
    deeds.BridgeVoted,
)
_RECENT_EVENTS = 400
_FRESH_LINES = 5


@dataclass
class Chapter:
    phase: str
    number: int
    events: list[Event] = field(default_factory=list)


def _chapters(history: Iterable[Told]) -> list[Chapter]:
    chapters = [Chapter("night", 0)]
    for event in (told.event for told in history):
        if isinstance(event, public.Dawned):
            chapters.append(Chapter("day", event.day))
        elif not isinstance(event, public.NightFell):
            chapters[-1].events.append(event)
        elif event.day:
            chapters.append(Chapter("night", event.day))
    return chapters


def diary(history: Iterable[Told]) -> list[Chapter]:
    """The latest first."""
    chapters = _chapters(history)
    for chapter in chapters:
        chapter.events = [event for event in chapter.events if not event.in_thread]
    return [chapter for chapter in reversed(chapters) if chapter.events]


def full_story(history: Iterable[Told]) -> list[Chapter]:
    chapters = _chapters(history)
    for chapter in chapters:
        chapter.events = [event for event in chapter.events if not isinstance(event, _LEFT_OUT_OF_THE_STORY)]
    return chapters


def as_dealt(history: Iterable[Told]) -> list[Sheet]:
    """For a game that was called off, whose view never gets the truth."""
    dealt = [told.event for told in history if isinstance(told.event, deeds.Dealt)]
    return [new_sheet(event.seat, event.role, event.strain) for event in dealt]


def confide(page: GamePage, event: Event) -> str:
    """In the second person, where it is about the viewer."""
    facts = asdict(event)
    for field_name, prefix in (("seat", "yours"), ("to", "to_you")):
        if facts.get(field_name) == page.viewer and page.voice.knows(key := f"{prefix}.{event.phrase}"):
            return page.voice.say(key, **facts)
    return page.narrate(event)


def fresh_secrets(page: GamePage) -> list[Event]:
    """The last things that the viewer was told in private, in this phase and as the one before ended."""
    told = page.latest_events(_RECENT_EVENTS)
    since = (public.Voted, public.Embarked) if page.view.board.night else public.NightFell
    start = max((index for index, one in enumerate(told) if isinstance(one.event, since)), default=0)
    routine = (goods.Gathered, deeds.Dealt, deeds.TeamMet, deeds.BridgeVoted, deeds.Targeted, goods.ItemUsed)
    private = [one.event for one in told[start:] if not one.event.in_thread]
    return [event for event in private if not isinstance(event, routine)][-_FRESH_LINES:]
