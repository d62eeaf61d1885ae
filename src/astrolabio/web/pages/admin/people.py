"""Inviting, banning and erasing people."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from astrolabio.forum.text import first_words
from astrolabio.tables.club.moderation import measures
from astrolabio.tables.models import Address, Measure, Person
from astrolabio.tables.people import erasure
from astrolabio.web.pages.admin.guard import for_admins
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.people.registration import WELCOME_DAYS, welcome_code
from astrolabio.web.pages.rendering import absolute, page, site_voice, url
from astrolabio.web.pages.visitors import person_of

_PEOPLE_SHOWN = 50
_LONGEST_SEARCH = 254


@for_admins
def people(request: HttpRequest) -> HttpResponse:
    """A whole mail address finds whoever has confirmed it. No address is ever listed."""
    if request.method == "POST":
        _act(request)
        return redirect(request.get_full_path())
    wanted = first_words(request.GET.get("find", ""), _LONGEST_SEARCH)
    owners = Address.objects.filter(kind=Address.Kind.MAIL, confirmed=True, target__iexact=wanted)
    found = Person.objects.filter(
        Q(name__icontains=wanted) | Q(pk__in=owners.values("person")), merged_into=None
    )
    return page(
        request,
        "admin/people.html",
        people=found.order_by("-pk")[:_PEOPLE_SHOWN],
        welcome=absolute(request, url("welcome", welcome_code())),
        welcome_days=WELCOME_DAYS,
    )


def _act(request: HttpRequest) -> None:
    form = form_of(request)
    for target in Person.objects.filter(pk__in=form.numbers("person"), is_admin=False, merged_into=None):
        if "erase" in form:
            erasure.delete_account(target)
            messages.success(request, site_voice().say("site.admin.erase.done"))
        else:
            measures.take(
                person_of(request), Measure.Kind.READMIT if "lift" in form else Measure.Kind.BAN, target
            )
