"""From a visit to the `Page` that a screen gets."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from astrolabio.engine import Onlooker, Refusal, Viewer, Voice
from astrolabio.engine.refusal import Why
from astrolabio.tables.play.holders import names_at
from astrolabio.tables.play.names import seat_names
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why as TableWhy
from astrolabio.tables.talk.notebook import notes_of
from astrolabio.web.pages.rendering import ROUND_OF, game_voice, site_voice, url
from astrolabio.widgets import Page, Picks, screen_of

SITE_PICKS = ("channel", "posts", "find", "author", "when", "view_as", "replay")


def names_of(visit: Visit) -> list[str]:
    """In a replay, of those who held the seats then."""
    if visit.moment is not None:
        return names_at(visit, visit.moment.step, site_voice())
    return seat_names(visit.seats, site_voice())


def voice_of(visit: Visit) -> Voice:
    return voice_with(visit, visit.view, names_of(visit))


def voice_with(visit: Visit, view: object, names: Sequence[str]) -> Voice:
    voice = game_voice(visit.game, view, names)
    voice.namers[ROUND_OF] = lambda phase_id: str(visit.rounds.get(phase_id) or "")
    return voice


def voices_of(visit: Visit) -> Callable[[int], Voice]:
    """For each step, a voice that names whoever held the seats then."""

    @cache
    def voice_since(replaced_at: int) -> Voice:
        return voice_with(visit, visit.view, names_at(visit, replaced_at, site_voice()))

    return lambda step: voice_since(max((r.step for r in visit.replacements if r.step <= step), default=0))


def replay_moments(visit: Visit) -> list[str]:
    """The phases that a replay steps through, by id."""
    bare = screen_of(visit.game).setup_phases
    return [moment for moment in visit.moments if moment.rpartition("-")[0] not in bare]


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
    screen = screen_of(visit.game)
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
        next_mark_at=visit.table.deadline,
        lasting=(*screen.lasting, *SITE_PICKS),
        instant=screen.instant,
        notes=notes_of(visit.seat) if visit.viewer == visit.reader else {},
        past=visit.moment is not None,
        rules_url=url("table_rules", visit.table.pk),
        voice_at=voices_of(visit) if visit.replacements else None,
    )
