"""Checks that a game's screen draws whatever it is given."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from msgspec.structs import replace as replace_fields

from astrolabio.conformance.trial import NonConformance, Trial, require
from astrolabio.engine import LANGUAGES, Onlooker, Viewer
from astrolabio.engine.codec import members, tag_of
from astrolabio.engine.match import Match
from astrolabio.engine.progress import called_off
from astrolabio.widgets import Page, Picks, screen_of
from astrolabio.widgets.page import Ahead
from astrolabio.widgets.steady import digest_of


def the_screen_draws_for_everybody(trial: Trial) -> None:
    """Each page is also drawn with no choices, as in a replay, and as if a máster had ended the game."""
    screen = screen_of(trial.game)
    matches = [
        Match.new(trial.game, trial.players, options=trial.options, position=moment.state)
        for moment in trial.moments[::3]
    ]
    for number, match in enumerate([*matches, trial.match]):
        viewers: list[Viewer] = [*match.waiting_for[:1], number % trial.players, *Onlooker]
        for viewer in viewers:
            page = Page.of_match(match, viewer, LANGUAGES[number % 2])
            ended = replace(
                page, choices=(), outcome=called_off([0]), prompt=replace_fields(page.prompt, must=())
            )
            try:
                for shown in (page, replace(page, choices=()), ended) if page.must_act else (page,):
                    screen.heading(shown)
                    screen.board(shown)
                    screen.above_composer(shown)
                    if shown.must_act:
                        screen.wanted(shown)
                for lesson in screen.lessons(page) if page.seat is not None and not page.outcome else ():
                    lesson.title(page.voice)
                    lesson.text(page.voice)
            except Exception as error:
                raise NonConformance(f"{match.prompt.id} cannot be drawn for {viewer}: {error!r}") from error


def instant_picks_are_drawn_ahead(trial: Trial) -> None:
    """The browser changes only parts and lights, so an instant pick must change nothing else on the board."""
    screen = screen_of(trial.game)
    for moment in trial.moments[:: max(1, len(trial.moments) // 4)] if screen.instant else ():
        match = Match.new(trial.game, trial.players, options=trial.options, position=moment.state)
        page = replace(Page.of_match(match, match.waiting_for[0]), instant=screen.instant)
        unpicked = _frame_and_cases(page)
        cases = [case for drawings in page.ahead.parts.values() for case, _, _ in drawings]
        for case in moment.draw("picks").shuffled(cases)[:3]:
            picks = Picks((name, value) for name, value in case.items() if value)
            require(set(case) <= set(screen.instant), f"a part has the case {picks}, which is not instant")
            picked = replace(page, picks=picks, ahead=Ahead())
            require(_frame_and_cases(picked) == unpicked, f"{picks} shows outside the parts and lights")


def _frame_and_cases(page: Page[Any, Any]) -> object:
    frame = re.sub(r' data-steady="\w+"', "", str(screen_of(page.game).board(page)))
    for shown in sorted(page.ahead.shown, key=len, reverse=True):
        frame = frame.replace(shown, "")
    return frame, page.ahead.parts, page.ahead.lights


def the_same_facts_draw_the_same(trial: Trial, steps: int = 8, starts: int = 2) -> None:
    """A browser keeps what it shows while its facts stay the same, so it must depend on nothing else."""
    screen = screen_of(trial.game)
    for moment in trial.moments[0].draw("facts").shuffled(trial.moments)[:starts]:
        match = Match.new(trial.game, trial.players, options=trial.options, position=moment.state)
        seat, drawn = match.waiting_for[0], dict[str, str]()
        for _ in range(steps):
            page = replace(Page.of_match(match, seat), instant=screen.instant)
            for digest, html in _by_their_facts(page):
                stale = drawn.setdefault(digest, html) != html
                require(not stale, f"after {moment}, the facts of this are not all: {html.strip()[:120]}")
            if match.outcome is not None or not drawn:
                break
            mover = moment.draw(match.prompt.id).pick(match.waiting_for)
            match.play(mover, match.hint(mover))


def _by_their_facts(page: Page[Any, Any]) -> Iterator[tuple[str, str]]:
    screen = screen_of(page.game)
    board = str(screen.board(page))
    yield from page.ahead.steady.items()
    for drawings in page.ahead.parts.values():
        yield from ((digest, html) for _, html, digest in drawings if html)
    if (facts := screen.board_facts(page)) is not None:
        yield digest_of(facts), f"{board}{page.ahead.parts}"


def corrections_have_their_forms(trial: Trial) -> None:
    voice = trial.game.voice("es")
    for kind in members(trial.game.correction_type) if trial.game.correction_type else ():
        keys = [f"field.{field}" for field in kind.__struct_fields__]
        for key in (*keys, f"correction.{tag_of(kind)}.title") if keys else ():
            require(voice.knows(key), f"no phrase {key}")
