"""Somebody's notices, and where else they are sent."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import get_language
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe

from astrolabio.engine import Refusal
from astrolabio.tables.models import Address, Person
from astrolabio.tables.notices import addresses
from astrolabio.tables.notices.couriers import push_public_key
from astrolabio.tables.notices.letters import headline, path_of
from astrolabio.tables.notices.raising import mark_seen
from astrolabio.web import WEB_FOLDER
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.rendering import origin_of, page, site_voice, url
from astrolabio.web.pages.visitors import person_of
from astrolabio.widgets import Picks

_NOTICES_SHOWN = 50
_SERVICE_WORKER = WEB_FOLDER / "static" / "site" / "js" / "service_worker.js"


@require_safe
def notices(request: HttpRequest) -> HttpResponse:
    person = person_of(request)
    if person is None:
        return redirect(f"{url('login')}?next={url('notices')}")
    latest = person.notices.select_related("table").order_by("-at")[:_NOTICES_SHOWN]
    listed = [(notice, headline(notice, site_voice()), path_of(notice)) for notice in latest]
    mark_seen(person)
    return page(
        request,
        "site/notices.html",
        notices=listed,
        addresses=person.addresses.all(),
        mutable=addresses.MUTABLE,
        push_key=push_public_key(),
    )


@require_POST
def change(request: HttpRequest) -> HttpResponse:
    if (person := person_of(request)) is not None:
        try:
            _change(request, person, form_of(request))
        except Refusal as refusal:
            messages.error(request, site_voice().explain(refusal))
    return redirect("notices")


def _change(request: HttpRequest, person: Person, form: Picks) -> None:
    if "kind" in form:
        address = addresses.add_for_person(
            person, form.get("kind"), form.get("target"), get_language(), origin_of(request)
        )
        if not address.confirmed:
            messages.success(request, site_voice().say("site.notices.confirm.sent", address=address.label))
    elif "remove" in form:
        addresses.remove(person, form.number("remove"))
    elif "toggle" in form:
        for address in person.addresses.filter(pk__in=form.numbers("toggle")):
            addresses.set_enabled(address, not address.enabled)
    else:
        addresses.set_wanted(person, form.all("wanted"))
        messages.success(request, site_voice().say("site.notices.saved"))


# The token is the proof, and a mail program's own "unsubscribe" button posts with no cookie.
@csrf_exempt
def by_link(request: HttpRequest, token: str, action: str) -> HttpResponse:
    """It takes a button, because mail scanners open every link."""
    address = get_object_or_404(Address, token=token)
    done = request.method == "POST"
    if done and action == "confirm":
        addresses.confirm(address)
    elif done:
        addresses.set_enabled(address, False)
    return page(request, "site/address_link.html", address=address, action=action, done=done)


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker's scope is the folder that it comes from."""
    return HttpResponse(_SERVICE_WORKER.read_bytes(), "text/javascript")
