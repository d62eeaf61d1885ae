"""The workshop's front page, and the two ways to start a variant: a copy, or a pack."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from astrolabio.engine import Refusal
from astrolabio.tables.limits import limits
from astrolabio.tables.models import Variant
from astrolabio.tables.models.tables import TITLE_LENGTH, new_token
from astrolabio.tables.models.variants import DESCRIPTION_LENGTH
from astrolabio.tables.store.games import offered_games
from astrolabio.tables.variants import checks, shelf
from astrolabio.variants import MOST_BYTES
from astrolabio.variants.archives import pack_files
from astrolabio.variants.packs import read_readme
from astrolabio.variants.problems import Unfit
from astrolabio.web.pages.common import form_of, game_or_404
from astrolabio.web.pages.errors import MALFORMED, status_of
from astrolabio.web.pages.rendering import page, site_voice
from astrolabio.web.pages.variants.access import for_accounts, labels_of, variant_or_404
from astrolabio.web.pages.visitors import named_person, person_of


@require_safe
def workshop(request: HttpRequest) -> HttpResponse:
    mine = shelf.owned_by(person_of(request))
    return page(
        request,
        "variants/workshop.html",
        games={game.id: game for game in offered_games()},
        mine=mine,
        listed=[variant for variant in shelf.listed() if variant not in mine],
        limits=limits(),
        size=MOST_BYTES // 1024,
    )


@for_accounts
def new(request: HttpRequest) -> HttpResponse:
    parent = variant_or_404(request, request.GET["parent"]) if "parent" in request.GET else None
    game = game_or_404(parent.game if parent else request.GET.get("game", ""))
    form, errors, status = form_of(request), [], 200
    if request.method == "POST":
        try:
            return redirect("variant", _create(request, game.id, parent).pk)
        except Refusal as refusal:
            errors, status = [site_voice().explain(refusal)], status_of(refusal, MALFORMED)
        except Unfit as unfit:
            errors, status = list(map(labels_of(game).problem, unfit.problems)), MALFORMED
    language = form.get("language", parent.language if parent else get_language())
    context: dict[str, Any] = {"parent": parent, "form": form, "errors": errors, "language": language}
    return page(request, "variants/new.html", game=game, status=status, key=new_token(), **context)


def _create(request: HttpRequest, game_id: str, parent: Variant | None) -> Variant:
    person, form = named_person(request), form_of(request)
    cover = shelf.Cover(form.get("name"), form.get("language", get_language()))
    if parent:
        return shelf.copy(person, parent, cover._replace(description=parent.description), form.get("key"))
    if sent := request.FILES.getlist("pack"):
        files = pack_files((file.name or "", file.read()) for file in sent)
        name, description = read_readme(files)
        name = (
            cover.name.strip()
            or name[:TITLE_LENGTH]
            or (sent[0].name or "").rpartition(".")[0][:TITLE_LENGTH]
        )
        cover = cover._replace(name=name, description=description[:DESCRIPTION_LENGTH])
        return checks.upload(person, game_id, cover, files, get_language(), form.get("key"))
    return shelf.create(person, game_or_404(game_id), cover, form.get("key"))
