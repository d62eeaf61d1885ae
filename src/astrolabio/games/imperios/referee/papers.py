"""What a turn leaves for people to read: the public news, and a private report for each empire."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from astrolabio.engine import Onlooker, Told, Viewer
from astrolabio.forum.document import Block, Document, Heading
from astrolabio.forum.text import fold
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.referee.turn import Resolution
from astrolabio.games.imperios.referee.wording import voice_for
from astrolabio.games.imperios.state import DESIGN
from astrolabio.games.imperios.text.exports import chart
from astrolabio.games.imperios.text.exports.documents import ImperiosExports
from astrolabio.games.imperios.view import View
from astrolabio.widgets import Page
from astrolabio.widgets.exports import Episode


@dataclass(frozen=True)
class Paper:
    # None for the news.
    seat: int | None
    # A file's name without its suffix, which no other paper of the campaign has.
    stem: str
    document: Document
    page: Page[Any, View]


def papers(game: Imperios, resolution: Resolution, language: str) -> Iterator[Paper]:
    state, exports = resolution.next.state, ImperiosExports(resolution.next.factions)
    public = _page(game, resolution, Onlooker.SPECTATOR, language)
    # A galaxy that is still waiting for its races has had no turn.
    key = "founding" if state.turn == DESIGN else "start" if resolution.turn == DESIGN else "turn"
    title = public.voice.say(f"referee.episode.{key}", turn=resolution.turn)
    prefix = public.voice.say(f"referee.file.{key}", turn=resolution.turn)
    news = exports.news(public, _episode(title, public))
    blocks: list[Block] = [*news.blocks]
    if resolution.turn == DESIGN:
        blocks += [Heading(chart.title(public)), *chart.as_text(public)]
    else:
        standings = exports.standings(public)
        blocks += [Heading(standings.title), *standings.blocks]
    stems = [f"{prefix}-{public.voice.say('referee.file.news')}"]
    yield Paper(None, stems[0], Document(news.title, blocks), public)
    for seat, empire in enumerate(state.empires):
        if seat in resolution.seats:
            stem = f"{prefix}-{public.voice.say('referee.file.report')}-{_for_a_file(empire.name)}"
            # Some file systems ignore case and accents.
            while fold(stem) in map(fold, stems):
                stem += f"-{seat + 1}"
            stems.append(stem)
            own = _page(game, resolution, seat, language)
            yield Paper(seat, stem, exports.report(own, _episode(title, own)), own)


def _for_a_file(name: str) -> str:
    return re.sub(r"[\W_]+", "-", name).strip("-")


def _episode(title: str, page: Page[Any, View]) -> Episode:
    return Episode(page.prompt.id, title, [told.event for told in page.events])


def _page(game: Imperios, resolution: Resolution, viewer: Viewer, language: str) -> Page[Any, View]:
    """What the site would show that viewer, so that the same code keeps the same secrets."""
    state = resolution.next.state
    told = [Told(entry.event, "") for entry in resolution.entries if entry.reaches(viewer)]
    return Page(
        game=game,
        viewer=viewer,
        view=game.view(state, viewer),
        choices=(),
        prompt=game.prompt(state),
        outcome=state.outcome,
        voice=voice_for(game, language, state, viewer),
        history=lambda reader, last: told,
        names=[empire.name for empire in state.empires],
    )
