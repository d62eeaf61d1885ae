"""API tokens. Only their hashes are stored."""

import secrets
from hashlib import sha256

from django.db.models import QuerySet

from astrolabio.engine import Refusal
from astrolabio.forum.text import first_words
from astrolabio.tables.models import Person
from astrolabio.tables.models.people import NAME_LENGTH
from astrolabio.tables.refusals import Why
from astrolabio.tables.store.prepared import first, prepared

MOST_TOKENS = 20


def issue(person: Person, label: str) -> str:
    if person.tokens.count() >= MOST_TOKENS:
        raise Refusal(Why.TOO_MANY_TOKENS, most=MOST_TOKENS)
    token = f"astro_{secrets.token_urlsafe(32)}"
    person.tokens.create(digest=_digest(token), label=first_words(label, NAME_LENGTH))
    return token


def revoke(person: Person, token_id: int | None) -> None:
    person.tokens.filter(pk__in=[token_id]).delete()


def holder_of(token: str) -> Person | None:
    return first(_holders(_digest(token)))


@prepared
def _holders(digest: str) -> QuerySet[Person]:
    return Person.objects.filter(tokens__digest=digest, is_active=True)


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()
