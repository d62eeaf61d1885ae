"""Signing up, in and out."""

from collections.abc import Callable

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from astrolabio.engine import Refusal
from astrolabio.tables.admin import first_admin
from astrolabio.tables.limits import spend
from astrolabio.tables.models import Person
from astrolabio.tables.notices import addresses
from astrolabio.tables.people import accounts, adoption, naming
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes
from astrolabio.tables.store.games import title_of
from astrolabio.web.pages.errors import MALFORMED, status_of
from astrolabio.web.pages.people.registration import accept_welcome, address_of, admit
from astrolabio.web.pages.rendering import page, site_voice, url
from astrolabio.web.pages.visitors import invitations_of, person_of


def sign_up(request: HttpRequest) -> HttpResponse:
    guest = person_of(request)
    if guest is not None and not guest.is_guest:
        return redirect("account")

    def register() -> None:
        if guest is None:
            admit(request)
        _enter(
            request, accounts.register(request.POST.get("name", ""), request.POST.get("password", ""), guest)
        )

    return _form(request, "site/signup.html", register)


def welcome(request: HttpRequest, code: str) -> HttpResponse:
    accept_welcome(request, code)
    return redirect("signup")


def become_first_admin(request: HttpRequest, code: str) -> HttpResponse:
    """It takes a button, so that a chat's preview of the link does not use it up."""
    visitor = person_of(request)
    if visitor is not None and visitor.is_admin:
        return redirect("admin")
    first_admin.require_code(code)

    def claim() -> None:
        name, password = request.POST.get("name", ""), request.POST.get("password", "")
        _enter(request, first_admin.claim(code, visitor, name, password))

    return _form(request, "admin/first_admin.html", claim, "admin_settings")


def log_in(request: HttpRequest) -> HttpResponse:
    def check() -> None:
        spend("logins_per_hour", naming.plain_login_of(request.POST.get("name", "")))
        account = accounts.check_password(request.POST.get("name", ""), request.POST.get("password", ""))
        if (guest := person_of(request)) is not None and guest.is_guest:
            at_risk = adoption.places_at_risk(account, guest)
            if at_risk and "give_up_places" not in request.POST:
                raise Refusal(Why.WOULD_LOSE_PLACE, tables=[title_of(one) for one in at_risk])
            adoption.adopt_games(account, guest)
        _enter(request, account)

    return _form(request, "site/login.html", check)


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    auth.logout(request)
    if person is not None:
        changes.announce(changes.person_topic(person.pk))
    return redirect("front")


def forgot_password(request: HttpRequest) -> HttpResponse:
    def ask() -> None:
        addresses.ask_for_reset(request.POST.get("name", ""))
        messages.success(request, site_voice().say("site.account.forgot.sent"))

    return _form(request, "site/forgot.html", ask, "login")


def reset_password(request: HttpRequest, code: str) -> HttpResponse:
    try:
        accounts.person_to_reset(code)
    except Refusal as refusal:
        messages.error(request, site_voice().explain(refusal))
        return redirect("forgot")

    def reset() -> None:
        _enter(request, accounts.reset_password(code, request.POST.get("password", "")))
        messages.success(request, site_voice().say("site.account.password_changed"))

    return _form(request, "site/reset.html", reset)


def account(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    if person is None or person.is_guest:
        return redirect("signup")

    def change_password() -> None:
        accounts.change_password(person, request.POST.get("old", ""), request.POST.get("password", ""))
        auth.update_session_auth_hash(request, person)
        messages.success(request, site_voice().say("site.account.password_changed"))

    return _form(request, "site/account.html", change_password)


def _form(request: HttpRequest, template: str, act: Callable[[], None], then: str = "mine") -> HttpResponse:
    wanted = request.GET.get("next", "")
    onward = wanted if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None) else url(then)
    if request.method != "POST":
        return page(request, template, error=None, cause=None, onward=onward)
    try:
        spend("logins_per_hour", address_of(request))
        act()
    except Refusal as refusal:
        status = status_of(refusal, MALFORMED)
        error = site_voice().explain(refusal)
        return page(request, template, status=status, error=error, cause=refusal.code, onward=onward)
    return redirect(onward)


def _enter(request: HttpRequest, person: Person) -> None:
    invitations = invitations_of(request)
    auth.login(request, person)
    request.session["invitations"] = invitations
