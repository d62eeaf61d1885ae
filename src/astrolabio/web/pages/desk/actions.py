"""What the máster does at the desk. Each answers the page's script, which then fetches the page again."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language

from astrolabio.engine import Refusal
from astrolabio.forum.text import first_words
from astrolabio.forum.threads.reader import Clipping
from astrolabio.tables.console import corrections, phases
from astrolabio.tables.desk import links, opening, players
from astrolabio.tables.desk.incoming import pasting, playing, settling
from astrolabio.tables.desk.outgoing import dispatches
from astrolabio.tables.models import PastedPost
from astrolabio.tables.play.permissions import require_master
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.refusals import Why
from astrolabio.web.pages.common import Action, form_of, script_action
from astrolabio.web.pages.console.console import correction_in
from astrolabio.web.pages.desk.opening import style_in
from astrolabio.web.pages.errors import sentence
from astrolabio.web.pages.rendering import site_voice

_LONGEST_FILE_NAME = 80


def paste(request: HttpRequest, visit: Visit) -> HttpResponse:
    file, form, say = request.FILES.get("file"), form_of(request), site_voice().say
    name = first_words(file.name or "", _LONGEST_FILE_NAME) if file else say("site.desk.pasted")
    clipping = Clipping(name, form.get("text"), form.get("html"), file.read() if file else None)
    stored = pasting.paste(visit.table, visit.person, clipping, _key(request), in_thread="thread" in form)
    return sentence(say("site.desk.paste.brought", new=stored.posts.count(), repeated=stored.repeated), 200)


def type_order(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    pasting.type_order(visit.table.pk, visit.person, form.number("seat"), form.get("text"), _key(request))


def undo(request: HttpRequest, visit: Visit) -> None:
    pasting.undo(visit.table.pk, visit.person, form_of(request).number("paste"))


def settle(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    meaning = None if "restore" in form else form.get("meaning")
    settling.settle(visit.table.pk, visit.person, form.number("post") or 0, form.get("line"), meaning)


def sender(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    post = form.number("post") or 0
    if form.get("seat") == "nobody":
        settling.ignore_author(visit.table.pk, visit.person, post)
    else:
        settling.set_sender(visit.table.pk, visit.person, post, form.number("seat"))


def confirm(request: HttpRequest, visit: Visit) -> None:
    settling.confirm_senders(visit.table.pk, visit.person, _posts(request))


def answer(request: HttpRequest, visit: Visit) -> None:
    (settling.accept if "accept" in request.POST else settling.dismiss)(
        visit.table.pk, visit.person, _posts(request)
    )


def as_orders(request: HttpRequest, visit: Visit) -> None:
    settling.read_as_orders(visit.table.pk, visit.person, form_of(request).number("post") or 0)


def bound(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    which = PastedPost.Bound.LAST if form.get("bound") == "last" else PastedPost.Bound.FIRST
    settling.mark(visit.table.pk, visit.person, form.number("post"), which)


def play(request: HttpRequest, visit: Visit) -> HttpResponse:
    count = playing.play_tray(visit.table, visit.person, request.POST.get("digest", ""), get_language())
    return sentence(site_voice().say("site.desk.played", count=count), 200)


def preview(request: HttpRequest, visit: Visit) -> None:
    phases.preview(visit.table.pk, visit.person)


def close(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    if "mark" in form:
        phases.pass_next_mark(visit.table.pk, visit.person, form.get("prompt"), form.get("mark"))
    else:
        phases.close_phase(visit.table.pk, visit.person, form.get("prompt"))


def correct(request: HttpRequest, visit: Visit) -> HttpResponse:
    corrections.correct(visit.table.pk, visit.person, correction_in(request, visit))
    return sentence(site_voice().say("site.desk.done"), 200)


def rewind(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    if form.get("prompt") != visit.table.prompt_id:
        raise Refusal(Why.STALE)
    phases.rewind(visit.table.pk, visit.person, form.get("phase"), "keep_dice" in form)


def tick(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    keys = [first_words(key, 32) for key in form.get("keys").split()]
    dispatches.tick(visit.table, visit.person, keys, form.number("part"), copied="untick" not in form)


def restyle(request: HttpRequest, visit: Visit) -> None:
    opening.restyle(visit.table.pk, visit.person, style_in(form_of(request)))


def describe(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = form_of(request)
    names = [form.get("name"), *form.get("other_names").split(",")]
    players.describe(visit.table.pk, visit.person, form.number("player"), names, "on_site" in form)
    return sentence(site_voice().say("site.desk.done"), 200)


def replace(request: HttpRequest, visit: Visit) -> None:
    form = form_of(request)
    players.replace(visit.table.pk, visit.person, form.number("seat"), form.get("name"), form.number("seen"))


def renew(request: HttpRequest, visit: Visit) -> HttpResponse:
    links.renew(visit.table.pk, visit.person, form_of(request).number("player"))
    return sentence(site_voice().say("site.desk.link.renewed"), 200)


def _key(request: HttpRequest) -> str:
    return request.headers.get("X-Key", "")


def _posts(request: HttpRequest) -> list[int]:
    """Several ids in one field, since a form may have only so many."""
    return [int(one) for one in request.POST.get("posts", "").split() if one.isdecimal() and len(one) < 10]


ACTIONS: dict[str, Action] = {
    action.__name__: action
    for action in (
        *(paste, type_order, undo, settle, sender, confirm, answer, as_orders, bound, play),
        *(preview, close, correct, rewind, tick, restyle, describe, replace, renew),
    )
}


def act(request: HttpRequest, table_id: str, name: str) -> HttpResponse:
    if name not in ACTIONS:
        raise Http404

    def as_master(request: HttpRequest, visit: Visit) -> HttpResponse:
        require_master(visit.table, visit.person)
        # With no answer of its own, the script would be sent the table's page.
        return ACTIONS[name](request, visit) or HttpResponse(status=204)

    return script_action(as_master)(request, table_id)
