"""Django's side of a stream: who may watch what, and how it looks to them now."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest

from astrolabio.forum.text import first_words
from astrolabio.tables.lobby import listings
from astrolabio.tables.models import Person
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store import changes
from astrolabio.web.pages.visitors import invitations_of
from astrolabio.web.server.sessions import SessionStore


@dataclass(frozen=True)
class Watch:
    # A change in any of these may change the pulse.
    topics: tuple[str, ...]
    pulse: str


def watch(request: HttpRequest, table_id: str) -> Watch | None:
    """Watches a table, or with no id the lists of tables. None if they may not."""
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    user = get_user(request)
    person = user if isinstance(user, Person) else None
    own = (changes.person_topic(person.pk),) if person else ()
    if not table_id:
        return Watch((changes.LOBBY, *own), listings.pulse(person))
    visit = Visit.of(first_words(table_id, 100), person, invitations_of(request))
    return None if visit is None else Watch((changes.table_topic(visit.table.pk), *own), visit.pulse())
