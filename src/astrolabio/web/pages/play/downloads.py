"""What can be taken away from a finished table."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from astrolabio.engine import Refusal
from astrolabio.tables.models import Table
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.records import record_of
from astrolabio.tables.talk.transcript import whole_thread
from astrolabio.web.pages.play.screen_page import page_of
from astrolabio.web.pages.rendering import page
from astrolabio.web.pages.talk.panel import TalkPanel
from astrolabio.web.pages.visitors import visit_of
from astrolabio.widgets import Picks


@require_safe
def record(request: HttpRequest, table_id: str) -> HttpResponse:
    table = visit_of(request, table_id).table
    return _attached(HttpResponse(msgspec.json.encode(record_of(table)), "application/json"), table, "json")


@require_safe
def thread(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_of(request, table_id)
    if not visit.table.finished:
        raise Refusal(Why.NOT_OVER)
    board = page_of(visit, Picks())
    talk = TalkPanel(visit, board.voice, Picks(), board, post_url="#post-{0}")
    posts = [talk.post(message, plain=True) for message in whole_thread(visit)]
    response = page(
        request, "table/export.html", voice=board.voice, page=board, table=visit.table, posts=posts
    )
    return _attached(response, visit.table, "html")


def _attached(response: HttpResponse, table: Table, extension: str) -> HttpResponse:
    response["Content-Disposition"] = f'attachment; filename="{table.game}-{table.pk}.{extension}"'
    return response
