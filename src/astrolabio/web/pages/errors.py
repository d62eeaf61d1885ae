"""What a visitor sees when something goes wrong."""

import sys

import msgspec
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse

from astrolabio.engine import Refusal
from astrolabio.engine.refusal import Why as EngineWhy
from astrolabio.tables.refusals import Why
from astrolabio.web.pages.rendering import bare_page, page, site_voice

REFUSED = 409
MALFORMED = 422
_STATUSES = {
    403: (
        Why.NOT_SEATED,
        Why.HOST_ONLY,
        Why.MASTER_ONLY,
        Why.HINTS_ARE_OFF,
        Why.NOT_OVER,
        Why.ACCOUNT_NEEDED,
    ),
    MALFORMED: (EngineWhy.NOT_A_MOVE, Why.BAD_KEY),
    429: (Why.TOO_FAST, Why.TOO_MANY_TABLES, Why.TOO_MANY_VARIANTS),
    503: (Why.NO_HINT, Why.JOB_LOST),
}


def status_of(refusal: Refusal, usual: int = REFUSED) -> int:
    return next((status for status, codes in _STATUSES.items() if refusal.code in codes), usual)


def sentence(text: str, status: int) -> HttpResponse:
    return HttpResponse(text, status=status, content_type="text/plain; charset=utf-8")


def api_error(code: str, message: str, status: int, facts: object = None) -> HttpResponse:
    # Facts may quote the request, whatever it held, so they are escaped rather than checked.
    data = {"code": code, "message": message, "facts": msgspec.to_builtins(facts or {})}
    return JsonResponse(data, status=status)


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return _error(request, refusal.code, site_voice().explain(refusal), status_of(refusal))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, "bad_request", site_voice().say("site.error.bad_request"), 400, bare=True)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _error(request, "expired_form", site_voice().say("site.error.expired_form"), 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, "not_found", site_voice().say("site.error.not_found"), 404)


def server_error(request: HttpRequest) -> HttpResponse:
    kind, status = ("database", 503) if isinstance(sys.exception(), DatabaseError) else ("server", 500)
    return _error(request, kind, site_voice().say(f"site.error.{kind}"), status, bare=True)


def _error(request: HttpRequest, code: str, text: str, status: int, bare: bool = False) -> HttpResponse:
    """A `bare` page reads nothing of the request or the database, which may be what failed."""
    if request.path.startswith("/api/"):
        return api_error(code, text, status)
    if "X-Script" in request.headers:
        return sentence(text, status)
    voice, title = site_voice(), f"site.error.{code}.title"
    words = {"heading": voice.say(title if voice.knows(title) else "site.error.title"), "text": text}
    if bare:
        return bare_page("site/bare_error.html", status, words=words)
    return page(request, "site/error.html", status=status, words=words)
