"""Imperium on screen."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from astrolabio.engine import Event, Voice
from astrolabio.engine.game import AnyGame
from astrolabio.games.imperium import moves
from astrolabio.games.imperium.game import catalog_of
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.rules import ending
from astrolabio.games.imperium.rules.combat import rewards_in_play
from astrolabio.games.imperium.screen import history, suggestions
from astrolabio.games.imperium.screen.controls import Controls
from astrolabio.games.imperium.screen.facts import Facts
from astrolabio.games.imperium.screen.lessons import lessons
from astrolabio.games.imperium.screen.lighting import Lighting
from astrolabio.games.imperium.screen.motions import motions
from astrolabio.games.imperium.screen.painting import fresh_painting, painting
from astrolabio.games.imperium.screen.points import sources_of_points
from astrolabio.games.imperium.screen.questions import question, questions
from astrolabio.games.imperium.terms import RANKS, ROUNDS, Unless
from astrolabio.games.imperium.text import card_text
from astrolabio.games.imperium.text.wording import content_namers
from astrolabio.games.imperium.view import View
from astrolabio.widgets import Motion, Page, Screen
from astrolabio.widgets.guide import Lesson


class ImperiumScreen(Screen[AnyMove, View]):
    accent = "#f0954a"
    instant = ("card", "space", "deal", "buy", "intrigue", "sheet")

    def board(self, page: Page[AnyMove, View]) -> Markup:
        catalog, view = catalog_of(page.game), page.view
        told = page.latest_events(history.A_ROUND_OF_EVENTS)
        shown = view.houses[view.turn.seat if page.seat is None else page.seat]
        controls = Controls(page, catalog)
        lighting = Lighting(controls)
        return self.render(
            "imperium/screen.html",
            page.voice,
            page=page,
            view=view,
            controls=controls,
            lighting=lighting,
            facts=Facts(controls, lighting),
            questions=questions(view, page.choices, catalog, page.voice),
            recent=history.recent(told),
            is_headline=history.is_headline,
            shown=shown,
            in_play=history.in_play(told, shown),
            combat=history.last_combat(told),
            question=partial(question, catalog=catalog, voice=page.voice),
            moves=moves,
            exceptions=tuple(Unless),
            ranks=RANKS[: rewards_in_play(len(view.hands))],
            rounds=ROUNDS,
            ending=ending,
            sources_of_points=partial(sources_of_points, view=view, catalog=catalog),
            **painting(self.env, page.game, page.voice.language),
        )

    def heading(self, page: Page[AnyMove, View]) -> str:
        if page.voice.knows(phrase := f"heading.{page.view.phase}"):
            return page.voice.say(phrase, round=page.view.round)
        return super().heading(page)

    def wanted(self, page: Page[AnyMove, View]) -> str:
        return page.voice.say(f"screen.wanted.{Controls(page, catalog_of(page.game)).task}")

    def alerts(self, page: Page[AnyMove, View]) -> Iterable[str]:
        view = page.view
        if view.round == ROUNDS:
            yield page.voice.say("screen.last_round")
        elif any(house.points >= view.goal for house in view.houses):
            yield page.voice.say("screen.goal_reached", goal=view.goal)

    def motions(self, event: Event, page: Page[AnyMove, View]) -> Iterable[Motion]:
        draw = painting(self.env, page.game, page.voice.language)["draw"]
        return motions(event, page.seat, catalog_of(page.game), draw)

    def lessons(self, page: Page[AnyMove, View]) -> Iterable[Lesson]:
        return lessons(Controls(page, catalog_of(page.game)))

    def describe_move(self, move: AnyMove, page: Page[AnyMove, View]) -> str:
        return suggestions.instruction(move, page, catalog_of(page.game))

    def correction_choices(self, field: str, page: Page[AnyMove, View]) -> Mapping[str, str]:
        board = page.view.board
        pieces = {"place": catalog_of(page.game).places, "card": (*board.row, *board.reserve)}
        return {piece: page.voice.name("piece", piece) for piece in pieces.get(field, ())}

    def cover(self, game: AnyGame, voice: Voice) -> Markup:
        return self.render("imperium/cover.html", voice)

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        catalog = catalog_of(game)
        voice.namers.update(content_namers(catalog, voice))
        return {
            "gallery": partial(self._gallery, voice, game),
            "text_of": partial(card_text.effects_text, voice=voice),
        }

    def draw_entry(self, section: str, entry: Any, game: AnyGame, voice: Voice) -> Markup:
        voice.namers.update(content_namers(catalog_of(game), voice))
        tools = fresh_painting(self.env, game, voice.language)
        return self.render("imperium/entry.html", voice, kind=section, pieces=[entry], ranks=RANKS, **tools)

    def _gallery(self, voice: Voice, game: AnyGame, kind: str, pieces: object = ()) -> Markup:
        tools = painting(self.env, game, voice.language)
        return self.render("imperium/gallery.html", voice, kind=kind, pieces=pieces, ranks=RANKS, **tools)
