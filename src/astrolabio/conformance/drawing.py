"""Checks that a game's screen draws whatever it is given."""

from dataclasses import replace

from astrolabio.conformance.trial import NonConformance, Trial, require
from astrolabio.engine import LANGUAGES, Onlooker, Viewer
from astrolabio.engine.codec import members, tag_of
from astrolabio.engine.match import Match
from astrolabio.widgets import Page, screen_of


def the_screen_draws_for_everybody(trial: Trial) -> None:
    """Also with no choices, as in a replay, and with no past, as at a table opened from a position."""
    screen = screen_of(trial.game)
    matches = [
        Match.new(trial.game, trial.players, options=trial.options, position=moment.state)
        for moment in trial.moments[::3]
    ]
    for number, match in enumerate([*matches, trial.match]):
        viewers: list[Viewer] = [*match.waiting_for[:1], number % trial.players, *Onlooker]
        for viewer in viewers:
            page = Page.of_match(match, viewer, LANGUAGES[number % 2])
            try:
                for shown in (page, replace(page, choices=()))[: 1 + page.must_act]:
                    screen.board(shown)
                    screen.above_thread(shown)
                    if shown.must_act:
                        screen.wanted(shown)
            except Exception as error:
                raise NonConformance(f"{match.prompt.id} cannot be drawn for {viewer}: {error!r}") from error


def corrections_have_their_forms(trial: Trial) -> None:
    voice = trial.game.voice("es")
    for kind in members(trial.game.correction_type) if trial.game.correction_type else ():
        keys = [f"field.{field}" for field in kind.__struct_fields__]
        for key in (*keys, f"correction.{tag_of(kind)}.title") if keys else ():
            require(voice.knows(key), f"no phrase {key}")
