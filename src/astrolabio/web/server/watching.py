"""Django's side of a stream: who is watching what, and whether it has changed."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest

from astrolabio.forum.text import one_line
from astrolabio.tables.lobby import listings
from astrolabio.tables.models import Person
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store import changes
from astrolabio.web.pages.visitors import invitations_of
from astrolabio.web.server.sessions import SessionStore


@dataclass(frozen=True)
class Watch:
    topics: tuple[str, ...]
    pulse: str
    # The pulse that the page had when it opened the stream.
    shown: str


def watch(request: HttpRequest) -> Watch | None:
    """Watches the `table` of the query, or else the lists of tables. None if they may not."""
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    user = get_user(request)
    person = user if isinstance(user, Person) else None
    own = (changes.person_topic(person.pk),) if person else ()
    shown = request.GET.get("pulse", "")
    if "table" not in request.GET:
        return Watch((changes.LOBBY, *own), listings.pulse(person), shown)
    visit = Visit.of(one_line(request.GET["table"]), person, invitations_of(request))
    return None if visit is None else Watch((changes.table_topic(visit.table.pk), *own), visit.pulse(), shown)
