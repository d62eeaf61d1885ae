"""What every request goes through."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from astrolabio.engine import Refusal
from astrolabio.tables.limits import spend
from astrolabio.tables.upkeep.health import DataGone, require_files
from astrolabio.web.pages.errors import refused, server_error
from astrolabio.web.pages.people.registration import address_of
from astrolabio.web.pages.visitors import person_of

Handler = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src-attr 'unsafe-inline'; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def guard_data(get_response: Handler) -> Handler:
    """Looks again after the request, so that nothing is acknowledged that went into a deleted file."""

    def respond(request: HttpRequest) -> HttpResponse:
        try:
            require_files()
            response = get_response(request)
            require_files()
        except DataGone:
            return server_error(request)
        return response

    return respond


def guard_pages(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        # A page holds one person's secrets, and is out of date as soon as somebody moves.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return respond


class Refusals:
    """Keeps the rates, and words any refusal that a view has no better place for."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            spend("requests_per_minute", address_of(request))
            if request.method == "POST" and not request.path.startswith("/api/"):
                spend("writes_per_minute", person_of(request) or address_of(request))
        except Refusal as refusal:
            return refused(request, refusal)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return refused(request, exception) if isinstance(exception, Refusal) else None
