"""Opening a table."""

from typing import Any

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from astrolabio.engine import Preset, Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame
from astrolabio.engine.referee import read_options
from astrolabio.engine.registry import HEURISTIC, bot_names
from astrolabio.tables import people
from astrolabio.tables.gathering import open_table
from astrolabio.tables.models import Table
from astrolabio.web.options_form import PREFIX, option_fields
from astrolabio.web.rendering import game_voice, page, site_voice
from astrolabio.web.views.common import MALFORMED, form_of, game_or_404
from astrolabio.web.visitors import named_person, person_of
from astrolabio.widgets import Picks, read_fields

_MINUTE, _HOUR, _DAY = 60, 3_600, 86_400
CLOCKS = (30, _MINUTE, 3 * _MINUTE, 10 * _MINUTE, _HOUR, 12 * _HOUR, _DAY, 2 * _DAY, 3 * _DAY, 7 * _DAY)


@require_POST
def play_now(request: HttpRequest, game_id: str) -> HttpResponse:
    preset = game_or_404(game_id).presets[0]
    person = person_of(request)
    if person is None:
        person = people.nameless_guest(site_voice().say("site.guest"))
        login(request, person)
    bots = preset.players - 1
    table = open_table(person, game_id, preset.players, options=preset.options, bots=bots, private=True)
    return redirect("table", table.pk)


def new_table(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    preset = next((one for one in game.presets if one.id == request.GET.get("preset")), game.presets[0])
    if request.method != "POST":
        form = Picks().changed(players=preset.players, bots=0, bot=HEURISTIC, clock="usual")
        return _form(request, game, preset, form, plain(read_options(game, preset.players, preset.options)))
    form = form_of(request)
    options = read_fields(game.options_type, form, PREFIX)
    try:
        return redirect("table", _open(request, game, preset, form, options).pk)
    except Refusal as refusal:
        return _form(request, game, preset, form, options, game_voice(game).explain(refusal))


def _open(request: HttpRequest, game: AnyGame, preset: Preset, form: Picks, options: Any) -> Table:
    players, bots = form.number("players") or 0, form.number("bots") or 0
    usual = None if players - bots <= 1 else preset.turn_seconds or _DAY
    return open_table(
        named_person(request),
        game.id,
        players,
        options=options,
        bots=bots,
        bot=form.get("bot", HEURISTIC),
        host_plays="only_hosts" not in form,
        title=form.get("title"),
        private="private" in form,
        turn_seconds=usual if form.get("clock", "usual") == "usual" else form.number("clock"),
    )


def _form(
    request: HttpRequest, game: AnyGame, preset: Preset, form: Picks, options: Any, error: str | None = None
) -> HttpResponse:
    return page(
        request,
        "site/new_table.html",
        game=game,
        status=MALFORMED if error else 200,
        error=error,
        preset=preset,
        form=form,
        fields=option_fields(game, options, game_voice(game)),
        usual_clock=preset.turn_seconds or _DAY,
        clocks=CLOCKS,
        bots=bot_names(),
    )
