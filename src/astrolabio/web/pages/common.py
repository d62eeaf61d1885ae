"""What views share: finding what a URL names, and answering a refusal."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import wraps
from zoneinfo import ZoneInfo

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.engine.registry import game_ids
from astrolabio.tables.models import Person
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.games import offered_game
from astrolabio.web.pages.errors import sentence, status_of
from astrolabio.web.pages.play.screen_page import as_picked, explained
from astrolabio.web.pages.play.table import table_page
from astrolabio.web.pages.visitors import visit_of
from astrolabio.web.server.lanes import is_slow_to_draw
from astrolabio.widgets import Picks

Action = Callable[[HttpRequest, Visit], HttpResponse | None]
TableView = Callable[..., HttpResponse]


def game_or_404(game_id: str) -> AnyGame:
    if game_id not in game_ids():
        raise Http404
    return offered_game(game_id)


def form_of(request: HttpRequest) -> Picks:
    return Picks((name, value) for name, values in request.POST.lists() for value in values)


def picks_of(request: HttpRequest) -> Picks:
    return Picks((name, value) for name, values in request.GET.lists() for value in values)


def _explained(request: HttpRequest, table_id: str, refusal: Refusal) -> str:
    return explained(refusal, lambda: as_picked(visit_of(request, table_id), picks_of(request)))


def script_action(action: Action) -> TableView:
    """For the page's script: a sentence that says why not, or the page that `X-Then` asks for, or 204."""

    @require_POST
    @wraps(action)
    def view(request: HttpRequest, table_id: str) -> HttpResponse:
        try:
            return action(request, visit_of(request, table_id)) or _page_after(request, table_id)
        except Refusal as refusal:
            return sentence(_explained(request, table_id, refusal), status_of(refusal))

    return view


def _page_after(request: HttpRequest, table_id: str) -> HttpResponse:
    """The action is on disk, so nothing here may fail it. After a 204 the script fetches the page itself."""
    then = request.headers.get("X-Then")
    if then is not None and not is_slow_to_draw(query := then.removeprefix("?")):
        with suppress(Exception):
            return table_page(request, visit_of(request, table_id), query)
    return HttpResponse(status=204)


def form_action(action: Action, back: str = "table") -> TableView:
    """For a plain form: `back` to a page of the table, with the refusal on top if there is one."""

    @require_POST
    @wraps(action)
    def view(request: HttpRequest, table_id: str) -> HttpResponse:
        try:
            return action(request, visit_of(request, table_id)) or redirect(back, table_id)
        except Refusal as refusal:
            messages.error(request, _explained(request, table_id, refusal))
            return redirect(back, table_id)

    return view


def someone(visit: Visit) -> Person:
    if visit.person is None:
        raise Refusal(Why.NOT_SEATED)
    return visit.person


def local_time(typed: str, zone: str) -> datetime | None:
    """What a `datetime-local` field holds, read in the table's time zone."""
    if not typed:
        return None
    try:
        return datetime.fromisoformat(typed).replace(tzinfo=ZoneInfo(zone)).astimezone(UTC)
    except (ValueError, OverflowError) as error:
        raise Refusal(Why.BAD_START_TIME) from error
