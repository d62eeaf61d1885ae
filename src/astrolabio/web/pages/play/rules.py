"""The rules pages of a game, of a variant or of a table."""

from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe
from markupsafe import Markup

from astrolabio.engine.game import AnyGame
from astrolabio.tables.store.games import offered_game
from astrolabio.tables.variants import shelf
from astrolabio.web.pages.common import game_or_404
from astrolabio.web.pages.rendering import page, site_voice, url
from astrolabio.web.pages.variants.access import variant_or_404
from astrolabio.web.pages.variants.changes import changes
from astrolabio.web.pages.visitors import visit_of
from astrolabio.widgets.rules_pages import Chapter, chapters, render_chapter


class _Changes(NamedTuple):
    """The chapter that comes first in a variant's rules."""

    title: str
    slug: str = "what-changes"


@require_safe
def rules(request: HttpRequest, game_id: str, slug: str = "") -> HttpResponse:
    play_url = url("play_now", game_id)
    return _chapter(request, game_or_404(game_id), slug, rules_url=url("rules", game_id), play_url=play_url)


@require_safe
def variant_rules(request: HttpRequest, variant_id: str, slug: str = "") -> HttpResponse:
    variant = variant_or_404(request, variant_id)
    edition = shelf.edition(variant)
    return _chapter(
        request,
        edition.game,
        slug,
        edition,
        rules_url=url("variant_rules", variant_id),
        play_url=f"{url('play_now', variant.game)}?variant={variant_id}",
        description=variant.description,
    )


@require_safe
def table_rules(request: HttpRequest, table_id: str, slug: str = "") -> HttpResponse:
    """With the content that the table started with, which the site's may no longer be."""
    visit = visit_of(request, table_id)
    edition = shelf.edition_at(visit.table)
    play_url = None if edition else url("play_now", visit.game.id)
    return _chapter(
        request, visit.game, slug, edition, rules_url=url("table_rules", table_id), play_url=play_url
    )


def _chapter(
    request: HttpRequest, game: AnyGame, slug: str, edition: shelf.Edition | None = None, **context: Any
) -> HttpResponse:
    first = [_Changes(site_voice().say("site.variants.changes"))] if edition else []
    contents: list[Chapter | _Changes] = [*first, *chapters(game, get_language())]
    current = next((chapter for chapter in contents if slug in ("", chapter.slug)), None)
    if current is None and slug:
        raise Http404
    if isinstance(current, _Changes):
        context["changes"] = changes(offered_game(game.id), game.content)
    elif current:
        body = render_chapter(game, current, get_language())
        # A chapter's links start with "../", which from the index would lead out of the rules.
        context["body"] = body if slug else Markup(str(body).replace('href="../', 'href="'))
    return page(
        request, "site/rules.html", game=game, chapters=contents, current=current, edition=edition, **context
    )
