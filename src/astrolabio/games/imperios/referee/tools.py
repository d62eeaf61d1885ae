"""The referee as two pages of the site: one resolves a turn, and the other makes a galaxy."""

from base64 import b64encode
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from astrolabio.engine import Refusal, Voice
from astrolabio.engine.codec import typed
from astrolabio.engine.game import AnyGame
from astrolabio.forum.files import decode
from astrolabio.forum.markup.writers import Format, in_every_format
from astrolabio.games.imperios.game import Imperios
from astrolabio.games.imperios.options import Options
from astrolabio.games.imperios.referee.galaxy import new_galaxy
from astrolabio.games.imperios.referee.papers import papers
from astrolabio.games.imperios.referee.position.layout import MOST_EMPIRES
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.referee.position.reading import read_position
from astrolabio.games.imperios.referee.position.writing import write_position
from astrolabio.games.imperios.referee.turn import Reading, Resolution, fresh_seed, read_turn, resolve
from astrolabio.games.imperios.referee.wording import Spokesman, voice_for
from astrolabio.games.imperios.state import State
from astrolabio.games.imperios.text.exports import chart
from astrolabio.games.imperios.text.orders.faults import Problem, Unusable
from astrolabio.widgets.templating import environment, render
from astrolabio.widgets.tools import Answer, NewTable, Submission, Tools

_ENV = environment(Path(__file__).with_name("templates"))
_ENV.globals.update(formats=list(Format), in_every_format=in_every_format)
# What the form for a new table allows. The position's own limit is the one that holds.
_LONGEST_LIMIT, _MOST_FACTIONS = 200, 6


@dataclass
class _Progress:
    """How far a submission got."""

    spokesman: Spokesman
    seed: str
    texts: dict[str, str] = field(default_factory=dict)
    position: Position | None = None
    reading: Reading | None = None
    resolution: Resolution | None = None
    # Those that belong to no empire's orders.
    problems: list[Problem] = field(default_factory=list)


class RefereeTools(Tools):
    slugs = ("referee", "galaxy")

    def voice(self, game: AnyGame, language: str) -> Voice:
        return voice_for(game, language)

    def seat_name(self, position: Any, seat: int) -> str:
        state: State = typed(position, State)
        return state.empires[seat].name

    def answer(self, game: AnyGame, slug: str, submission: Submission) -> Answer:
        assert isinstance(game, Imperios)
        progress = _Progress(Spokesman(game, submission.language), submission.form.get("seed").strip())
        try:
            (_found if slug == "galaxy" else _referee)(game, submission, progress)
        except Refusal as refusal:
            progress.problems = [Problem(refusal)]
        except Unusable as unusable:
            progress.problems = list(unusable.problems)
        fields = render(
            _ENV,
            f"referee/{slug}.html",
            progress.spokesman.voice,
            progress=progress,
            form=submission.form,
            content=game.content,
            **_results(game, progress.resolution, submission.language),
        )
        refused = bool(progress.problems or (progress.reading and progress.reading.problems))
        again = {"resolve": "yes", "seed": progress.seed} if progress.resolution else {}
        return Answer(fields, refused, _table(progress), again)


def _referee(game: Imperios, submission: Submission, progress: _Progress) -> None:
    form = submission.form
    if "advance" in form:
        progress.texts, progress.seed = {"position": form.get("next"), "orders": ""}, ""
    else:
        progress.texts = {name: form.get(name) for name in ("position", "orders")}
    is_blank = not (submission.files or any(text.strip() for text in progress.texts.values()))
    if not form.pairs or (submission.only_redraws and is_blank):
        return
    for name, pasted in list(progress.texts.items()):
        box = progress.spokesman.voice.say(f"page.{name}"), pasted.encode(errors="replace")
        source, data = box if "advance" in form else submission.files.get(f"{name}_file", box)
        progress.texts[name] = decode(data, source)
    progress.position = read_position(progress.texts["position"], game.content)
    progress.spokesman = Spokesman(game, submission.language, progress.position.state)
    if "advance" in form or not (progress.texts["orders"].strip() or "resolve" in form):
        return
    progress.reading = read_turn(game, progress.position, progress.texts["orders"])
    progress.problems = [problem for problem in progress.reading.problems if problem.seat is None]
    if "resolve" in form and not progress.reading.problems:
        # It goes back into the form, so that mending one order does not roll the others again.
        progress.seed = progress.seed or str(fresh_seed())
        progress.resolution = resolve(game, progress.reading, progress.seed)


def _found(game: Imperios, submission: Submission, progress: _Progress) -> None:
    form = submission.form
    if not form.pairs or (submission.only_redraws and not progress.seed):
        return
    progress.seed = progress.seed or str(fresh_seed())
    empires = [line for line in form.get("empires").splitlines() if line.strip()][: MOST_EMPIRES + 1]
    options = {
        "turn_limit": form.number("turn_limit") or None,
        "factions": form.number("factions") or None,
        "alliances_stack": "alliances_stack" in form,
        "balanced": "balanced" in form,
    }
    progress.resolution = new_galaxy(game, empires, options, progress.seed, "design" in form)


def _results(game: Imperios, resolution: Resolution | None, language: str) -> dict[str, object]:
    if resolution is None:
        return {}
    written = list(papers(game, resolution, language))
    return {
        "papers": written,
        "charts": [
            f"data:image/svg+xml;base64,{b64encode(chart.as_picture(p.page).encode()).decode()}"
            for p in written
        ],
        "next_position": write_position(resolution.next, game.content),
    }


def _table(progress: _Progress) -> NewTable | None:
    """Only where one position is on the page, so that there is no doubt about which."""
    if (
        progress.position is None
        or progress.resolution is not None
        or progress.position.state.outcome is not None
    ):
        return None
    state, factions = progress.position.state, len(progress.position.factions)
    options = Options(
        turn_limit=state.turn_limit and min(state.turn_limit, _LONGEST_LIMIT),
        factions=factions if 2 <= factions <= _MOST_FACTIONS else None,
        alliances_stack=state.alliances_stack,
        advance_lifespan=state.advance_lifespan,
        balanced=state.balanced,
    )
    return NewTable(len(state.empires), options, state)
