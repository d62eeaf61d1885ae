"""A table's page."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from astrolabio.engine.codec import plain
from astrolabio.engine.dice import seed_hash
from astrolabio.tables.catalogue import options_of
from astrolabio.tables.notebook import catch_up
from astrolabio.web.options_form import option_fields
from astrolabio.web.pages import page_of, voice_of
from astrolabio.web.rendering import absolute, page, url
from astrolabio.web.talk_panel import TalkPanel
from astrolabio.web.views.common import picks_of
from astrolabio.web.visitors import visit_of
from astrolabio.widgets import screen_of

_MOST_NEWS = 40


@require_safe
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_of(request, table_id)
    # Taken first: if the table moves on while the page is drawn, its stream pings at once.
    pulse = visit.pulse()
    picks = picks_of(request)
    board = None if visit.table.gathering else page_of(visit, picks)
    voice = board.voice if board else voice_of(visit)
    # A page that was open all along has already shown these events as they came.
    watching = request.headers.get("X-Script") == "watching"
    options = options_of(visit.table)
    return page(
        request,
        "table/table.html",
        voice=voice,
        game=visit.game,
        visit=visit,
        table=visit.table,
        page=board,
        screen=screen_of(visit.game),
        pulse=pulse,
        news=catch_up(visit, 0 if watching else _MOST_NEWS),
        talk=TalkPanel(visit, voice, picks, board),
        options=options,
        option_fields=option_fields(visit.game, plain(options), voice),
        invitation=absolute(request, url("invitation", visit.table.invitation)) if visit.belongs else None,
        seed_hash=seed_hash(visit.table.seed) if board else None,
    )
