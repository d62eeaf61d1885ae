"""Posts, notes and reading marks."""

from django.http import HttpRequest, HttpResponse

from astrolabio.engine import THREAD
from astrolabio.forum.posts import own_words
from astrolabio.tables.play.permissions import own_seat
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.talk import notebook, posting
from astrolabio.web.pages.common import form_of, script_action
from astrolabio.web.pages.play.moves import key_and_prompt
from astrolabio.web.pages.play.screen_page import page_of, voice_of
from astrolabio.web.pages.talk.panel import TalkPanel
from astrolabio.widgets import Picks, screen_of


@script_action
def post(request: HttpRequest, visit: Visit) -> None:
    channel, text = request.POST.get("channel", THREAD), posting.checked_post(request.POST.get("text", ""))
    move = None
    if channel == THREAD and visit.table.playing and visit.seat is not None:
        move = screen_of(visit.game).move_in_post(own_words(text), page_of(visit, Picks()))
    key, prompt = key_and_prompt(request)
    to = form_of(request).numbers("to")
    posting.post(visit.table.pk, visit.person, channel, text, key, move=move, prompt=prompt, to=to)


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
