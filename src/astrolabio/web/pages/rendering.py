"""Turning a template and a request into a page in the visitor's language."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import SupportsFloat
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.messages import get_messages
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils.formats import get_format
from django.utils.translation import get_language

from astrolabio.engine import Voice
from astrolabio.engine.game import AnyGame
from astrolabio.engine.words import phrasebook
from astrolabio.forum.files import FORUM_WORDS
from astrolabio.forum.threads.page import MOST_PAGE_BYTES, MOST_PAGES
from astrolabio.tables.admin import site_settings
from astrolabio.tables.club.skill import points
from astrolabio.tables.club.terms import unrated_because
from astrolabio.tables.lobby import listings
from astrolabio.tables.models import SiteSettings
from astrolabio.tables.refusals import TABLE_WORDS
from astrolabio.variants import VARIANT_WORDS
from astrolabio.web import WEB_FOLDER
from astrolabio.web.pages.visitors import person_of
from astrolabio.web.server.static_files import game_assets, static
from astrolabio.widgets import screen_of
from astrolabio.widgets.page import WIDGET_WORDS
from astrolabio.widgets.templating import environment, render
from astrolabio.widgets.tools import tools_of

SITE_WORDS = (WIDGET_WORDS, FORUM_WORDS, TABLE_WORDS, VARIANT_WORDS, WEB_FOLDER / "words")

# The namer that gives the number of a phase's round.
ROUND_OF = "round_of_phase"

_UNITS = (("days", 86_400), ("hours", 3_600), ("minutes", 60), ("seconds", 1))


def site_voice() -> Voice:
    return Voice(phrasebook(*SITE_WORDS), get_language())


def game_voice(game: AnyGame, view: object = None, names: Sequence[str] = ()) -> Voice:
    return game.voice(get_language(), view, names, SITE_WORDS)


def page(
    request: HttpRequest,
    template: str,
    /,
    *,
    voice: Voice | None = None,
    game: AnyGame | None = None,
    status: int = 200,
    **context: object,
) -> HttpResponse:
    """With a `game`, the page takes its accent, styles and scripts."""
    person = person_of(request)
    html = render(
        _ENV,
        template,
        voice or (game_voice(game) if game else site_voice()),
        request=request,
        game=game,
        site=context.pop("site", None) or site_settings.current(),
        person=person,
        waiting_for_me=listings.waiting_for(person) if person else [],
        unseen_notices=listings.count_unseen_notices(person) if person else 0,
        flashes=get_messages(request),
        csrf_token=get_token(request),
        **context,
    )
    return HttpResponse(html, status=status)


def bare_page(template: str, status: int, **context: object) -> HttpResponse:
    return HttpResponse(render(_ENV, template, site_voice(), **context), status=status)


@lru_cache(maxsize=4_096)
def url(name: str, *args: object) -> str:
    return reverse(name, args=args)


def icon_url(site: SiteSettings, size: int) -> str:
    return (
        f"{url('logo', size)}?v={site.logo_digest}" if site.logo_digest else static(f"site/icon-{size}.png")
    )


def origin_of(request: HttpRequest) -> str:
    return str(settings.SITE_URL or f"{request.scheme}://{request.get_host()}")


def absolute(request: HttpRequest, path: str) -> str:
    return origin_of(request) + path


def phase_title(phase_id: str, voice: Voice) -> str:
    """With its round, if the voice is that of a table whose game has rounds."""
    phase, _, number = phase_id.rpartition("-")
    if not phase:
        return ""
    title = voice.say(f"phase.{phase}", number=int(number))
    in_round = voice.namers[ROUND_OF](phase_id) if ROUND_OF in voice.namers else ""
    return voice.say("table.phase_in_round", round=in_round, phase=title) if in_round else title


def field_time(at: datetime | None, zone: str) -> str:
    """As a `datetime-local` field holds it."""
    return "" if at is None else at.astimezone(ZoneInfo(zone)).strftime("%Y-%m-%dT%H:%M")


def duration(seconds: int) -> str:
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    return site_voice().say(f"site.duration.{unit}", count=seconds // size)


def decimal(number: SupportsFloat) -> str:
    """To two places at most, with the comma or the point of the reader's language."""
    return f"{round(float(number), 2):g}".replace(".", get_format("DECIMAL_SEPARATOR"))


_ENV = environment(WEB_FOLDER / "templates")
_ENV.globals.update(
    url=url,
    icon_url=icon_url,
    duration=duration,
    decimal=decimal,
    points=points,
    unrated_because=unrated_because,
    field_time=field_time,
    game_voice=game_voice,
    game_assets=game_assets,
    static=static,
    screen_of=screen_of,
    tools_of=tools_of,
    phase_title=phase_title,
    mail_is_on=lambda: bool(settings.EMAIL_HOST),
    languages=settings.LANGUAGES,
    most_pages=MOST_PAGES,
    most_page_bytes=MOST_PAGE_BYTES,
)
