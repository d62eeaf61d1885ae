"""Who may open a page of the workshop, and what its pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from astrolabio.engine import Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.tables.models import Variant
from astrolabio.tables.variants import shelf
from astrolabio.variants.labels import Labels
from astrolabio.variants.shapes import Data, Part, data_of
from astrolabio.web.pages.errors import sentence
from astrolabio.web.pages.rendering import game_voice, site_voice, url
from astrolabio.web.pages.visitors import person_of

View = Callable[..., HttpResponse]


def variant_or_404(request: HttpRequest, variant_id: str) -> Variant:
    try:
        return shelf.find(variant_id, person_of(request))
    except Refusal as refusal:
        raise Http404 from refusal


def owns(request: HttpRequest, variant: Variant) -> bool:
    return variant.owner == person_of(request)


def for_accounts(view: View) -> View:
    """Anybody else is sent to log in, or to turn their guest into an account."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        person = person_of(request)
        if person is not None and not person.is_guest:
            return view(request, **arguments)
        if "X-Script" in request.headers:
            return sentence(site_voice().say("site.variants.logged_out"), 403)
        messages.info(request, site_voice().say("refusal.account_needed"))
        back = request.get_full_path() if request.method == "GET" else url("workshop")
        return redirect(f"{url('signup' if person else 'login')}?{urlencode({'next': back})}")

    return guarded


def for_its_owner(view: View) -> View:
    """The view gets the variant instead of its id."""

    @for_accounts
    @wraps(view)
    def guarded(request: HttpRequest, variant_id: str, **arguments: Any) -> HttpResponse:
        variant = variant_or_404(request, variant_id)
        if not owns(request, variant):
            raise Http404
        return view(request, variant, **arguments)

    return guarded


def labels_of(game: AnyGame, data: Data | None = None) -> Labels:
    return Labels(game.content_type, data or data_of(game.content), game_voice(game))


def part_url(variant: Variant, part: Part) -> str:
    return url("variant_section", variant.pk, part.section) + (
        f"?{urlencode({'entry': part.entry})}" if part.entry else ""
    )
