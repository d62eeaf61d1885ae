"""Following a seat link. Opening it changes nothing, so a forum's link preview cannot use it up."""

from enum import StrEnum, auto

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from astrolabio.engine import Refusal
from astrolabio.tables.admin import site_settings
from astrolabio.tables.desk import links
from astrolabio.tables.desk.refusals import Why
from astrolabio.tables.models import ForumPlayer, Person, Registration
from astrolabio.tables.people import adoption
from astrolabio.tables.people.departures import tables_of
from astrolabio.tables.refusals import Why as TableWhy
from astrolabio.tables.store import changes
from astrolabio.tables.store.games import title_of
from astrolabio.web.pages.people.registration import belongs_to_the_banned
from astrolabio.web.pages.rendering import page, site_voice
from astrolabio.web.pages.visitors import person_of


class Caller(StrEnum):
    """Whoever is logged in on the browser that follows the link."""

    NOBODY = auto()
    MASTER = auto()
    GUEST = auto()
    ACCOUNT = auto()
    # They have, or had, another place at this table, and would know two seats' secrets.
    INSIDER = auto()


def seat_link(request: HttpRequest, link: str) -> HttpResponse:
    person = person_of(request)
    try:
        player = links.player_linked_by(link)
    except Refusal as refusal:
        words = {"heading": site_voice().say("site.seat_link.dead"), "text": site_voice().explain(refusal)}
        return page(request, "site/error.html", status=404, words=words)
    if person == player.person:
        return redirect("table", player.table_id)
    if not links.opens(player):
        raise Refusal(Why.LINK_OUTGROWN)
    caller = _caller(person, player)
    if request.method == "POST" and request.POST.get("caller") == str(person.pk if person else 0):
        if "claim" in request.POST and person is not None and caller is Caller.ACCOUNT:
            adoption.adopt_games(person, player.person)
            return redirect("table", player.table_id)
        if caller is not Caller.MASTER:
            _become(request, player.person)
            return redirect("table", player.table_id)
    return page(
        request,
        "desk/seat_link.html",
        player=player,
        title=title_of(player.table),
        browser=caller,
        has_games=person is not None and person.is_guest and tables_of(person).filter(ended=None).exists(),
    )


def _caller(person: Person | None, player: ForumPlayer) -> Caller:
    if person is None:
        return Caller.NOBODY
    if player.table.is_mastered_by(person):
        return Caller.MASTER
    if person.is_guest:
        return Caller.GUEST
    return Caller.INSIDER if adoption.places_at_risk(person, player.person) else Caller.ACCOUNT


def _become(request: HttpRequest, guest: Person) -> None:
    if site_settings.registration() is Registration.CLOSED:
        raise Refusal(TableWhy.REGISTRATION_CLOSED)
    if belongs_to_the_banned(request):
        raise Refusal(TableWhy.BANNED)
    former = person_of(request)
    auth.logout(request)
    auth.login(request, guest)
    if former is not None:
        changes.announce(changes.person_topic(former.pk))
