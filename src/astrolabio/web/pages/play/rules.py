"""A game's rules pages."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from markupsafe import Markup

from astrolabio.engine.game import AnyGame
from astrolabio.web.pages.common import game_or_404
from astrolabio.web.pages.rendering import page, url
from astrolabio.web.pages.visitors import visit_of
from astrolabio.widgets.rules_pages import chapters, render_chapter


@require_safe
def rules(request: HttpRequest, game_id: str, slug: str = "") -> HttpResponse:
    return _chapter(request, game_or_404(game_id), slug, url("rules", game_id))


@require_safe
def table_rules(request: HttpRequest, table_id: str, slug: str = "") -> HttpResponse:
    """With the content that the table started with, which the site's may no longer be."""
    return _chapter(request, visit_of(request, table_id).game, slug, url("table_rules", table_id))


def _chapter(request: HttpRequest, game: AnyGame, slug: str, rules_url: str) -> HttpResponse:
    contents = chapters(game, get_language())
    current = next((chapter for chapter in contents if slug in ("", chapter.slug)), None)
    if current is None and slug:
        raise Http404
    body = current and render_chapter(game, current, get_language())
    if current and not slug:
        # A chapter's links start with "../", which from the index would lead out of the rules.
        body = Markup(str(body).replace('href="../', 'href="'))
    context: dict[str, Any] = {"chapters": contents, "current": current, "body": body, "rules_url": rules_url}
    return page(request, "site/rules.html", game=game, **context)
