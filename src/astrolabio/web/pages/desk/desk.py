"""The desk's page, which takes a máster through a phase: in, close and out."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from astrolabio.engine import Onlooker, Refusal
from astrolabio.forum.markup.writers import Format
from astrolabio.forum.text import first_words
from astrolabio.forum.threads.page import MOST_PAGE_BYTES, MOST_PAGES
from astrolabio.tables.console import phases
from astrolabio.tables.desk import links
from astrolabio.tables.desk.access import desk_of
from astrolabio.tables.desk.incoming.repeats import moment_of
from astrolabio.tables.desk.incoming.tray import Tray
from astrolabio.tables.desk.outgoing.pages import ForumPages
from astrolabio.tables.desk.roster import Roster
from astrolabio.tables.notices.raising import mark_seen
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.console.console import awaited_forms, correction_forms
from astrolabio.web.pages.desk.incoming import Incoming, gist
from astrolabio.web.pages.desk.outgoing import Outgoing
from astrolabio.web.pages.play.screen_page import page_of, voice_with
from astrolabio.web.pages.rendering import game_voice, origin_of, page
from astrolabio.web.pages.visitors import visit_of
from astrolabio.widgets import Picks


@dataclass(frozen=True)
class Preview:
    public: list[str]
    # Each with the seats that would be told. With none, it is for the máster alone.
    private: list[tuple[str, tuple[int, ...]]]
    stand_ins: tuple[int, ...]


@require_safe
def desk(request: HttpRequest, table_id: str) -> HttpResponse:
    visit = visit_of(request, table_id)
    table = visit.table
    try:
        roster = Roster(desk_of(table, visit.person))
    except Refusal as refusal:
        raise Http404 from refusal
    pulse = visit.pulse()
    if visit.person is not None and request.headers.get("X-Script") != "hidden":
        mark_seen(visit.person, table)
        visit.note_presence()
    return page(
        request,
        "desk/desk.html",
        voice=voice_with(visit, visit.view, roster.names),
        game=visit.game,
        visit=visit,
        table=table,
        pulse=pulse,
        desk=roster.desk,
        roster=roster,
        origin=origin_of(request),
        formats=list(Format),
        link_opens=links.opens,
        first_words=first_words,
        gist=gist,
        moment_of=moment_of,
        outgoing=None if table.gathering else Outgoing(ForumPages(roster)),
        **(_in_play(request, visit, roster) if table.playing else {}),
    )


def _in_play(request: HttpRequest, visit: Visit, roster: Roster) -> dict[str, Any]:
    tray, table = Tray(roster, get_language()), visit.table
    wants_preview = request.GET.get("preview") == table.prompt_id and phases.was_previewed(table)
    return {
        "tray": tray,
        "incoming": Incoming(tray),
        "prompt": visit.prompt,
        "preview": _preview(visit, roster) if wants_preview else None,
        "corrections": correction_forms(visit, page_of(visit, Picks())),
        "awaited": awaited_forms(visit, page_of(visit, Picks())),
        "most_pages": MOST_PAGES,
        "most_bytes": MOST_PAGE_BYTES,
    }


def _preview(visit: Visit, roster: Roster) -> Preview:
    copy, entries = phases.closed_on_a_copy(visit.table)
    voice = game_voice(visit.game, copy.view(Onlooker.MASTER), roster.names)
    told = [(visit.game.narrate(entry.event, voice), entry.audience) for entry in entries]
    return Preview(
        [text for text, audience in told if audience is None],
        [(text, audience) for text, audience in told if audience is not None],
        copy.prompt.stand_ins,
    )
