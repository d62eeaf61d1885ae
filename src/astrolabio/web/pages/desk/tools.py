"""A game's own pages, such as a referee for turns that are played elsewhere."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, override
from django.views.i18n import set_language

from astrolabio.engine import LANGUAGES, Refusal
from astrolabio.engine.game import AnyGame
from astrolabio.forum.files import MOST_BYTES
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.limits import spend
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Table
from astrolabio.web.pages.common import form_of, game_or_404
from astrolabio.web.pages.desk.answering import answer_apart
from astrolabio.web.pages.errors import MALFORMED
from astrolabio.web.pages.lobby.new_table import CLOCKS
from astrolabio.web.pages.people.registration import address_of
from astrolabio.web.pages.rendering import page, site_voice
from astrolabio.web.pages.visitors import named_person
from astrolabio.widgets import Picks
from astrolabio.widgets.tools import NewTable, Submission, tools_of

_LONGEST_AGAIN = 1_000


def tool(request: HttpRequest, game_id: str, slug: str = "") -> HttpResponse:
    """Nothing here is stored, so the language button sends the page's form, which is answered again."""
    language = request.POST.get("language", "")
    if language not in LANGUAGES:
        return _answer(request, game_id, slug, form_of(request))
    form = Picks([*form_of(request).pairs, *Picks(request.POST.get("again", "")[:_LONGEST_AGAIN]).pairs])
    with override(language):
        response = _answer(request, game_id, slug, form, only_redraws=True)
    response.cookies.update(set_language(request).cookies)
    response["Content-Language"] = language
    return response


def _answer(
    request: HttpRequest, game_id: str, slug: str, form: Picks, only_redraws: bool = False
) -> HttpResponse:
    game = game_or_404(game_id)
    tools = tools_of(game)
    if tools is None or slug not in ("", *tools.slugs):
        raise Http404
    if not slug:
        return redirect("tool", game.id, tools.slugs[0])
    if request.method == "POST":
        spend("checks_per_hour", address_of(request))
    # One byte more than fits, so that whoever decodes a file can tell that it is too big.
    files = {
        name: (sent[0].name or name, sent[0].read(MOST_BYTES + 1)) for name, sent in request.FILES.lists()
    }
    respond = answer_apart if request.method == "POST" else tools.answer
    answer = respond(game, slug, Submission(get_language(), form, files, only_redraws))
    error = None
    if "open_table" in form and answer.table is not None:
        try:
            return redirect("table", _open(request, game, answer.table, form).pk)
        except Refusal as refusal:
            error = site_voice().explain(refusal)
    return page(
        request,
        "forum/tool.html",
        game=game,
        status=MALFORMED if answer.refused or error else 200,
        slug=slug,
        tools=tools,
        tool_voice=tools.voice(game, get_language()),
        answer=answer,
        form=form,
        error=error,
        clocks=CLOCKS,
    )


def _open(request: HttpRequest, game: AnyGame, table: NewTable, form: Picks) -> Table:
    """Whoever holds the position has read every secret, so the players see them as its máster."""
    return open_table(
        named_person(request),
        game.id,
        table.players,
        options=table.options,
        role=Role.MASTER,
        title=form.get("title"),
        private=True,
        pace=Pace(form.number("clock")),
        position=table.position,
    )
