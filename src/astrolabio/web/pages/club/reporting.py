"""Reporting a post."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from markupsafe import Markup

from astrolabio.engine import Refusal
from astrolabio.forum.posts import read_stored_post
from astrolabio.tables.club.moderation import reports
from astrolabio.tables.models import Message
from astrolabio.web.pages.club.common import club_page
from astrolabio.web.pages.errors import MALFORMED
from astrolabio.web.pages.rendering import site_voice
from astrolabio.web.pages.visitors import visit_of


def report(request: HttpRequest, table_id: str) -> HttpResponse:
    visit, handle, error = visit_of(request, table_id), request.GET.get("post", ""), None
    post = reports.find_post(visit, handle)
    if post is None or not reports.may_report(visit, post):
        raise Http404
    if request.method == "POST":
        try:
            reports.report(visit, handle, request.POST.get("reason", ""), request.POST.getlist("context"))
        except Refusal as refusal:
            error = site_voice().explain(refusal)
        else:
            messages.success(request, site_voice().say("site.report.sent"))
            return redirect("table", table_id)
    return club_page(
        request,
        "report",
        status=MALFORMED if error else 200,
        error=error,
        table=visit.table,
        reported=post,
        posts=[(one, reports.handle_of(one), html_of(one)) for one in reports.surroundings(visit, post)],
        note_length=reports.NOTE_LENGTH,
    )


def html_of(post: Message) -> Markup:
    return read_stored_post(post.text, ()).html
