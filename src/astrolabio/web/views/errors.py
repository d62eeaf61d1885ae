"""What a visitor sees when something goes wrong."""

from django.http import HttpRequest, HttpResponse

from astrolabio.web.rendering import page, site_voice
from astrolabio.web.views.common import sentence


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return sentence(site_voice().say("site.error.bad_request"), 400)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _error(request, "expired_form", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, "not_found", 404)


def server_error(request: HttpRequest) -> HttpResponse:
    """Plain text, since the database or a template may be what failed."""
    return sentence(site_voice().say("site.error.server"), 500)


def _error(request: HttpRequest, kind: str, status: int) -> HttpResponse:
    if "X-Script" in request.headers:
        return sentence(site_voice().say(f"site.error.{kind}"), status)
    return page(request, "site/error.html", status=status, kind=kind)
