"""One variant's page, and what can be done with it there."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from astrolabio.engine import Refusal
from astrolabio.engine.registry import load_game
from astrolabio.tables.models import Variant
from astrolabio.tables.variants import checks, shelf
from astrolabio.tables.variants.drafts import draft_of, is_checked
from astrolabio.variants.archives import zipped
from astrolabio.variants.packing import write_pack
from astrolabio.variants.problems import Problem, Unfit
from astrolabio.variants.shapes import Part
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.errors import MALFORMED
from astrolabio.web.pages.rendering import absolute, page, site_voice, url
from astrolabio.web.pages.variants.access import for_its_owner, labels_of, owns, part_url, variant_or_404
from astrolabio.web.pages.variants.changes import changes
from astrolabio.web.pages.visitors import person_of

_OPENINGS = {"table": "new_table", "forum": "new_forum_table", "season": "new_season"}


@require_safe
def variant(request: HttpRequest, variant_id: str) -> HttpResponse:
    return variant_page(request, variant_or_404(request, variant_id))


def variant_page(
    request: HttpRequest,
    variant: Variant,
    refused: Sequence[Problem] = (),
    cover: shelf.Cover | None = None,
    error: str = "",
) -> HttpResponse:
    """Its owner sees the draft, and everybody else what was last checked."""
    original, content = shelf.parent_game(variant), shelf.edition(variant).game.content
    context: dict[str, Any] = {"draft": None, "checked": True, "problems": [], "labels": labels_of(original)}
    if owns(request, variant):
        draft = draft_of(variant)
        content, problems = draft.content, refused or draft.problems()
        labels = labels_of(original, draft.shown())
        context = {
            "draft": draft,
            "checked": is_checked(variant, draft),
            "problems": [(labels.problem(one), one.part(original.content_type)) for one in problems],
            "labels": labels,
        }
    parent = variant.parent
    if parent and parent.access != Variant.Access.LISTED and not owns(request, parent):
        parent = None
    return page(
        request,
        "variants/variant.html",
        game=original,
        status=MALFORMED if refused or error else 200,
        variant=variant,
        parent=parent,
        changes=changes(original, content),
        cover=cover or variant,
        error=error,
        refused=bool(refused),
        link=absolute(request, url("variant", variant.pk)),
        part_url=part_url,
        link_to_part=partial(part_url, variant),
        section_url=lambda name: part_url(variant, Part(name)),
        **context,
    )


@require_POST
@for_its_owner
def check(request: HttpRequest, variant: Variant) -> HttpResponse:
    """Runs the trial games, if the draft needs them, and goes on to what its owner wanted it for."""
    try:
        checks.check(variant, get_language())
    except Unfit as unfit:
        return variant_page(request, variant, unfit.problems)
    match request.POST.get("then"):
        case "play":
            return redirect(f"{url('play_now', variant.game)}?variant={variant.pk}", preserve_request=True)
        case "rules":
            return redirect("variant_rules", variant.pk)
        case str(then) if then in _OPENINGS:
            return redirect(f"{url(_OPENINGS[then], variant.game)}?variant={variant.pk}")
    messages.success(request, site_voice().say("site.variants.passed"))
    return redirect("variant", variant.pk)


@require_POST
@for_its_owner
def describe(request: HttpRequest, variant: Variant) -> HttpResponse:
    form = form_of(request)
    cover = shelf.Cover(*(form.get(field, getattr(variant, field)) for field in shelf.Cover._fields))
    try:
        shelf.describe(variant, cover)
    except Refusal as refusal:
        if "X-Script" in request.headers:
            raise
        return variant_page(request, variant, cover=cover, error=site_voice().explain(refusal))
    return HttpResponse(status=204) if "X-Script" in request.headers else redirect("variant", variant.pk)


@require_POST
@for_its_owner
def delete(request: HttpRequest, variant: Variant) -> HttpResponse:
    shelf.delete(Variant.objects.filter(pk=variant.pk))
    return redirect("workshop")


@require_POST
def unlist(request: HttpRequest, variant_id: str) -> HttpResponse:
    person = person_of(request)
    if person is None or not person.is_admin:
        raise Http404
    shelf.unlist(variant_or_404(request, variant_id))
    return redirect("workshop")


@require_safe
def download(request: HttpRequest, variant_id: str) -> HttpResponse:
    variant = variant_or_404(request, variant_id)
    content = draft_of(variant).content if owns(request, variant) else shelf.edition(variant).game.content
    files = write_pack(load_game(variant.game).content, content, variant.name, variant.description)
    disposition = content_disposition_header(True, f"{slugify(variant.name) or variant.game}.zip")
    return HttpResponse(zipped(files), "application/zip", headers={"Content-Disposition": disposition})
