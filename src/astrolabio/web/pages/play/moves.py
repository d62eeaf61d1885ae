"""Moves from the table's page."""

from django.http import HttpRequest

from astrolabio.tables.play import moves
from astrolabio.tables.play.visit import Visit
from astrolabio.web.pages.common import form_of, picks_of, script_action
from astrolabio.web.pages.play.screen_page import page_of
from astrolabio.widgets import screen_of


@script_action
def move(request: HttpRequest, visit: Visit) -> None:
    """The move is JSON in the field `move`, or else the form's fields spell it."""
    # The page says which seat it showed, since at a practice table that changes by itself.
    named = request.headers.get("X-Seat", "")
    seat = int(named) if named.isdecimal() and len(named) < 4 else None
    wanted: object = request.POST.get("move")
    looking = visit.looking(seat)
    if wanted is None and isinstance(looking.viewer, int) and visit.table.playing:
        wanted = screen_of(visit.game).read_move(form_of(request), page_of(looking, picks_of(request)))
    moves.submit(visit.table.pk, visit.person, wanted, *key_and_prompt(request), seat)


def key_and_prompt(request: HttpRequest) -> tuple[str, str]:
    """In headers, which leaves every name free for a game's own fields."""
    return request.headers.get("X-Key", ""), request.headers.get("X-Prompt", "")
