"""A game's rules pages."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from astrolabio.web.pages.common import game_or_404
from astrolabio.web.pages.rendering import page
from astrolabio.widgets.rules_pages import chapters, render_chapter


@require_safe
def rules(request: HttpRequest, game_id: str, slug: str = "") -> HttpResponse:
    game = game_or_404(game_id)
    contents = chapters(game, get_language())
    current = next((chapter for chapter in contents if slug in ("", chapter.slug)), None)
    if current is None and slug:
        raise Http404
    body = current and render_chapter(game, current, get_language())
    return page(request, "site/rules.html", game=game, chapters=contents, current=current, body=body)
