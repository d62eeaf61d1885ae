"""The front page and the lists of tables."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from astrolabio.tables.admin import site_settings, texts
from astrolabio.tables.lobby import listings
from astrolabio.tables.models import SiteText, Table
from astrolabio.tables.store.games import offered_games
from astrolabio.tables.upkeep.health import require_health
from astrolabio.web.pages.errors import sentence
from astrolabio.web.pages.rendering import page
from astrolabio.web.pages.visitors import person_of


@require_safe
def front(request: HttpRequest) -> HttpResponse:
    site, welcome = site_settings.current(), texts.shown(SiteText.Kind.WELCOME, get_language())
    games = [game for game in offered_games() if site.offers(game.id)]
    person, by_id = person_of(request), {game.id: game for game in offered_games()}
    waiting = listings.listed_in_order(listings.waiting_for(person), person) if person else []
    return page(
        request, "site/front.html", site=site, games=games, welcome=welcome, waiting=waiting, by_id=by_id
    )


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    require_health()
    return sentence("ok", 200)


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    return page(
        request,
        "site/lobby.html",
        pulse=listings.pulse(person),
        games={game.id: game for game in offered_games()},
        lists={status.value: listings.public_tables(status, person) for status in Table.Status},
    )


@require_safe
def my_games(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    return page(
        request,
        "site/mine.html",
        pulse=listings.pulse(person),
        games={game.id: game for game in offered_games()},
        tables=listings.tables_of(person) if person else [],
    )
