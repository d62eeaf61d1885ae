"""Posts, notes and reading marks."""

from django.http import HttpRequest, HttpResponse

from astrolabio.engine import THREAD, Refusal
from astrolabio.forum.reading.votes import Doubt
from astrolabio.tables.play.moves import try_out
from astrolabio.tables.play.permissions import own_seat
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.talk import notebook, posting
from astrolabio.web.pages.common import form_of, script_action
from astrolabio.web.pages.errors import sentence
from astrolabio.web.pages.play.moves import key_and_prompt
from astrolabio.web.pages.play.screen_page import explained, names_of, voice_of
from astrolabio.web.pages.rendering import bare_page
from astrolabio.web.pages.talk.panel import TalkPanel
from astrolabio.web.pages.talk.sending import Ballot, ballot_in, send, understood_in
from astrolabio.widgets import Picks


@script_action
def post(request: HttpRequest, visit: Visit) -> HttpResponse | None:
    form, (key, prompt) = form_of(request), key_and_prompt(request)
    channel, text, to = form.get("channel", THREAD), form.get("text"), form.numbers("to")
    sent = send(visit, channel, text, key, prompt=prompt, to=to, despite_doubt="despite_doubt" in form)
    return sentence(sent.note, 200) if sent.note else None


@script_action
def ballot(request: HttpRequest, visit: Visit) -> HttpResponse:
    """What sending this post now would do to its author's vote, or why it would be stopped."""
    channel, names = request.POST.get("channel", THREAD), names_of(visit)
    found, refusal, understood = Ballot(), None, []
    try:
        understood = [one.sentence for one in understood_in(visit, channel, request.POST.get("text", ""))]
        found = ballot_in(visit, channel, request.POST.get("text", ""))
        if found.move is not None:
            try_out(visit.table, own_seat(visit.table, visit.person), found.move)
    except Refusal as raised:
        refusal = raised
    doubt = found.reading if isinstance(found.reading, Doubt) else None
    refusal = doubt.refusal(names) if doubt else refusal
    return bare_page(
        "table/ballot.html",
        200,
        ballot=found,
        kind=type(found.reading).__name__,
        doubt=doubt,
        problem=explained(refusal, lambda: visit) if refusal else "",
        names=names,
        understood=understood,
        public=channel == THREAD,
    )


@script_action
def preview(request: HttpRequest, visit: Visit) -> HttpResponse:
    text = posting.checked_post(request.POST.get("text", ""))
    return HttpResponse(TalkPanel(visit, voice_of(visit), Picks(), None).render(text))


@script_action
def hide(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    posting.set_hidden(visit.table.pk, visit.person, form.number("number") or 0, "show" not in form)


@script_action
def read(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    notebook.mark_read(
        visit.table, own_seat(visit.table, visit.person), form.get("channel"), form.number("count")
    )


@script_action
def note(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    notebook.save_note(own_seat(visit.table, visit.person), form.get("key"), form.get("text"))
