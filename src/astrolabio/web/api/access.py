"""Who calls the API, and how it answers."""

from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from ninja import Schema
from ninja.security import HttpBearer

from astrolabio.engine import Refusal
from astrolabio.tables.limits import spend
from astrolabio.tables.models import Person
from astrolabio.tables.people import tokens
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.errors import api_error, status_of
from astrolabio.web.pages.play.screen_page import explained
from astrolabio.web.pages.rendering import site_voice


class Problem(Schema):
    code: str
    message: str
    facts: dict[str, Any]


PROBLEMS = {frozenset({401, 403, 404, 409, 422, 429, 503}): Problem}


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Person | None:
        person = tokens.holder_of(token)
        if person is not None and request.method == "POST":
            spend("writes_per_minute", person)
        return person


def caller(request: HttpRequest) -> Person:
    person: Person = request.__dict__["auth"]
    return person


def visit_of(request: HttpRequest, table_id: str, invitation: str = "") -> Visit:
    visit = Visit.of(table_id, caller(request), [invitation])
    if visit is None:
        raise Http404
    return visit


def answer(data: object, status: int = 200) -> HttpResponse:
    """Straight from msgspec: a route's schema documents its answer, and checking each one again is slow."""
    return HttpResponse(msgspec.json.encode(data), "application/json", status)


def explain(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    table_id = request.resolver_match.kwargs.get("table_id") if request.resolver_match else None
    if table_id is None:
        message = site_voice().explain(refusal)
    else:
        message = explained(refusal, lambda: visit_of(request, table_id))
    return api_error(refusal.code, message, status_of(refusal), refusal.facts)
