"""Django's side of a stream: who may watch what, and how it looks to them now."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest

from astrolabio.forum.text import first_words
from astrolabio.tables.lobby import listings
from astrolabio.tables.models import Person
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store import changes, queries
from astrolabio.tables.store.prepared import first
from astrolabio.web.pages.visitors import invitations_of, person_of
from astrolabio.web.server.sessions import SessionStore


class Watch(NamedTuple):
    # A change in any of these may change the pulse.
    topics: tuple[str, ...]
    pulse: str


def watch(requests: Iterable[HttpRequest], table_id: str) -> Iterator[Watch | None]:
    """Each one's look at a table, or with no id at the lists of tables. None for whoever may not watch."""
    table = first(queries.tables(first_words(table_id, 100))) if table_id else None
    visit = table and Visit(table, None)
    for request in requests:
        person = _person_behind(request)
        own = (changes.person_topic(person.pk),) if person else ()
        if not table_id:
            yield Watch((changes.LOBBY, *own), listings.pulse(person))
        elif visit and (visit := visit.by(person)).is_admitted(invitations_of(request)):
            yield Watch((changes.table_topic(visit.table.pk), *own), visit.pulse())
        else:
            yield None


def _person_behind(request: HttpRequest) -> Person | None:
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    request.user = get_user(request)
    return person_of(request)
