"""Who is asking."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest

from astrolabio.tables.models import Person
from astrolabio.tables.people import accounts
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.people.registration import admit, belongs_to_the_banned

_INVITATIONS_KEPT = 100


def person_of(request: HttpRequest) -> Person | None:
    user = getattr(request, "user", None)
    return user if isinstance(user, Person) else None


def named_person(request: HttpRequest) -> Person:
    """The account that is logged in, or else a guest under the form's `nickname`."""
    person = person_of(request)
    if person is None:
        admit(request)
        person = accounts.name_guest(request.POST.get("nickname", ""))
        login(request, person)
    elif person.is_guest and request.POST.get("nickname", person.name) != person.name:
        accounts.name_guest(request.POST["nickname"], person)
    return person


def invitations_of(request: HttpRequest) -> list[str]:
    remembered = list(request.session.get("invitations", ()))
    return [] if remembered and person_of(request) is None and belongs_to_the_banned(request) else remembered


def remember_invitation(request: HttpRequest, token: str) -> None:
    if token not in invitations_of(request):
        request.session["invitations"] = [*invitations_of(request), token][-_INVITATIONS_KEPT:]


def visit_of(request: HttpRequest, table_id: str) -> Visit:
    visit = Visit.of(table_id, person_of(request), invitations_of(request))
    if visit is None:
        raise Http404
    return visit
