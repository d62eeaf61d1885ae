"""Moves from the table's page."""

from django.http import HttpRequest, HttpResponse

from astrolabio.tables.play import moves
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.common import form_of, picks_of, script_action
from astrolabio.web.pages.play.screen_page import page_of
from astrolabio.widgets import screen_of


@script_action
def move(request: HttpRequest, visit: Visit) -> HttpResponse | None:
    """The move is JSON in the field `move`, or else the form's fields spell it."""
    # The page says which seat it showed, since at a practice table that changes by itself.
    named = request.headers.get("X-Seat", "")
    seat = int(named) if named.isdecimal() and len(named) < 4 else None
    if _waited_too_long(request, visit, seat):
        return HttpResponse(status=412)
    wanted: object = request.POST.get("move")
    looking = visit.looking(seat)
    if wanted is None and isinstance(looking.viewer, int) and visit.table.playing:
        wanted = screen_of(visit.game).read_move(form_of(request), page_of(looking, picks_of(request)))
    moves.submit(visit.table.pk, visit.person, wanted, *key_and_prompt(request), seat)
    return None


def _waited_too_long(request: HttpRequest, visit: Visit, seat: int | None) -> bool:
    """A move that waited for a signal names the board that it was made on. If that changed, the page asks.

    There is nothing to ask if its first try did arrive, or if its phase is over: `submit` answers those.
    """
    key, prompt = key_and_prompt(request)
    board = request.headers.get("X-Board")
    if board is None or board == visit.board_pulse or prompt != visit.table.prompt_id:
        return False
    moves.check_key(key)
    return seat is not None and not moves.was_played(visit.table, seat, key)


def key_and_prompt(request: HttpRequest) -> tuple[str, str]:
    """In headers, which leaves every name free for a game's own fields."""
    return request.headers.get("X-Key", ""), request.headers.get("X-Prompt", "")
