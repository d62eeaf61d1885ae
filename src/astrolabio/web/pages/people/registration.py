"""Who may become a new person on this site."""

from django.contrib.auth import SESSION_KEY
from django.core import signing
from django.http import HttpRequest

from astrolabio.engine import Refusal
from astrolabio.tables.admin import site_settings
from astrolabio.tables.limits import spend
from astrolabio.tables.models import Person, Registration, Table
from astrolabio.tables.refusals import Why

WELCOME_DAYS = 7

_SALT = "welcome"


def admit(request: HttpRequest) -> None:
    """By invitation, either a table's link or an admin's will do."""
    registration = site_settings.registration()
    if registration is Registration.CLOSED:
        raise Refusal(Why.REGISTRATION_CLOSED)
    if belongs_to_the_banned(request):
        raise Refusal(Why.BANNED)
    if registration is Registration.INVITATION and not _is_invited(request):
        raise Refusal(Why.INVITATION_NEEDED)
    spend("guests_per_hour", address_of(request))


def _is_invited(request: HttpRequest) -> bool:
    """A link that has been renewed since, or whose table was closed, no longer counts."""
    links = request.session.get("invitations", ())
    return bool(request.session.get("welcomed")) or Table.objects.filter(invitation__in=links).exists()


def belongs_to_the_banned(request: HttpRequest) -> bool:
    """Django treats a banned person's browser as a stranger's, but leaves all else in its session."""
    owner = request.session.get(SESSION_KEY)
    return owner is not None and Person.objects.filter(pk=owner, is_active=False).exists()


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
