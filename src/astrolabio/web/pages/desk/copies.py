"""What can be copied from a table to a forum."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from astrolabio.forum.markup.writers import Format, in_every_format
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.common import picks_of
from astrolabio.web.pages.play.screen_page import as_picked, page_of
from astrolabio.web.pages.rendering import page
from astrolabio.web.pages.visitors import visit_of
from astrolabio.widgets import Page, Picks
from astrolabio.widgets.exports import exports_of


@require_safe
def copies(request: HttpRequest, table_id: str) -> HttpResponse:
    visit, public, own = _pages(request, table_id)
    exports = exports_of(visit.game)
    episodes = exports.episodes(own)
    key = request.GET.get("episode", "")
    if key not in episodes:
        key = exports.usual_episode(list(episodes), own)
    return page(
        request,
        "forum/copies.html",
        voice=own.voice,
        game=visit.game,
        table=visit.table,
        visit=visit,
        episodes=episodes,
        chosen=key,
        formats=list(Format),
        exports=[
            (export, in_every_format(export.document))
            for export in exports.everything(public, own, key, visit.is_master)
        ],
        withheld=exports.withheld(own) if own.viewer != public.viewer and not visit.is_master else "",
    )


@require_safe
def picture(request: HttpRequest, table_id: str, export_id: str) -> HttpResponse:
    visit, public, own = _pages(request, table_id)
    svg = exports_of(visit.game).picture_for(export_id, public, own)
    if svg is None:
        raise Http404
    return HttpResponse(svg, "image/svg+xml; charset=utf-8")


def _pages(request: HttpRequest, table_id: str) -> tuple[Visit, Page[Any, Any], Page[Any, Any]]:
    """The visit, the table as a passer-by would see it, and the table as this visitor does."""
    visit = as_picked(visit_of(request, table_id), picks_of(request).only(["view_as"]))
    if visit.table.gathering:
        raise Http404
    return visit, page_of(Visit(visit.table, None), Picks()), page_of(visit, Picks())
