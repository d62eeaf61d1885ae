"""The ship's gauges, its rooms and its crew, as a picture. It shows only what everybody knows."""

from typing import Any

from markupsafe import Markup

from astrolabio.games.retribution.content.catalog import catalog_of
from astrolabio.games.retribution.rules.aboard import ship
from astrolabio.games.retribution.terms import Room
from astrolabio.games.retribution.view import View
from astrolabio.widgets import Page
from astrolabio.widgets.pictures import BRASS, DIM, INK, LINE, MARGIN, TITLE_HEIGHT, Picture

_COLUMNS, _TILE, _GAP = 3, 250, 8
_WIDTH = 2 * MARGIN + _COLUMNS * (_TILE + _GAP) - _GAP
_ALARM = "#ff8f85"


def draw(page: Page[Any, View], title: str) -> Markup:
    picture = Picture(title)
    y = _gauges(picture, page, TITLE_HEIGHT)
    y = _rooms(picture, page, y + _GAP)
    return picture.svg(_WIDTH, _crew(picture, page, y + 2 * _GAP) + MARGIN)


def _corner(place: int, top: int, height: int) -> tuple[int, int]:
    row, column = divmod(place, _COLUMNS)
    return MARGIN + column * (_TILE + _GAP), top + row * (height + _GAP)


def _gauges(picture: Picture, page: Page[Any, View], top: int) -> int:
    board, say = page.view.board, page.voice.say
    gauges = {
        "hull": (board.hull, board.full_hull),
        "engines": (board.engines, ship.ENGINES),
        "route": (board.parsecs, board.distance),
    }
    for place, (gauge, (value, full)) in enumerate(gauges.items()):
        x, y = _corner(place, top, 64)
        picture.tile(x, y, _TILE, 64, f"{say(f'export.{gauge}')}: {value}/{full}")
        for share, colour in ((1, LINE), (min(1, max(0, value / full)), BRASS)):
            picture.add(
                "rect", x=x + 10, y=y + 40, width=round((_TILE - 20) * share), height=10, rx=5, fill=colour
            )
    whereabouts = [page.voice.name("destination", board.destination)]
    whereabouts += [page.voice.name("incident", board.incident.kind)] if board.incident else []
    picture.text(MARGIN, top + 92, " · ".join(whereabouts))
    return top + 100


def _rooms(picture: Picture, page: Page[Any, View], top: int) -> int:
    y = top
    for place, room in enumerate(Room):
        x, y = _corner(place, top, 34)
        locked = room in page.view.board.locked
        picture.tile(x, y, _TILE, 34, page.voice.name("room", room), colour=_ALARM if locked else DIM)
        if locked:
            padlock = f"M{x + _TILE - 24} {y + 16}h14v10h-14Zm3 0v-4a4 4 0 0 1 8 0v4"
            picture.add("path", d=padlock, fill="none", stroke=_ALARM, stroke_width=2)
    return y + 34 + _GAP


def _crew(picture: Picture, page: Page[Any, View], top: int) -> int:
    board, voice = page.view.board, page.voice
    ranks = catalog_of(page.game).ranks
    notes = {seat: ranks[board.ranks[seat]].in_(voice.language) for seat in board.living}
    for death in board.deaths:
        when = voice.say("phase.night" if death.night else "phase.day", number=death.day)
        notes[death.seat] = f"† {when}, {voice.name('cause', death.cause)}"
    y = top
    for place, (seat, note) in enumerate(notes.items()):
        x, y = _corner(place, top, 52)
        picture.tile(x, y, _TILE, 52, page.names[seat], note, INK if seat in board.living else _ALARM, seat)
    return y + 52
