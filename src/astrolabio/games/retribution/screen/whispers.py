"""What a seat has been told in private, as its own page words it."""

from msgspec.structs import asdict

from astrolabio.engine import Event
from astrolabio.games.retribution import events
from astrolabio.games.retribution.screen.controls import GamePage

_RECENT_EVENTS = 400
_FRESH_LINES = 5


def confide(page: GamePage, event: Event) -> str:
    """In the second person, where it is about the viewer."""
    facts = asdict(event)
    for field_name, prefix in (("seat", "yours"), ("to", "to_you")):
        if facts.get(field_name) == page.viewer and page.voice.knows(key := f"{prefix}.{event.phrase}"):
            return page.voice.say(key, **facts)
    return page.narrate(event)


def fresh(page: GamePage) -> list[Event]:
    """The last things that the viewer was told in private, in this phase and as the one before ended."""
    told = page.latest_events(_RECENT_EVENTS)
    since = (events.Voted, events.Embarked) if page.view.board.night else events.NightFell
    start = max((index for index, one in enumerate(told) if isinstance(one.event, since)), default=0)
    routine = (
        events.Gathered,
        events.Dealt,
        events.TeamMet,
        events.BridgeVoted,
        events.Targeted,
        events.ItemUsed,
    )
    private = [one.event for one in told[start:] if not one.event.in_thread]
    return [event for event in private if not isinstance(event, routine)][-_FRESH_LINES:]
