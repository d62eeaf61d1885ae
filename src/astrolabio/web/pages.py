"""From a visit to the `Page` that a screen gets."""

from typing import Any

from astrolabio.engine import Outcome, Voice
from astrolabio.engine.codec import typed
from astrolabio.tables.names import seat_names
from astrolabio.tables.notebook import notes_of
from astrolabio.tables.visit import Visit
from astrolabio.web.rendering import game_voice, site_voice
from astrolabio.widgets import Page, Picks, screen_of

TALK_PICKS = ("channel", "posts", "find", "author", "when")


def names_of(visit: Visit) -> list[str]:
    return seat_names(visit.seats, site_voice())


def voice_of(visit: Visit) -> Voice:
    return game_voice(visit.game, visit.view, names_of(visit))


def page_of(visit: Visit, picks: Picks) -> Page[Any, Any]:
    return Page(
        game=visit.game,
        viewer=visit.viewer,
        view=visit.view,
        choices=visit.choices,
        prompt=visit.prompt,
        outcome=typed(visit.table.outcome, Outcome | None),
        voice=voice_of(visit),
        history=visit.history,
        names=names_of(visit),
        bots=frozenset(seat.number for seat in visit.seats if seat.bot),
        picks=picks,
        lasting=(*screen_of(visit.game).lasting, *TALK_PICKS),
        notes=notes_of(visit.seat),
    )
