"""How the site is doing, the test mail, and a stuck table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe

from astrolabio.engine import Refusal
from astrolabio.tables.admin import stuck
from astrolabio.tables.admin.problems import problems_in
from astrolabio.tables.admin.status import facts, look
from astrolabio.tables.models import Address, Table
from astrolabio.tables.notices import mail
from astrolabio.tables.store.games import title_of
from astrolabio.web.pages.admin.guard import for_admins
from astrolabio.web.pages.rendering import page, site_voice
from astrolabio.web.pages.visitors import person_of


@for_admins
@require_safe
def status(request: HttpRequest) -> HttpResponse:
    found, voice = look(), site_voice()
    own_mail = Address.objects.filter(person=person_of(request), kind=Address.Kind.MAIL).first()
    return page(
        request,
        "admin/status.html",
        found=found,
        facts=facts(found, voice),
        problems=problems_in(found, voice),
        own_mail=own_mail.target if own_mail else "",
    )


@for_admins
@require_POST
def test_mail(request: HttpRequest) -> HttpResponse:
    admin, to = person_of(request), request.POST.get("to", "")
    assert admin is not None
    try:
        mail.send_test(admin, to, get_language())
        messages.success(request, site_voice().say("site.admin.test_mail.sent", address=to.strip()))
    except Refusal as refusal:
        messages.error(request, site_voice().explain(refusal))
    return redirect("admin")


@for_admins
def stuck_table(request: HttpRequest, table_id: str) -> HttpResponse:
    """Only while it is stuck: an admin has no other way into a private table."""
    table = get_object_or_404(Table, pk=table_id)
    if (cause := stuck.cause_at(table_id)) is None:
        messages.success(request, site_voice().say("site.admin.table.not_stuck"))
        return redirect("admin")
    if request.method != "POST":
        seats = table.seats.select_related("person")
        people = [seat.person for seat in seats if seat.person]
        return page(
            request, "admin/table.html", table=table, title=title_of(table), cause=cause, people=people
        )
    try:
        (stuck.call_off if "end" in request.POST else stuck.try_again)(table_id)
    except Refusal as refusal:
        messages.error(request, site_voice().explain(refusal))
    return redirect("admin_table", table_id)
