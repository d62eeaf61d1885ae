"""What is checked before the site starts, so that a wrong file stops it with its name and breaks no page."""

from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest
from django.utils import translation

from astrolabio.engine import ContentError
from astrolabio.engine.words import LANGUAGES, WordsError
from astrolabio.tables.models import SiteSettings
from astrolabio.tables.store.games import offered_games
from astrolabio.tables.upkeep.speech import say
from astrolabio.web.pages.rendering import game_voice, page


def check_games() -> None:
    """Reads every game's pack and words, and draws its part of the front page, which all games share."""
    try:
        games = offered_games()
    except ContentError as error:
        raise ImproperlyConfigured(str(error)) from error
    for game in games:
        for language in LANGUAGES:
            try:
                with translation.override(language):
                    game_voice(game)
                    page(
                        HttpRequest(),
                        "site/front.html",
                        games=[game],
                        site=SiteSettings(),
                        welcome="",
                        waiting=[],
                    )
            except WordsError as error:
                raise ImproperlyConfigured(str(error)) from error
            except Exception as error:
                place = getattr(error, "filename", None) or game.folder()
                raise ImproperlyConfigured(
                    say("setting.broken_game", place=place, game=game.id, error=repr(error))
                ) from error
