"""What a player can say about their own seat."""

from django.http import HttpRequest

from astrolabio.tables.play import attendance
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.common import form_of, script_action, someone


@script_action
def away(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    attendance.declare_absence(visit.table.pk, someone(visit), form.number("days") or 0, "bot" in form)


@script_action
def wish(request: HttpRequest, visit: Visit) -> None:
    attendance.wish(visit.table.pk, someone(visit), request.POST.get("wish", ""))


@script_action
def resign(request: HttpRequest, visit: Visit) -> None:
    attendance.resign(visit.table.pk, someone(visit))


@script_action
def ask_replacement(request: HttpRequest, visit: Visit) -> None:
    attendance.ask_to_be_replaced(visit.table.pk, someone(visit), "withdraw" not in request.POST)
