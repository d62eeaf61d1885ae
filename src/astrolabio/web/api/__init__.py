"""The HTTP API, under /api/v1. `docs/api.md` describes it."""

from django.http import Http404, HttpRequest, HttpResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from astrolabio.engine import Refusal
from astrolabio.web.api import club, play, tables, talk, variants
from astrolabio.web.api.access import Bearer, explain
from astrolabio.web.pages.errors import MALFORMED, api_error, not_found
from astrolabio.web.pages.rendering import site_voice

api = NinjaAPI(
    title="Astrolabio",
    version="1",
    description="Send `Authorization: Bearer TOKEN`. A token comes from your account's page.",
    auth=Bearer(),
    urls_namespace="api",
)
for router in (tables.router, play.router, talk.router, variants.router, club.router):
    api.add_router("", router)


@api.exception_handler(Refusal)
def _refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return explain(request, refusal)


@api.exception_handler(AuthenticationError)
def _unknown(request: HttpRequest, error: AuthenticationError) -> HttpResponse:
    return api_error("bad_token", site_voice().say("site.error.bad_token"), 401)


@api.exception_handler(ValidationError)
def _malformed(request: HttpRequest, error: ValidationError) -> HttpResponse:
    causes = "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors)
    return api_error("malformed", causes, MALFORMED)


@api.exception_handler(HttpError)
def _unreadable(request: HttpRequest, error: HttpError) -> HttpResponse:
    return api_error("malformed", error.message, MALFORMED)


@api.exception_handler(Http404)
def _missing(request: HttpRequest, error: Http404) -> HttpResponse:
    return not_found(request, error)
