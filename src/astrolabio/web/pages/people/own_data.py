"""Somebody's tokens, their data, and the end of their account."""

import msgspec
from django.contrib import auth, messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from astrolabio.engine import Refusal
from astrolabio.tables.limits import spend
from astrolabio.tables.models import Person
from astrolabio.tables.people import erasure, tokens
from astrolabio.tables.people.own_data import personal_data
from astrolabio.tables.refusals import Why
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.rendering import page, site_voice, url
from astrolabio.web.pages.visitors import person_of


@require_POST
def change_tokens(request: HttpRequest) -> HttpResponse:
    person, form = _person(request), form_of(request)
    if "revoke" in form:
        tokens.revoke(person, form.number("revoke"))
        return redirect("account")
    try:
        return page(request, "site/new_token.html", token=tokens.issue(person, form.get("label")))
    except Refusal as refusal:
        return _back_with(request, person, refusal)


@require_safe
def download(request: HttpRequest) -> HttpResponse:
    data = msgspec.json.format(msgspec.json.encode(personal_data(_person(request))))
    return HttpResponse(
        data, "application/json", headers={"Content-Disposition": 'attachment; filename="me.json"'}
    )


@require_POST
def delete(request: HttpRequest) -> HttpResponse:
    person = _person(request)
    try:
        spend("logins_per_hour", person.pk)
        if not person.is_guest and not person.check_password(request.POST.get("password", "")):
            raise Refusal(Why.NOT_DELETED)
    except Refusal as refusal:
        return _back_with(request, person, refusal, "?data")
    erasure.delete_account(person)
    auth.logout(request)
    messages.success(request, site_voice().say("site.account.deleted"))
    return redirect("front")


def _back_with(request: HttpRequest, person: Person, refusal: Refusal, query: str = "") -> HttpResponse:
    messages.error(request, site_voice().explain(refusal))
    return redirect(url("mine" if person.is_guest else "account") + query)


def _person(request: HttpRequest) -> Person:
    person = person_of(request)
    if person is None:
        raise Http404
    return person
