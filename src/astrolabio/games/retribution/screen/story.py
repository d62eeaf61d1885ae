"""Events sorted into nights and days: a seat's private diary, and the full story at the end."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from astrolabio.engine import Event, Told
from astrolabio.games.retribution import events
from astrolabio.games.retribution.content.catalog import Catalog
from astrolabio.games.retribution.rules.setup import new_player
from astrolabio.games.retribution.state import Player

# What the thread or the list of roles already shows, and what is routine.
_LEFT_OUT_OF_THE_STORY = (
    events.Voted,
    events.VoteWithdrawn,
    events.Claimed,
    events.Declared,
    events.Embarked,
    events.ShipReported,
    events.IncidentBegan,
    events.MissionBegan,
    events.PiecesGained,
    events.Bounced,
    events.Dealt,
    events.BridgeVoted,
)


@dataclass
class Chapter:
    phase: str
    number: int
    events: list[Event] = field(default_factory=list)


def _chapters(history: Iterable[Told], wanted: Callable[[Event], bool]) -> list[Chapter]:
    chapters = [Chapter("night", 0)]
    for event in (told.event for told in history):
        if isinstance(event, events.DealtAnew):
            chapters[-1].events.clear()
        elif isinstance(event, events.Dawned):
            chapters.append(Chapter("day", event.day))
        elif not isinstance(event, events.NightFell):
            chapters[-1].events += [event] if wanted(event) else []
        elif event.day:
            chapters.append(Chapter("night", event.day))
    return chapters


def diary(history: Iterable[Told]) -> list[Chapter]:
    """The latest first."""
    return [one for one in reversed(_chapters(history, lambda event: not event.in_thread)) if one.events]


def full_story(history: Iterable[Told]) -> list[Chapter]:
    return _chapters(history, _worth_telling)


def _worth_telling(event: Event) -> bool:
    if isinstance(event, events.Rolled) and event.gamble is events.Gamble.HEAVY_DAMAGE:
        return event.roll <= event.chance
    return not isinstance(event, _LEFT_OUT_OF_THE_STORY)


def as_dealt(catalog: Catalog, history: Iterable[Told]) -> list[Player]:
    """For a game that was called off, whose view never gets the truth."""
    dealt = {told.event.seat: told.event for told in history if isinstance(told.event, events.Dealt)}
    return [new_player(seat, catalog.roles[event.role], event.strain) for seat, event in dealt.items()]
