"""Playing at a table."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema

from astrolabio.engine import Refusal
from astrolabio.tables.models import Table
from astrolabio.tables.play import attendance, moves
from astrolabio.tables.play.event_feed import events_after
from astrolabio.tables.play.hints import hint_for
from astrolabio.tables.store.records import record_of
from astrolabio.web.api.access import PROBLEMS, answer, caller, visit_of
from astrolabio.web.pages.play.screen_page import names_of, voice_of, voices_of

router = Router(tags=["play"])


class TableState(Schema):
    id: str
    game: str
    status: str
    names: list[str]
    seat: int | None
    my_turn: bool
    prompt: str | None = Field(
        description="Names this phase. A move sent with it never lands on a later one."
    )
    phase: dict[str, Any] | None
    closes: datetime | None
    paused: bool
    view: dict[str, Any] | None
    choices: list[dict[str, Any]]
    outcome: dict[str, Any] | None


class Hint(Schema):
    move: dict[str, Any]
    why: str


class NewMove(Schema):
    move: dict[str, Any]
    key: str = Field(description="Yours to choose, and new for each move. A repeat gets the first answer.")
    prompt: str | None = None
    seat: int | None = Field(None, description="Only for a máster.")


class Accepted(Schema):
    key: str


class OwnMove(Schema):
    move: dict[str, Any]
    key: str


class OwnMoves(Schema):
    moves: list[OwnMove]


class ToldEvent(Schema):
    phase: str
    event: dict[str, Any]
    text: str


class Events(Schema):
    events: list[ToldEvent]


@router.get("/tables/{slug:table_id}", response={200: TableState, **PROBLEMS})
def table_state(request: HttpRequest, table_id: str) -> HttpResponse:
    """All that the caller may know of the table now."""
    visit = visit_of(request, table_id)
    visit.note_presence()
    table, started = visit.table, not visit.table.gathering
    seat = visit.viewer if isinstance(visit.viewer, int) else None
    return answer(
        {
            "id": table.pk,
            "game": table.game,
            "status": table.status,
            "names": names_of(visit),
            "seat": seat,
            "my_turn": started and seat in visit.prompt.must and table.paused_at is None,
            "prompt": table.prompt_id if started else None,
            "phase": visit.prompt if started else None,
            "closes": table.phase_closes,
            "paused": table.paused_at is not None,
            "view": visit.view,
            "choices": visit.choices if started else [],
            "outcome": table.outcome,
        }
    )


@router.get("/tables/{slug:table_id}/hint", response={200: Hint, **PROBLEMS})
def hint(request: HttpRequest, table_id: str) -> HttpResponse:
    """What the heuristic bot would play, knowing only what the caller knows."""
    visit = visit_of(request, table_id)
    found = hint_for(visit)
    return answer({"move": found.move, "why": found.why(voice_of(visit))})


@router.post("/tables/{slug:table_id}/moves", response={200: Accepted, **PROBLEMS})
def move(request: HttpRequest, table_id: str, sent: NewMove) -> HttpResponse:
    """Answers once the move is on disk."""
    try:
        moves.submit(table_id, caller(request), sent.move, sent.key, sent.prompt, sent.seat)
    except (Refusal, Table.DoesNotExist):
        # Only now, which spares each move a read: a table that they may not see does not exist.
        visit_of(request, table_id)
        raise
    return answer({"key": sent.key})


@router.get("/tables/{slug:table_id}/moves", response={200: OwnMoves, **PROBLEMS})
def own_moves(request: HttpRequest, table_id: str) -> HttpResponse:
    """Every move of the caller's seat. Those that a bot made for it have an empty key."""
    moves = [{"move": move, "key": key} for move, key in visit_of(request, table_id).own_moves()]
    return answer({"moves": moves})


@router.get("/tables/{slug:table_id}/events", response={200: Events, **PROBLEMS})
def events(request: HttpRequest, table_id: str, skip: int = 0) -> HttpResponse:
    """What the caller has been told, oldest first, worded in the language of `Accept-Language`."""
    visit = visit_of(request, table_id)
    told = events_after(visit, skip)
    if not told:
        return answer({"events": []})
    voice_at = voices_of(visit)
    return answer(
        {
            "events": [
                {"phase": t.phase, "event": t.event, "text": visit.game.narrate(t.event, voice_at(t.step))}
                for t in told
            ]
        }
    )


@router.post("/tables/{slug:table_id}/resign", response={204: None, **PROBLEMS})
def resign(request: HttpRequest, table_id: str) -> HttpResponse:
    attendance.resign(visit_of(request, table_id).table.pk, caller(request))
    return HttpResponse(status=204)


@router.get("/tables/{slug:table_id}/record", response={200: dict[str, Any], **PROBLEMS})
def record(request: HttpRequest, table_id: str) -> HttpResponse:
    """For `astrolabio verify`. Only once the game is over."""
    return answer(record_of(visit_of(request, table_id).table))
