"""The moderators' queue and log, and what they do about a report or a person."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from astrolabio.engine import Refusal
from astrolabio.tables.club.moderation import measures, reports
from astrolabio.tables.club.moderation.measures import Kind
from astrolabio.tables.models import Person
from astrolabio.web.pages.club.common import club_page, flashing_refusals, paged, subject_or_404
from astrolabio.web.pages.club.reporting import html_of
from astrolabio.web.pages.common import form_of
from astrolabio.web.pages.errors import MALFORMED
from astrolabio.web.pages.rendering import site_voice
from astrolabio.web.pages.visitors import person_of
from astrolabio.widgets import Picks

# Of the oldest reports, and of the log's lines.
_SHOWN = 20


@require_safe
def queue(request: HttpRequest) -> HttpResponse:
    moderator = _moderator(request)
    return club_page(
        request,
        "moderation",
        waiting=reports.queue_of(moderator)[:_SHOWN],
        log=paged(request, measures.log_for(moderator), _SHOWN),
        moderators=reports.moderators(),
    )


def review(request: HttpRequest, report_id: str) -> HttpResponse:
    moderator, form, error = _moderator(request), form_of(request), None
    if (found := reports.read_report(moderator, report_id)) is None:
        raise Http404
    if request.method == "POST":
        try:
            _decide(moderator, report_id, form)
        except Refusal as refusal:
            error = site_voice().explain(refusal)
        else:
            return redirect("moderation")
    report, posts = found
    author = report.message.author
    return club_page(
        request,
        "review",
        status=MALFORMED if error else 200,
        error=error,
        form=form,
        report=report,
        posts=[(post, html_of(post)) for post in posts],
        offered=[kind for kind in measures.offered(moderator, author) if kind in measures.SANCTIONS],
        sanctions=measures.on_record(author, moderator) if author else [],
        mute_hours=measures.MUTE_HOURS,
    )


@require_POST
def take_measure(request: HttpRequest, person_id: int) -> HttpResponse:
    moderator, form = _moderator(request), form_of(request)
    if (kind := _kind_in(form)) is not None:
        with flashing_refusals(request):
            hours = form.number("hours") or 0
            measures.take(moderator, kind, subject_or_404(person_id), note=form.get("note"), hours=hours)
            messages.success(request, site_voice().say("site.moderation.done"))
    return redirect("profile", person_id)


def _decide(moderator: Person, report_id: str, form: Picks) -> None:
    if "hidden" in form:
        measures.set_hidden(moderator, report_id, form.get("hidden") == "yes")
    else:
        hide, hours = "hide" in form, form.number("hours") or 0
        measures.decide(
            moderator, report_id, hide=hide, sanction=_kind_in(form), note=form.get("note"), hours=hours
        )


def _kind_in(form: Picks) -> Kind | None:
    return Kind(form.get("kind")) if form.get("kind") in Kind.values else None


def _moderator(request: HttpRequest) -> Person:
    person = person_of(request)
    if person is None or not person.moderates:
        raise Http404
    return person
