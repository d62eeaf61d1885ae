"""Imperium on screen."""

from collections.abc import Mapping
from functools import partial
from zlib import crc32

from markupsafe import Markup

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.games.imperium import card_text, moves
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.pieces import RANKS, ROUNDS
from astrolabio.games.imperium.content.vocabulary import Icon
from astrolabio.games.imperium.game import Imperium
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.narration import content_namers
from astrolabio.games.imperium.rules.combat import rewards_in_play
from astrolabio.games.imperium.rules.endgame import standing
from astrolabio.games.imperium.screen import captions, glyphs, history, suggestions
from astrolabio.games.imperium.screen.questions import questions
from astrolabio.games.imperium.screen.situation import Situation
from astrolabio.games.imperium.view import View
from astrolabio.widgets import Page, Screen


class ImperiumScreen(Screen[AnyMove, View]):
    accent = "#f0954a"
    lasting = ("sheet",)

    def board(self, page: Page[AnyMove, View]) -> Markup:
        catalog, view = _catalog(page.game), page.view
        told = page.latest_events(history.A_ROUND_OF_EVENTS)
        return self.render(
            "imperium/table.html",
            page.voice,
            page=page,
            view=view,
            now=Situation(page, catalog),
            questions=questions(view, page.choices, catalog, page.voice),
            recent=history.recent(told),
            last_fight=history.last_fight(told),
            moves=moves,
            ranks=RANKS[: rewards_in_play(len(view.hands))],
            rounds=ROUNDS,
            podium=sorted(
                (house for house in view.houses if not (house.automaton or house.resigned)),
                key=standing,
                reverse=True,
            ),
            **_painting(catalog),
        )

    def wanted(self, page: Page[AnyMove, View]) -> str:
        return page.voice.say(f"screen.wanted.{Situation(page, _catalog(page.game)).task}")

    def describe_move(self, move: AnyMove, page: Page[AnyMove, View]) -> str:
        return suggestions.instruction(move, page, _catalog(page.game))

    def correction_choices(self, field: str, page: Page[AnyMove, View]) -> Mapping[str, str]:
        board = page.view.board
        pieces = {"place": _catalog(page.game).places, "card": (*board.row, *board.reserve)}
        return {piece: page.voice.name("piece", piece) for piece in pieces.get(field, ())}

    def cover(self, game: AnyGame, voice: Voice) -> Markup:
        return self.render("imperium/cover.html", voice)

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        catalog = _catalog(game)
        voice.namers.update(content_namers(catalog, voice))
        return {
            "gallery": partial(self._gallery, voice, catalog),
            "text_of": partial(card_text.effects_text, voice=voice),
        }

    def _gallery(self, voice: Voice, catalog: Catalog, kind: str, pieces: object = ()) -> Markup:
        return self.render(
            "imperium/gallery.html", voice, kind=kind, pieces=pieces, ranks=RANKS, **_painting(catalog)
        )


def _catalog(game: AnyGame) -> Catalog:
    return game.catalog if isinstance(game, Imperium) else Catalog(game.content)


def _painting(catalog: Catalog) -> dict[str, object]:
    """What the macros that draw pieces need."""
    return {
        "catalog": catalog,
        "glyphs": glyphs,
        "captions": captions,
        "card_text": card_text,
        "icons": tuple(Icon),
        "chance_of": lambda name: crc32(name.encode()),
    }
