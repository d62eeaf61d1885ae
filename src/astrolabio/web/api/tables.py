"""Finding, opening and joining tables."""

from typing import Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema

from astrolabio.engine import Refusal
from astrolabio.engine.registry import HEURISTIC, find_preset
from astrolabio.tables.admin import site_settings
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.club.terms import unrated_because
from astrolabio.tables.lobby import gathering, listings
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Table
from astrolabio.tables.store.games import offered_game, offered_games
from astrolabio.tables.variants import shelf
from astrolabio.web.api.access import PROBLEMS, answer, caller, visit_of
from astrolabio.web.pages.errors import MALFORMED, api_error, status_of
from astrolabio.web.pages.rendering import game_voice, site_voice

router = Router(tags=["tables"])


class GameInfo(Schema):
    id: str
    name: str
    min_players: int
    max_players: int
    presets: list[str]


class Listing(Schema):
    id: str
    game: str
    title: str
    status: str
    free_seats: int
    my_turn: bool


class NewTable(Schema):
    game: str = Field(examples=["imperios"])
    players: int | None = Field(None, description="By default, the preset's.", examples=[2])
    bots: int = Field(0, examples=[1])
    bot: str = HEURISTIC
    preset: str | None = None
    variant: str | None = Field(None, description="The id of a variant of that game.")
    options: dict[str, Any] = Field({})
    title: str = ""
    private: bool = False
    hints: bool | None = Field(None, description="By default they are on, unless the table is rated.")
    rated: bool = Field(False, description="A table with hints, bots, a variant or practice seats never is.")
    least_reliability: int = Field(0, description="The percentage of deadlines that a player must have met.")
    turn_seconds: int | None = Field(None, description="No clock if it is left out.")
    start: Literal["when_full", "by_hand"] = "when_full"
    role: Role = Role.PLAYER


class Opened(Schema):
    id: str
    invitation: str
    rated: bool


class Joining(Schema):
    seat: int | None = None
    invitation: str = Field(default="", description="Needed at a private table.")


class Seated(Schema):
    seat: int


@router.get("/games", response={200: list[GameInfo], **PROBLEMS})
def games(request: HttpRequest) -> HttpResponse:
    site, fields = site_settings.current(), ("id", "name", "min_players", "max_players")
    return answer(
        [
            {field: getattr(game, field) for field in fields} | {"presets": [one.id for one in game.presets]}
            for game in offered_games()
            if site.offers(game.id)
        ]
    )


@router.get("/tables", response={200: list[Listing], **PROBLEMS})
def tables(request: HttpRequest, which: Literal["mine", "open"] = "mine") -> HttpResponse:
    """The caller's tables, those that wait for them first, or the public ones that are gathering."""
    person = caller(request)
    found = (
        listings.tables_of(person)
        if which == "mine"
        else listings.public_tables(Table.Status.GATHERING, person)
    )
    return answer(
        [
            {field: getattr(item.table, field) for field in ("id", "game", "title", "status")}
            | {"free_seats": sum(seat.empty for seat in item.seats), "my_turn": item.waits_for_me}
            for item in found
        ]
    )


@router.post("/tables", response={201: Opened, **PROBLEMS})
def open_a_table(request: HttpRequest, wanted: NewTable) -> HttpResponse:
    """The caller sits down, and `bots` seats go to bots."""
    try:
        table = _open(request, wanted)
    except Refusal as refusal:
        own = next((game for game in offered_games() if isinstance(refusal.code, game.refusals)), None)
        message = (game_voice(own) if own else site_voice()).explain(refusal)
        return api_error(refusal.code, message, status_of(refusal, MALFORMED), refusal.facts)
    rated = table.rated and not unrated_because(table, table.seats.all())
    return answer({"id": table.pk, "invitation": table.invitation, "rated": rated}, 201)


def _open(request: HttpRequest, wanted: NewTable) -> Table:
    game = offered_game(wanted.game)
    preset = find_preset(game, wanted.preset) if wanted.preset else game.presets[0]
    return open_table(
        caller(request),
        game.id,
        preset.players if wanted.players is None else wanted.players,
        options={**(preset.options if wanted.preset else {}), **wanted.options},
        pace=Pace(wanted.turn_seconds),
        variant=shelf.edition(shelf.find(wanted.variant, caller(request))) if wanted.variant else None,
        starts_when_full=wanted.start == "when_full",
        hints=not wanted.rated if wanted.hints is None else wanted.hints,
        **wanted.model_dump(
            include={"bots", "bot", "role", "title", "private", "rated", "least_reliability"}
        ),
    )


@router.post("/tables/{slug:table_id}/join", response={200: Seated, **PROBLEMS})
def join(request: HttpRequest, table_id: str, joining: Joining | None = None) -> HttpResponse:
    """Sits down. Whoever already sits there stays."""
    joining = joining or Joining()
    gathering.sit(visit_of(request, table_id, joining.invitation).table.pk, caller(request), joining.seat)
    return answer({"seat": visit_of(request, table_id).reader})


@router.post("/tables/{slug:table_id}/start", response={204: None, **PROBLEMS})
def start(request: HttpRequest, table_id: str) -> HttpResponse:
    """For the host. Bots take the free seats."""
    gathering.start_now(visit_of(request, table_id).table.pk, caller(request), with_bots=True)
    return HttpResponse(status=204)
