"""The macros that draw pieces. A piece looks the same on every page, so each is drawn once."""

from functools import lru_cache
from zlib import crc32

from jinja2 import Environment

from astrolabio.engine.game import AnyGame
from astrolabio.games.imperium.game import catalog_of
from astrolabio.games.imperium.screen import captions, glyphs
from astrolabio.games.imperium.terms import Icon
from astrolabio.games.imperium.text import card_text
from astrolabio.games.imperium.text.wording import content_namers


def fresh_painting(env: Environment, game: AnyGame, language: str) -> dict[str, object]:
    """What a template needs to draw this game's pieces. `draw` has the macros of `pieces.html`."""
    catalog, voice = catalog_of(game), game.voice(language)
    voice.namers.update(content_namers(catalog, voice))
    tools: dict[str, object] = {
        "catalog": catalog,
        "glyphs": glyphs,
        "captions": captions,
        "card_text": card_text,
        "icons": tuple(Icon),
    }
    draw = env.get_template("imperium/pieces.html").make_module(
        {**tools, "voice": voice, "chance_of": lambda name: crc32(name.encode())}
    )
    return {**tools, "draw": draw}


# The workshop's drafts, which change with each key, stay out of this cache.
painting = lru_cache(maxsize=16)(fresh_painting)
