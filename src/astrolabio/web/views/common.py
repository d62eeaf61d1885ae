"""What views share: finding what a URL names, and answering a refusal."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.engine.refusal import Why
from astrolabio.engine.registry import game_ids
from astrolabio.tables.catalogue import offered_game
from astrolabio.tables.visit import Visit
from astrolabio.web.pages import voice_of
from astrolabio.web.visitors import visit_of
from astrolabio.widgets import Picks

Action = Callable[[HttpRequest, Visit], HttpResponse | None]
TableView = Callable[..., HttpResponse]

REFUSED = 409
MALFORMED = 422


def game_or_404(game_id: str) -> AnyGame:
    if game_id not in game_ids():
        raise Http404
    return offered_game(game_id)


def form_of(request: HttpRequest) -> Picks:
    return Picks((name, value) for name, values in request.POST.lists() for value in values)


def picks_of(request: HttpRequest) -> Picks:
    return Picks((name, value) for name, values in request.GET.lists() for value in values)


def sentence(text: str, status: int) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")


def script_action(action: Action) -> TableView:
    """For the page's script: 204 when done, or a sentence that says why not."""

    @require_POST
    @wraps(action)
    def view(request: HttpRequest, table_id: str) -> HttpResponse:
        try:
            return action(request, visit_of(request, table_id)) or HttpResponse(status=204)
        except Refusal as refusal:
            status = MALFORMED if refusal.code == Why.NOT_A_MOVE else REFUSED
            return sentence(voice_of(visit_of(request, table_id)).explain(refusal), status)

    return view


def form_action(action: Action) -> TableView:
    """For a plain form: back to the table, with the refusal on top if there is one."""

    @require_POST
    @wraps(action)
    def view(request: HttpRequest, table_id: str) -> HttpResponse:
        visit = visit_of(request, table_id)
        try:
            return action(request, visit) or redirect("table", table_id)
        except Refusal as refusal:
            messages.error(request, voice_of(visit).explain(refusal))
            return redirect("table", table_id)

    return view
