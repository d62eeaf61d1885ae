"""The link that makes the first admin. Only whoever can read the server's output knows it."""

from django.db import transaction
from django.utils.crypto import constant_time_compare

from astrolabio.engine import Refusal
from astrolabio.tables.admin import site_settings
from astrolabio.tables.models import Person, SiteSettings
from astrolabio.tables.models.tables import new_token
from astrolabio.tables.people import accounts
from astrolabio.tables.refusals import Why


def code_to_offer() -> str:
    """Empty where the site has an admin. It is the same at every start until it is used."""
    if _has_an_admin():
        return ""
    SiteSettings.objects.get_or_create(pk=1)
    SiteSettings.objects.filter(first_admin_code="").update(first_admin_code=new_token())
    return site_settings.current().first_admin_code


def require_code(code: str) -> None:
    stored = site_settings.current().first_admin_code
    if not stored or not constant_time_compare(code, stored) or _has_an_admin():
        raise Refusal(Why.ADMIN_LINK_USED)


@transaction.atomic
def claim(code: str, visitor: Person | None, name: str, password: str) -> Person:
    """Makes an admin of the visitor's account, or else of a new one, however registration is set."""
    SiteSettings.objects.select_for_update().first()
    require_code(code)
    person = visitor if visitor and not visitor.is_guest else accounts.register(name, password, visitor)
    accounts.set_admin(person, True)
    return person


def _has_an_admin() -> bool:
    return Person.objects.filter(is_admin=True, is_active=True).exists()
