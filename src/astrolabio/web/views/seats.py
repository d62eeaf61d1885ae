"""Taking and giving seats before the start."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_safe

from astrolabio.tables import gathering
from astrolabio.tables.models import Table
from astrolabio.tables.visit import Visit
from astrolabio.web.views.common import form_action, form_of
from astrolabio.web.visitors import named_person, remember_invitation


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
def seat_bots(request: HttpRequest, visit: Visit) -> None:
    gathering.seat_bots(visit.table.pk, visit.person, form_of(request).number("seat"))


@form_action
def clear_seat(request: HttpRequest, visit: Visit) -> None:
    gathering.clear_seat(visit.table.pk, visit.person, form_of(request).number("seat"))


@form_action
def cancel(request: HttpRequest, visit: Visit) -> HttpResponse:
    gathering.cancel(visit.table.pk, visit.person)
    return redirect("mine")
