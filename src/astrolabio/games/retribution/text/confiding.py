"""Telling a seat what it was told in private."""

from typing import Any

from astrolabio.engine import Event
from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.text.wording import facts_of
from astrolabio.games.retribution.view import View
from astrolabio.widgets import Page


def confide(page: Page[Any, View], event: Event) -> str:
    """In the second person, where it is about the viewer and not about a former player of their seat."""
    if page.seat is not None and page.as_of(event).names[page.seat] != page.names[page.seat]:
        return page.narrate(event)
    facts = facts_of(event, catalog_of(page.game))
    for field_name, prefix in (("seat", "yours"), ("to", "to_you")):
        if facts.get(field_name) == page.viewer and page.voice.knows(key := f"{prefix}.{event.phrase}"):
            return page.voice.say(key, **facts)
    return page.narrate(event)
