"""Guests and accounts."""

import secrets
from itertools import count

from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q

from astrolabio.engine import Refusal
from astrolabio.tables.models import Person, SiteSettings, Table
from astrolabio.tables.people import naming
from astrolabio.tables.play.names import require_unlike_neighbours, settle_names
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes


def name_guest(name: str, guest: Person | None = None) -> Person:
    """A new guest, or this one under another nickname."""
    guest = guest or Person()
    if guest.pk is None:
        guest.set_unusable_password()
    _save_as(guest, naming.checked_name(name), is_account=False)
    return guest


def nameless_guest(word: str) -> Person:
    """Called "Guest 4821" or the like, in the visitor's language."""
    numbered = (f"{word} {secrets.randbelow(9000) + 1000}" for _ in count())
    return name_guest(next(name for name in numbered if naming.account_like(name) is None))


def register(name: str, password: str | None, guest: Person | None = None) -> Person:
    """Opens an account. A guest becomes that account, and so keeps their games."""
    name, person = naming.checked_name(name), guest or Person()
    if password is None:
        person.set_unusable_password()
    else:
        _set_password(person, password)
    _save_as(person, name, is_account=True)
    return person


def check_password(name: str, password: str) -> Person:
    account = naming.account_meant(name)
    # With no such account a password is hashed all the same, so that the time taken tells nothing.
    person = authenticate(username=account.login if account else "", password=password)
    if not isinstance(person, Person):
        # Only whoever knows the password learns of a ban.
        banned = account is not None and not account.is_active and account.check_password(password)
        raise Refusal(Why.BANNED if banned else Why.WRONG_PASSWORD)
    return person


def change_password(person: Person, old: str, new: str) -> None:
    if not person.check_password(old):
        raise Refusal(Why.WRONG_PASSWORD)
    _replace_password(person, new)


def reset_code(person: Person) -> str:
    """Works once, for three days."""
    return f"{person.pk}-{default_token_generator.make_token(person)}"


def person_to_reset(code: str) -> Person:
    key, _, token = code.partition("-")
    person = Person.objects.filter(pk=int(key)).first() if key.isdecimal() and len(key) < 18 else None
    if person is None or not person.is_active or not default_token_generator.check_token(person, token):
        raise Refusal(Why.BAD_RESET_LINK)
    return person


def reset_password(code: str, password: str) -> Person:
    person = person_to_reset(code)
    _replace_password(person, password)
    return person


@transaction.atomic
def set_admin(person: Person, admin: bool) -> None:
    person.is_admin = admin
    person.save(update_fields=["is_admin"])
    SiteSettings.objects.update(first_admin_code="")


def _replace_password(person: Person, password: str) -> None:
    """Whoever knew the old one may have made tokens with it. Django ends their sessions by itself."""
    _set_password(person, password)
    with transaction.atomic():
        person.save(update_fields=["password"])
        person.tokens.all().delete()
        changes.announce(changes.person_topic(person.pk))


def _set_password(person: Person, password: str) -> None:
    try:
        password_validation.validate_password(password)
    except ValidationError as error:
        raise Refusal(Why.WEAK_PASSWORD, causes=" ".join(error.messages)) from error
    person.set_password(password)


@transaction.atomic
def _save_as(person: Person, name: str, is_account: bool) -> None:
    if (account := naming.account_like(name)) is not None:
        raise Refusal(Why.NAME_TAKEN, name=account.name)
    tables = _open_tables_of(person) if person.pk is not None and name != person.name else []
    for table in tables:
        require_unlike_neighbours(table, person, name)
    person.name = name
    if is_account:
        person.login, person.plain_login = naming.login_of(name), naming.plain_login_of(name)
    person.save()
    for table in tables:
        settle_names(table, person)


def _open_tables_of(person: Person) -> list[Table]:
    """Those that are not over, at which they sit or wait for a seat."""
    places = Q(pk__in=person.seats.values("table")) | Q(pk__in=person.reserves.values("table"))
    return list(Table.objects.filter(places, ended=None).only("status"))
