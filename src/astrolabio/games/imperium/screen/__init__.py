"""Imperium on screen."""

from collections.abc import Mapping
from functools import partial
from zlib import crc32

from markupsafe import Markup

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.games.imperium import card_text, events, moves
from astrolabio.games.imperium.content.catalog import Catalog
from astrolabio.games.imperium.content.pieces import RANKS, ROUNDS
from astrolabio.games.imperium.content.vocabulary import Icon
from astrolabio.games.imperium.game import Imperium
from astrolabio.games.imperium.moves import AnyMove
from astrolabio.games.imperium.narration import content_namers
from astrolabio.games.imperium.rules.combat import rewards_in_play
from astrolabio.games.imperium.rules.endgame import standing
from astrolabio.games.imperium.screen import captions, glyphs
from astrolabio.games.imperium.screen.questions import questions
from astrolabio.games.imperium.screen.situation import Situation
from astrolabio.games.imperium.view import View
from astrolabio.widgets import Page, Screen

_RECENT = 60
# The page shows these by itself.
_ROUTINE = events.CardsSeen | events.Reshuffled | events.RowRefilled | events.Passed


class ImperiumScreen(Screen[AnyMove, View]):
    accent = "#f0954a"
    lasting = ("sheet",)

    def board(self, page: Page[AnyMove, View]) -> Markup:
        catalog, view = _catalog(page.game), page.view
        return self.render(
            "imperium/table.html",
            page.voice,
            page=page,
            view=view,
            now=Situation(page, catalog),
            questions=questions(view, page.choices, catalog, page.voice),
            recent=[
                told.event for told in page.latest_events(_RECENT) if not isinstance(told.event, _ROUTINE)
            ],
            moves=moves,
            ranks=RANKS[: rewards_in_play(len(view.hands))],
            rounds=ROUNDS,
            podium=sorted(view.houses[: len(view.hands)], key=standing, reverse=True),
            **_painting(catalog),
        )

    def wanted(self, page: Page[AnyMove, View]) -> str:
        return page.voice.say(f"screen.wanted.{Situation(page, _catalog(page.game)).task}")

    def cover(self, game: AnyGame, voice: Voice) -> Markup:
        return self.render("imperium/cover.html", voice)

    def rules_context(self, game: AnyGame, voice: Voice) -> Mapping[str, object]:
        catalog = _catalog(game)
        voice.namers.update(content_namers(catalog, voice))
        return {"gallery": partial(self._gallery, voice, catalog)}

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
