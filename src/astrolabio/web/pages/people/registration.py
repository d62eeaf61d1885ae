"""Who may become a new person on this site."""

from django.conf import settings
from django.core import signing
from django.http import HttpRequest

from astrolabio.engine import Refusal
from astrolabio.tables.limits import spend
from astrolabio.tables.refusals import Why

WELCOME_DAYS = 7

_SALT = "welcome"


def admit(request: HttpRequest) -> None:
    """By invitation, either a table's link or an admin's will do."""
    if settings.REGISTRATION == "closed":
        raise Refusal(Why.REGISTRATION_CLOSED)
    invited = request.session.get("invitations") or request.session.get("welcomed")
    if settings.REGISTRATION == "invitation" and not invited:
        raise Refusal(Why.INVITATION_NEEDED)
    spend("guests_per_hour", address_of(request))


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def welcome_code() -> str:
    return signing.dumps("", salt=_SALT)


def accept_welcome(request: HttpRequest, code: str) -> None:
    try:
        signing.loads(code, salt=_SALT, max_age=WELCOME_DAYS * 86_400)
    except signing.BadSignature as error:
        raise Refusal(Why.BAD_RESET_LINK) from error
    request.session["welcomed"] = True
