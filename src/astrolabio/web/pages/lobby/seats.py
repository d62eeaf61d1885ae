"""Taking and giving seats before the start."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from astrolabio.tables.lobby import access, gathering, opening
from astrolabio.tables.models import Table
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.common import form_action, form_of, local_time, someone
from astrolabio.web.pages.rendering import site_voice
from astrolabio.web.pages.visitors import named_person, remember_invitation


@require_safe
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    """It seats nobody by itself, since chat apps open every link that they are sent."""
    table = get_object_or_404(Table, invitation=token)
    remember_invitation(request, token)
    return redirect("table", table.pk)


@form_action
def sit(request: HttpRequest, visit: Visit) -> None:
    gathering.sit(visit.table.pk, named_person(request), form_of(request).number("seat"))


@form_action
def stand_up(request: HttpRequest, visit: Visit) -> None:
    gathering.stand_up(visit.table.pk, visit.person)
    remember_invitation(request, visit.table.invitation)


@form_action
def decline(request: HttpRequest, visit: Visit) -> HttpResponse:
    gathering.decline(visit.table.pk, visit.person)
    return redirect("mine")


@form_action
def seat_bots(request: HttpRequest, visit: Visit) -> None:
    gathering.seat_bots(visit.table.pk, visit.person, form_of(request).number("seat"))


@form_action
def clear_seat(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    gathering.clear_seat(visit.table.pk, visit.person, form.number("seat"), form.number("holder"))


@form_action
def step_down(request: HttpRequest, visit: Visit) -> None:
    gathering.step_down(visit.table.pk, visit.person)
    remember_invitation(request, visit.table.invitation)


@form_action
def remove_reserve(request: HttpRequest, visit: Visit) -> None:
    access.remove_reserve(visit.table.pk, visit.person, form_of(request).number("person"))


@form_action
def lift_bar(request: HttpRequest, visit: Visit) -> None:
    access.lift_bar(visit.table.pk, visit.person, form_of(request).number("person"))


@form_action
def renew_invitation(request: HttpRequest, visit: Visit) -> None:
    access.renew_invitation(visit.table.pk, visit.person)
    messages.success(request, site_voice().say("site.access.renewed"))


@form_action
def reserve(request: HttpRequest, visit: Visit) -> None:
    wanted = "withdraw" not in request.POST
    gathering.set_reserve(visit.table.pk, named_person(request) if wanted else someone(visit), wanted)


@form_action
def swap(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    gathering.swap_seats(visit.table.pk, visit.person, form.number("seat"), form.number("other"))


@form_action
def resize(request: HttpRequest, visit: Visit) -> None:
    gathering.resize(visit.table.pk, visit.person, form_of(request).number("players") or 0)


@form_action
def roll_call(request: HttpRequest, visit: Visit) -> None:
    gathering.call_the_roll(visit.table.pk, visit.person)


@form_action
def present(request: HttpRequest, visit: Visit) -> None:
    gathering.answer_roll_call(visit.table.pk, visit.person)


@form_action
def no_shows(request: HttpRequest, visit: Visit) -> None:
    gathering.remove_no_shows(visit.table.pk, visit.person)


@form_action
def schedule(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    at = (
        local_time(form.get("starts_at"), visit.table.time_zone)
        if "starts_at" in form
        else visit.table.starts_at
    )
    gathering.schedule(visit.table.pk, visit.person, form.get("start") == "full", at)


@form_action
def start(request: HttpRequest, visit: Visit) -> None:
    gathering.start_now(visit.table.pk, visit.person, with_bots="without_bots" not in request.POST)


@form_action
def rematch(request: HttpRequest, visit: Visit) -> HttpResponse:
    table = opening.rematch(visit.table.pk, visit.person)
    remember_invitation(request, table.invitation)
    return redirect("table", table.pk)


@form_action
def cancel(request: HttpRequest, visit: Visit) -> HttpResponse:
    gathering.cancel(visit.table.pk, visit.person)
    return redirect("mine")
