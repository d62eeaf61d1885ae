"""Opening a table."""

from typing import Any

from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from astrolabio.engine import Preset, Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame
from astrolabio.engine.inputs import read_options
from astrolabio.engine.registry import HEURISTIC, bot_names
from astrolabio.lab.trials import playable_preset
from astrolabio.tables.clock.pace import Pace, time_zones
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Table
from astrolabio.tables.people import accounts
from astrolabio.tables.talk.notebook import save_note
from astrolabio.tables.variants.shelf import Edition, edition
from astrolabio.web.pages.common import form_of, game_or_404, local_time
from astrolabio.web.pages.errors import MALFORMED
from astrolabio.web.pages.people.registration import admit
from astrolabio.web.pages.rendering import game_voice, page, site_voice
from astrolabio.web.pages.struct_form import OPTIONS, option_fields
from astrolabio.web.pages.variants.access import variant_or_404
from astrolabio.web.pages.visitors import named_person, person_of
from astrolabio.widgets import Picks, read_fields
from astrolabio.widgets.guide import GUIDE_NOTE

_MINUTE, _HOUR, _DAY = 60, 3_600, 86_400
CLOCKS = (30, _MINUTE, 3 * _MINUTE, 10 * _MINUTE, _HOUR, 12 * _HOUR, _DAY, 2 * _DAY, 3 * _DAY, 7 * _DAY)


@require_POST
def play_now(request: HttpRequest, game_id: str) -> HttpResponse:
    game, variant = game_asked_for(request, game_id)
    preset = playable_preset(game, game.presets[0])
    person = person_of(request)
    if person is None:
        admit(request)
        person = accounts.nameless_guest(site_voice().say("site.guest"))
        login(request, person)
    bots = preset.players - 1
    table = open_table(
        person, game_id, preset.players, options=preset.options, bots=bots, private=True, variant=variant
    )
    if "guided" in request.POST:
        save_note(table.seats.get(person=person), GUIDE_NOTE, "on")
    return redirect("table", table.pk)


def new_table(request: HttpRequest, game_id: str) -> HttpResponse:
    game, _ = game_asked_for(request, game_id)
    preset = next((one for one in game.presets if one.id == request.GET.get("preset")), game.presets[0])
    if request.method != "POST":
        usual = playable_preset(game, preset)
        form = Picks().changed(
            players=usual.players, bots=0, bot=HEURISTIC, clock="usual", role=Role.PLAYER, start="full"
        )
        return _form(request, game, preset, form, plain(read_options(game, usual.players, usual.options)))
    form = form_of(request)
    options = read_fields(game.options_type, form, OPTIONS)
    try:
        return redirect("table", _open(request, game, preset, form, options).pk)
    except Refusal as refusal:
        voice = game_voice(game) if isinstance(refusal.code, game.refusals) else site_voice()
        return _form(request, game, preset, form, options, voice.explain(refusal))


def game_asked_for(request: HttpRequest, game_id: str) -> tuple[AnyGame, Edition | None]:
    if "variant" not in request.GET:
        return game_or_404(game_id), None
    variant = edition(variant_or_404(request, request.GET["variant"]))
    return variant.game, variant


def _open(request: HttpRequest, game: AnyGame, preset: Preset, form: Picks, options: Any) -> Table:
    players, bots = form.number("players") or 0, form.number("bots") or 0
    role = Role(form.get("role")) if form.get("role") in tuple(Role) else Role.PLAYER
    usual = None if players - bots <= 1 or role is Role.PRACTICE else preset.turn_seconds or _DAY
    seconds = usual if form.get("clock", "usual") == "usual" else form.number("clock")
    pace = Pace(seconds, form.number("hour"), form.get("zone") or "UTC", "free_weekends" in form)
    pace.check()
    return open_table(
        named_person(request),
        game.id,
        players,
        options=options,
        bots=bots,
        bot=form.get("bot", HEURISTIC),
        role=role,
        title=form.get("title"),
        private="listed" not in form,
        hints="no_hints" not in form and "rated" not in form,
        rated="rated" in form,
        least_reliability=form.number("least_reliability") or 0,
        pace=pace,
        variant=game_asked_for(request, game.id)[1],
        starts_when_full=form.get("start", "full") == "full",
        starts_at=local_time(form.get("starts_at"), pace.zone),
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
        variant=game_asked_for(request, game.id)[1],
        form=form,
        fields=option_fields(game, options, game_voice(game)),
        usual_clock=preset.turn_seconds or _DAY,
        clocks=CLOCKS,
        bots=bot_names(),
        roles=list(Role),
        zones=sorted(time_zones()),
    )
