"""The final count explained: what decided it, and where each faction's points came from."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from astrolabio.engine.progress import CALLED_OFF
from astrolabio.games.spacefactions.content.types import Count
from astrolabio.games.spacefactions.events import MothershipLost, Scored, ShipLost
from astrolabio.games.spacefactions.rules import ending
from astrolabio.games.spacefactions.secrecy.views import known_state
from astrolabio.games.spacefactions.view import View
from astrolabio.widgets import Page


@dataclass(frozen=True)
class Tally:
    seat: int
    # The count, the ships near the centre and the ships in flight.
    figures: tuple[int, int, int]
    # Points by source, without the sources that gave none.
    sources: dict[str, int]


def verdict(page: Page[Any, View]) -> str:
    """Empty while the game runs, and if the máster called it off."""
    if page.outcome is None or page.outcome.reason == CALLED_OFF:
        return ""
    return page.narrate(ending.decision(page.game.content.count, known_state(page.view)))


def tallies(page: Page[Any, View]) -> list[Tally]:
    """Best first."""
    count, state = page.game.content.count, known_state(page.view)
    ranks = ending.ranks(count, state)
    return [
        Tally(seat, ending.standing(count, state.factions[seat]), _sources(page, count, seat))
        for seat in sorted(range(len(ranks)), key=lambda seat: ranks[seat])
    ]


def _sources(page: Page[Any, View], count: Count, seat: int) -> dict[str, int]:
    points = Counter(ships=0, docked=0, motherships=0)
    for event in (told.event for told in page.events):
        if isinstance(event, ShipLost) and event.scorer == seat:
            points["ships"] += event.points
        elif isinstance(event, MothershipLost) and event.scorer == seat:
            docked = count.ship * len(event.docked)
            points.update(docked=docked, motherships=event.points - docked)
        elif isinstance(event, Scored) and event.seat == seat:
            points[event.feat] += event.points
    # A correction, or the position that the game started from.
    points["master"] = page.view.factions[seat].count - points.total()
    return {source: amount for source, amount in points.items() if amount}


def sources_in_words(page: Page[Any, View], tally: Tally) -> str:
    voice = page.voice
    parts = [voice.say(f"tally.{source}", points=points) for source, points in tally.sources.items()]
    return voice.say("tally.sources", seat=tally.seat, parts=parts) if parts else ""
