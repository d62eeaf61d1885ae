"""A table's page."""

import json
import logging
from functools import lru_cache
from typing import Any

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from astrolabio.engine import Refusal, Voice
from astrolabio.engine.codec import canonical, plain
from astrolabio.engine.game import AnyGame
from astrolabio.tables.console import pauses
from astrolabio.tables.notices.raising import mark_seen
from astrolabio.tables.play import wishes
from astrolabio.tables.play.hints import hint_for
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.store.games import options_of, position_of
from astrolabio.tables.talk.notebook import catch_up
from astrolabio.web.pages.play.drawn_board import DrawnBoard, unseen_by_onlooker
from astrolabio.web.pages.play.happenings import interventions
from astrolabio.web.pages.play.screen_page import as_picked, page_of, replay_moments, voice_of, voices_of
from astrolabio.web.pages.rendering import SITE_WORDS, absolute, page, url
from astrolabio.web.pages.struct_form import option_fields
from astrolabio.web.pages.talk.panel import TalkPanel
from astrolabio.web.pages.visitors import visit_of
from astrolabio.widgets import KEPT, Lesson, Page, Picks, screen_of
from astrolabio.widgets.guide import GUIDE_NOTE, next_lesson
from astrolabio.widgets.steady import browser_holding

_MOST_NEWS = 40

logger = logging.getLogger(__name__)


@require_safe
def table(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_of(request, table_id)
    try:
        return table_page(request, visit, request.META.get("QUERY_STRING", ""))
    except (DatabaseError, Refusal):
        raise
    except Exception:
        # Whoever runs the table must still be able to reach its console.
        logger.exception("Table %s cannot be drawn", table_id)
        return page(request, "table/broken.html", status=500, visit=visit, table=visit.table)


def table_page(request: HttpRequest, visit: Visit, query: str) -> HttpResponse:
    with browser_holding(set(request.headers.get("X-Steady", "").split())):
        return _drawn(request, visit, query)


def _drawn(request: HttpRequest, visit: Visit, query: str) -> HttpResponse:
    table, instant = visit.table, screen_of(visit.game).instant
    # A link that is opened in another tab has no picks to keep.
    picks = Picks((name, value) for name, value in Picks(query).pairs if value != KEPT or name not in instant)
    # Taken first: if the table moves on while the page is drawn, its stream pings at once.
    pulse = visit.pulse()
    # The thread is always worded from the present, through the reader's own eyes.
    own = visit if visit.viewer == visit.reader else visit.looking(visit.reader)
    looking = as_picked(visit, picks)
    own_page = None if table.gathering else page_of(own, picks)
    board = own_page if looking is own or table.gathering else page_of(looking, picks)
    own_voice = own_page.voice if own_page else voice_of(own)
    attention = request.headers.get("X-Script")
    if visit.person is not None and attention != "hidden":
        mark_seen(visit.person, table)
        visit.note_presence()
    unseen = [] if attention == "hidden" else catch_up(visit, _MOST_NEWS)
    # A page that was open all along shows them as they come, and needs no list.
    news = [] if attention == "watching" else unseen
    if visit.seat is None and board and attention != "hidden":
        unseen = unseen_by_onlooker(visit, request.headers.get("X-Shown-Pulse", ""), _MOST_NEWS)
    if board and attention == "hidden":
        board.ahead.is_wanted = False
    held = request.headers.get("X-Shown-Board", "")
    voice_at = voices_of(own)
    options = options_of(table)
    wants_hint = "hint" in picks and table.hints and board and board.must_act and not looking.moment
    return page(
        request,
        "table/table.html",
        voice=board.voice if board else own_voice,
        game=visit.game,
        position=plain(position_of(table)) if table.gathering else None,
        visit=visit,
        looking=looking,
        table=table,
        page=board,
        screen=screen_of(visit.game),
        pulse=pulse,
        is_update=attention is not None,
        drawn=board and DrawnBoard(visit, board, unseen if looking is visit else [], held),
        guide_note=GUIDE_NOTE,
        lesson=_lesson(visit, board) if board and looking is visit else None,
        **(_hint(looking, own_voice) if wants_hint else {"hint": None}),
        news=[visit.game.narrate(told.event, voice_at(told.step)) for told in news],
        talk=TalkPanel(visit, own_voice, picks, own_page, shown_from=_shown_from(request)),
        about_facts=_about_facts,
        options=options,
        house_rules=_house_rules(visit.game, canonical(options), own_voice.language),
        invitation=absolute(request, url("invitation", table.invitation)) if visit.belongs else None,
        moments=replay_moments(visit),
        close_if_granted=table.phase_closes and pauses.close_if_extended(table, wishes.extension(table)),
        interventions=interventions(visit) if table.finished else [],
    )


def _about_facts(visit: Visit) -> object:
    """What `about_terms.html` and `about_tools.html` show of a running table."""
    table = visit.table
    clock = (table.turn_seconds, table.deadline_hour, table.time_zone, table.free_weekends, table.paused_at)
    terms = (table.rated, table.takes_brought_dice, table.master_left, str(visit.host), str(table.master))
    seats = [(seat.away, seat.wants_replacing) for seat in visit.seats]
    open_polls = [poll.wish for poll in visit.polls if visit.seat in poll.voters]
    reader = visit.person and (visit.person.pk, visit.person.name, visit.person.is_guest, visit.is_out)
    return visit.company, clock, terms, seats, open_polls, reader


@lru_cache(maxsize=256)
def _house_rules(game: AnyGame, options: bytes, language: str) -> list[tuple[str, str]]:
    """Each option's label and value, in words."""
    voice = game.voice(language, None, (), SITE_WORDS)
    fields = option_fields(game, json.loads(options), voice)
    return [(field.label, field.summary(voice)) for field in fields if field.value not in (None, [])]


def _hint(visit: Visit, voice: Voice) -> dict[str, Any]:
    """A hint that fails leaves the rest of the page as it is."""
    try:
        return {"hint": hint_for(visit)}
    except Refusal as refusal:
        return {"hint": None, "no_hint": voice.explain(refusal)}


def _shown_from(request: HttpRequest) -> int | None:
    place = request.headers.get("X-Shown-From", "")
    return int(place) if place.isdecimal() and len(place) < 10 else None


def _lesson(visit: Visit, board: Page[Any, Any]) -> Lesson | None:
    if GUIDE_NOTE not in board.notes or not visit.table.playing:
        return None
    return next_lesson(screen_of(visit.game).lessons(board), board.notes)
