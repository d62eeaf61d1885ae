"""The board as a picture: the houses, the influence tracks, the spaces, the conflict and the market."""

from typing import Any

from markupsafe import Markup

from astrolabio.games.imperium.game import catalog_of
from astrolabio.games.imperium.terms import TOP_INFLUENCE, Faction
from astrolabio.games.imperium.view import View
from astrolabio.widgets import Page
from astrolabio.widgets.pictures import BRASS, DIM, INK, LINE, MARGIN, TITLE_HEIGHT, Picture

_COLUMNS, _TILE, _HEIGHT, _GAP = 4, 250, 52, 8
_WIDTH = 2 * MARGIN + _COLUMNS * (_TILE + _GAP) - _GAP
_HEADING = 34


class _Board:
    def __init__(self, page: Page[Any, View], title: str) -> None:
        self.page = page
        self.catalog = catalog_of(page.game)
        self.picture = Picture(title)
        self.y = TITLE_HEIGHT

    def corners(self, heading: str, count: int, height: int = _HEIGHT) -> list[tuple[int, int]]:
        """Makes room for that many tiles."""
        self.picture.text(MARGIN, self.y + 22, heading, fill=BRASS)
        top, rows = self.y + _HEADING, -(-count // _COLUMNS)
        self.y = top + rows * (height + _GAP)
        places = (divmod(place, _COLUMNS) for place in range(count))
        return [(MARGIN + column * (_TILE + _GAP), top + row * (height + _GAP)) for row, column in places]

    def houses(self) -> None:
        view, voice = self.page.view, self.page.voice
        conflicts = view.board.conflicts
        heading = voice.say("export.conflict", conflict=conflicts[-1]) if conflicts else ""
        for house, (x, y) in zip(view.houses, self.corners(heading, len(view.houses), 88), strict=True):
            lines = voice.say("export.house", house=house).splitlines()
            self.picture.tile(x, y, _TILE, 88, voice.name("house", house.seat), seat=house.seat)
            for row, line in enumerate(lines):
                self.picture.text(x + 10, y + 42 + 18 * row, line, fill=DIM if row else INK, font_size=13)

    def tracks(self) -> None:
        view, voice = self.page.view, self.page.voice
        height, step = 44 + 18 * len(view.houses), (_TILE - 40) / TOP_INFLUENCE
        corners = self.corners(voice.say("export.influence"), len(Faction), height)
        for faction, (x, y) in zip(Faction, corners, strict=True):
            ally = view.board.alliances.get(faction)
            self.picture.tile(x, y, _TILE, height, voice.name("piece", faction), seat=ally)
            for level in range(TOP_INFLUENCE + 1):
                at = round(x + 20 + level * step)
                self.picture.add("path", d=f"M{at} {y + 30}V{y + height - 16}", stroke=LINE)
                self.picture.text(
                    at, y + height - 4, str(level), fill=DIM, font_size=11, text_anchor="middle"
                )
            for row, house in enumerate(view.houses):
                self.picture.mark(
                    round(x + 20 + house.influence[faction] * step), y + 38 + 18 * row, house.seat, 7
                )

    def spaces(self) -> None:
        board, voice = self.page.view.board, self.page.voice
        spaces = [space for region in self.catalog.regions.values() for space in region]
        for space, (x, y) in zip(spaces, self.corners(voice.say("export.spaces"), len(spaces)), strict=True):
            notes = [voice.name("icon", space.icon)]
            if board.piles.get(space.id):
                notes.append(voice.say("export.piled", spice=board.piles[space.id]))
            agent = board.agents.get(space.id)
            name = voice.name("piece", space.id)
            self.picture.tile(x, y, _TILE, _HEIGHT, name, " · ".join(notes), seat=agent)
            if space.id in board.control:
                label = voice.say("export.control")
                self.picture.text(x + _TILE - 28, y + 43, label, fill=DIM, font_size=11, text_anchor="end")
                self.picture.mark(x + _TILE - 18, y + 39, board.control[space.id], radius=6)

    def market(self) -> None:
        row, voice = self.page.view.board.row, self.page.voice
        for card, (x, y) in zip(row, self.corners(voice.say("export.market"), len(row)), strict=True):
            cost = f"{voice.say('export.cost')} {self.catalog.prices[card]}"
            self.picture.tile(x, y, _TILE, _HEIGHT, voice.name("piece", card), cost)


def draw(page: Page[Any, View], title: str) -> Markup:
    board = _Board(page, title)
    for part in (board.houses, board.tracks, board.spaces, board.market):
        part()
    return board.picture.svg(_WIDTH, board.y + MARGIN - _GAP)
