"""From a visit to the `Page` that a screen gets."""

from collections.abc import Callable
from typing import Any

from astrolabio.engine import Onlooker, Refusal, Viewer, Voice
from astrolabio.engine.refusal import Why
from astrolabio.tables.play.names import seat_names
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why as TableWhy
from astrolabio.tables.talk.notebook import notes_of
from astrolabio.web.pages.rendering import game_voice, site_voice
from astrolabio.widgets import Page, Picks, screen_of

SITE_PICKS = ("channel", "posts", "find", "author", "when", "view_as", "replay")


def names_of(visit: Visit) -> list[str]:
    return seat_names(visit.seats, site_voice())


def voice_of(visit: Visit) -> Voice:
    return game_voice(visit.game, visit.view, names_of(visit))


def explained(refusal: Refusal, visit: Callable[[], Visit]) -> str:
    """A game's refusals name things as the player sees them. The site's need no working game."""
    voice = site_voice() if isinstance(refusal.code, Why | TableWhy) else voice_of(visit())
    return voice.explain(refusal)


def as_picked(visit: Visit, picks: Picks) -> Visit:
    """The visit through the eyes, and at the moment, that the picks ask for."""
    named = picks.get("view_as")
    borrowed: Viewer | None = Onlooker(named) if named in tuple(Onlooker) else picks.number("view_as")
    return visit.looking(borrowed, picks.get("replay"))


def page_of(visit: Visit, picks: Picks) -> Page[Any, Any]:
    return Page(
        game=visit.game,
        viewer=visit.viewer,
        view=visit.view,
        choices=visit.choices,
        prompt=visit.prompt,
        outcome=visit.outcome,
        voice=voice_of(visit),
        history=visit.history,
        names=names_of(visit),
        bots=frozenset(seat.number for seat in visit.seats if seat.bot),
        picks=picks,
        lasting=(*screen_of(visit.game).lasting, *SITE_PICKS),
        notes=notes_of(visit.seat) if visit.viewer == visit.reader else {},
    )
