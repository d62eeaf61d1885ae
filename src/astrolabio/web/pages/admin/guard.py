"""Who gets the admin's pages."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse

from astrolabio.web.pages.visitors import person_of

View = Callable[..., HttpResponse]


def for_admins(view: View) -> View:
    """For anybody else there is no such page."""

    @wraps(view)
    def guarded(request: HttpRequest, **parts: str) -> HttpResponse:
        person = person_of(request)
        if person is None or not person.is_admin:
            raise Http404
        return view(request, **parts)

    return guarded
