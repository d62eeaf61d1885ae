"""Opening a forum table from a sign-up list."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from astrolabio.engine import LANGUAGES, Refusal
from astrolabio.engine.codec import plain
from astrolabio.engine.game import AnyGame
from astrolabio.engine.inputs import read_options
from astrolabio.forum.markup.writers import Format
from astrolabio.forum.reading.orders import Orders, orders_of
from astrolabio.forum.reading.signups import SignUp, read_signups
from astrolabio.forum.text import first_words
from astrolabio.lab.trials import playable_preset
from astrolabio.tables.desk.opening import ForumStyle, open_forum_table
from astrolabio.tables.desk.players import MOST_FORUM_PLAYERS
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.models import Table
from astrolabio.tables.models.desk import FORUM_NAME_LENGTH
from astrolabio.tables.store.games import offered_games
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.errors import MALFORMED
from astrolabio.web.pages.lobby.new_table import game_asked_for
from astrolabio.web.pages.rendering import game_voice, page
from astrolabio.web.pages.struct_form import OPTIONS, option_fields
from astrolabio.web.pages.visitors import named_person
from astrolabio.widgets import Picks, read_fields


class Part(StrEnum):
    PLAYER = auto()
    RESERVE = auto()
    NONE = auto()


@dataclass(frozen=True)
class Row:
    """A line of the list, which the máster can still change."""

    name: str
    other_names: str
    part: str


@require_safe
def choose_game(request: HttpRequest) -> HttpResponse:
    return page(request, "desk/games.html", games={game.id: game for game in offered_games() if game.orders})


def new_forum_table(request: HttpRequest, game_id: str) -> HttpResponse:
    game, variant = game_asked_for(request, game_id)
    orders = orders_of(game)
    if orders is None:
        raise Http404
    preset = next((one for one in game.presets if one.id == request.GET.get("preset")), game.presets[0])
    form, error = form_of(request), None
    rows = [Row(*row) for row in zip(*map(form.all, ("name", "other_names", "part")), strict=False)]
    usual = playable_preset(game, preset)
    options = plain(read_options(game, usual.players, usual.options))
    if rows:
        options = read_fields(game.options_type, form, OPTIONS)
    try:
        if "open" in form:
            return redirect("desk", _open(request, game, form, rows, options).pk)
        if request.method == "POST":
            rows = _rows_of(form.get("list"))
    except Refusal as refusal:
        error = game_voice(game).explain(refusal)
    return page(
        request,
        "desk/new.html",
        game=game,
        status=MALFORMED if error else 200,
        error=error,
        variant=variant,
        preset=preset,
        form=form,
        rows=rows,
        parts=list(Part),
        fields=option_fields(game, options, game_voice(game)),
        formats=list(Format),
        has_dice=type(orders).rolls is not Orders.rolls,
    )


def _rows_of(pasted: str) -> list[Row]:
    found = read_signups(pasted)
    listed = ((Part.PLAYER, found.players), (Part.RESERVE, found.reserves))
    rows = [Row(one.name, ", ".join(one.other_names), part) for part, signups in listed for one in signups]
    if len(rows) > MOST_FORUM_PLAYERS:
        raise Refusal(Why.TOO_MANY_FORUM_PLAYERS, most=MOST_FORUM_PLAYERS)
    if not rows:
        raise Refusal(Why.NO_NAMES_IN_LIST)
    skipped = found.skipped[:MOST_FORUM_PLAYERS]
    return [*rows, *(Row(first_words(line, FORUM_NAME_LENGTH), "", Part.NONE) for line in skipped)]


def _open(request: HttpRequest, game: AnyGame, form: Picks, rows: list[Row], options: Any) -> Table:
    def signups(part: Part) -> list[SignUp]:
        named = [row for row in rows if row.part == part and row.name.strip()]
        return [SignUp(row.name, tuple(row.other_names.split(","))) for row in named]

    return open_forum_table(
        named_person(request),
        game.id,
        signups(Part.PLAYER),
        style_in(form),
        reserves=signups(Part.RESERVE),
        bots=form.number("bots") or 0,
        free_seats=form.number("free_seats") or 0,
        options=options,
        title=form.get("title"),
        brought_dice="brought_dice" in form,
        variant=game_asked_for(request, game.id)[1],
    )


def style_in(form: Picks) -> ForumStyle:
    language, markup = form.get("forum_language"), form.get("markup")
    return ForumStyle(
        language if language in LANGUAGES else get_language(),
        Format(markup) if markup in tuple(Format) else Format.BBCODE,
        form.number("longest") or 0,
    )
