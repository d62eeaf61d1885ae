"""Guests and accounts."""

import secrets
from itertools import count

from django.contrib.auth import authenticate, password_validation
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import transaction

from astrolabio.engine import Refusal
from astrolabio.forum.text import fold, one_line
from astrolabio.tables.models import Person
from astrolabio.tables.models.people import NAME_LENGTH
from astrolabio.tables.refusals import Why
from astrolabio.tables.store import changes


@transaction.atomic
def name_guest(name: str, guest: Person | None = None) -> Person:
    """A new guest, or this one under another nickname."""
    guest = guest or Person()
    guest.name = _free_name(name, guest)
    if guest.pk is None:
        guest.set_unusable_password()
    guest.save()
    return guest


def nameless_guest(word: str) -> Person:
    """Called "Guest 4821" or the like, in the visitor's language."""
    numbered = (f"{word} {secrets.randbelow(9000) + 1000}" for _ in count())
    return name_guest(next(name for name in numbered if not Person.objects.filter(login=fold(name)).exists()))


def register(name: str, password: str | None, guest: Person | None = None) -> Person:
    """Opens an account. A guest becomes that account, and so keeps their games."""
    person = guest or Person()
    if password is None:
        person.set_unusable_password()
    else:
        _set_password(person, password)
    with transaction.atomic():
        person.name = _free_name(name, person)
        person.login = fold(person.name)
        person.save()
    return person


def check_password(name: str, password: str) -> Person:
    person = authenticate(username=fold(one_line(name)), password=password)
    if not isinstance(person, Person):
        # Only whoever knows the password learns of a ban.
        known = account_named(name)
        banned = known is not None and not known.is_active and known.check_password(password)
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


def set_admin(person: Person, admin: bool) -> None:
    person.is_admin = admin
    person.save(update_fields=["is_admin"])


def account_named(name: str) -> Person | None:
    return Person.objects.filter(login=fold(one_line(name))).first()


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


def _free_name(typed: str, person: Person) -> str:
    name = one_line(typed)
    if len(name) > NAME_LENGTH or "@" in name or not any(letter.isalnum() for letter in name):
        raise Refusal(Why.BAD_NAME, most=NAME_LENGTH)
    if Person.objects.filter(login=fold(name)).exists():
        raise Refusal(Why.NAME_TAKEN, name=name)
    if person.pk is not None and fold(name) != fold(person.name):
        companions = Person.objects.filter(seats__table__seats__person=person, seats__table__ended=None)
        if any(fold(other.name) == fold(name) for other in companions):
            raise Refusal(Why.NAME_AT_TABLE, name=name)
    return name
