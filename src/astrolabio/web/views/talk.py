"""Posts, notes and reading marks."""

from django.http import HttpRequest, HttpResponse

from astrolabio.engine import THREAD
from astrolabio.forum.posts import own_words
from astrolabio.tables import notebook, talk
from astrolabio.tables.roles import own_seat
from astrolabio.tables.visit import Visit
from astrolabio.web.pages import page_of, voice_of
from astrolabio.web.talk_panel import TalkPanel
from astrolabio.web.views.common import form_of, script_action
from astrolabio.web.views.moves import key_and_prompt
from astrolabio.widgets import Picks, screen_of


@script_action
def post(request: HttpRequest, visit: Visit) -> None:
    channel, text = request.POST.get("channel", THREAD), talk.checked_post(request.POST.get("text", ""))
    move = None
    if channel == THREAD and visit.table.playing and visit.seat is not None:
        move = screen_of(visit.game).move_in_post(own_words(text), page_of(visit, Picks()))
    key, prompt = key_and_prompt(request)
    to = form_of(request).numbers("to")
    talk.post(visit.table.pk, visit.person, channel, text, key, move=move, prompt=prompt, to=to)


@script_action
def preview(request: HttpRequest, visit: Visit) -> HttpResponse:
    text = talk.checked_post(request.POST.get("text", ""))
    return HttpResponse(TalkPanel(visit, voice_of(visit), Picks(), None).render(text))


@script_action
def hide(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    talk.set_hidden(visit.table.pk, visit.person, form.number("number") or 0, "show" not in form)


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
