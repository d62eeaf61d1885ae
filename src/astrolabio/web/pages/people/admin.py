"""The admin's page. An admin bans and invites people, and sees no table's secrets."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from astrolabio.tables.club.moderation import measures
from astrolabio.tables.models import Person
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.people.registration import WELCOME_DAYS, welcome_code
from astrolabio.web.pages.rendering import absolute, page, url
from astrolabio.web.pages.visitors import person_of

_PEOPLE_SHOWN = 50


def admin(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    if person is None or not person.is_admin:
        raise Http404
    if request.method == "POST":
        form = form_of(request)
        for target in Person.objects.filter(pk__in=form.numbers("person"), is_admin=False):
            measures.take(person, measures.Kind.READMIT if "lift" in form else measures.Kind.BAN, target)
        return redirect(request.get_full_path())
    found = Person.objects.filter(
        merged_into=None, name__icontains=request.GET.get("find", "").replace("\0", "")
    )
    return page(
        request,
        "site/admin.html",
        people=found.order_by("-pk")[:_PEOPLE_SHOWN],
        welcome=absolute(request, url("welcome", welcome_code())),
        welcome_days=WELCOME_DAYS,
    )
