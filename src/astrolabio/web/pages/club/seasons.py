"""The list of seasons, opening one, and its page."""

from urllib.parse import quote

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe

from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import game_ids
from astrolabio.forum.markup.writers import Format, in_every_format
from astrolabio.tables.club.seasons import organising
from astrolabio.tables.club.seasons.listing import SeasonPage, listed_seasons
from astrolabio.tables.club.seasons.tables import game_of_season
from astrolabio.tables.models import Person, Season
from astrolabio.tables.variants.shelf import Edition
from astrolabio.web.pages.club.common import club_page, flashing_refusals, paged
from astrolabio.web.pages.club.standings import standings_document
from astrolabio.web.pages.common import form_of, picks_of
from astrolabio.web.pages.errors import MALFORMED
from astrolabio.web.pages.lobby.new_table import CLOCKS, game_asked_for
from astrolabio.web.pages.rendering import game_voice, site_voice, url
from astrolabio.web.pages.visitors import person_of
from astrolabio.widgets import Picks

_DAY = 86_400


@require_safe
def seasons(request: HttpRequest) -> HttpResponse:
    return club_page(request, "seasons", seasons=paged(request, listed_seasons()))


def new_season(request: HttpRequest, game_id: str) -> HttpResponse:
    (game, variant), person, error = game_asked_for(request, game_id), person_of(request), None
    if person is None or person.is_guest:
        return redirect(f"{url('signup' if person else 'login')}?next={quote(request.get_full_path())}")
    form = Picks().changed(kind=Season.Kind.LEAGUE, rules=game.presets[0].id, clock=_DAY, rated=1, plays=1)
    if request.method == "POST":
        try:
            return redirect("season", _open(person, game, variant, form := form_of(request)).pk)
        except Refusal as refusal:
            voice = game_voice(game) if isinstance(refusal.code, game.refusals) else site_voice()
            error = voice.explain(refusal)
    return club_page(
        request,
        "new_season",
        game=game,
        status=MALFORMED if error else 200,
        error=error,
        form=form,
        variant=variant,
        kinds=Season.Kind.values,
        clocks=CLOCKS,
        most_rounds=organising.MOST_ROUNDS,
    )


@require_safe
def season(request: HttpRequest, season_id: int) -> HttpResponse:
    shown = _season_page(request, season_id)
    return club_page(
        request,
        "season",
        game=game_of_season(shown.season),
        season=shown.season,
        shown=shown,
        round=shown.round_nearest(picks_of(request).number("round")),
        organises=organising.may_organise(shown.season, shown.reader),
    )


@require_POST
def change(request: HttpRequest, season_id: int) -> HttpResponse:
    person, form = _season_page(request, season_id).reader, form_of(request)
    with flashing_refusals(request):
        if "sign_up" in form:
            organising.sign_up(season_id, person)
        elif "withdraw" in form:
            organising.withdraw(season_id, person)
        elif "remove" in form:
            organising.remove(season_id, person, form.number("remove"))
        elif "start" in form:
            organising.start(season_id, person)
        elif "call_off" in form:
            organising.call_off(season_id, person)
    return redirect("season", season_id)


@require_safe
def for_a_forum(request: HttpRequest, season_id: int) -> HttpResponse:
    shown = _season_page(request, season_id)
    document = standings_document(shown, site_voice())
    return club_page(
        request,
        "season_forum",
        season=shown.season,
        title=shown.title,
        document=document,
        texts=in_every_format(document),
        formats=list(Format),
    )


def _season_page(request: HttpRequest, season_id: int) -> SeasonPage:
    return SeasonPage(get_object_or_404(Season, pk=season_id, game__in=game_ids()), person_of(request))


def _open(organiser: Person, game: AnyGame, variant: Edition | None, form: Picks) -> Season:
    return organising.open_season(
        organiser,
        game.id,
        form.get("rules"),
        Season.Kind.KNOCKOUT if form.get("kind") == Season.Kind.KNOCKOUT else Season.Kind.LEAGUE,
        turn_seconds=form.number("clock") or _DAY,
        title=form.get("title"),
        table_size=form.number("players"),
        length=form.number("rounds") or 0,
        rated="rated" in form,
        least_reliability=form.number("least_reliability") or 0,
        plays="plays" in form,
        variant=variant,
    )
