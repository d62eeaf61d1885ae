"""What a forum gets of a battle: the news, the count, and the octagon as text or as a picture."""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from markupsafe import Markup

from astrolabio.forum.document import Block, Document, Drawing, Paragraph, Table, section
from astrolabio.games.spacefactions.content.board import COMMON, Board
from astrolabio.games.spacefactions.content.grid import CENTRE, ROW, SIZE, cell_name
from astrolabio.games.spacefactions.state import IN_FLIGHT, Status
from astrolabio.games.spacefactions.terms import Cell
from astrolabio.games.spacefactions.text import tally
from astrolabio.games.spacefactions.view import ShipView, View
from astrolabio.widgets import Page, pictures
from astrolabio.widgets.exports import Episode, Exports
from astrolabio.widgets.pictures import DIM, MARGIN, NIGHT, Picture, seat_colour

_SQUARE = 38
_LEFT, _TOP = MARGIN + 24, pictures.TITLE_HEIGHT + 20


class BattleExports(Exports[View]):
    def standings(self, page: Page[Any, View]) -> Document:
        voice, factions = page.voice, page.view.factions
        tallies = tally.tallies(page)
        rows: list[list[str | int]] = []
        for line in tallies:
            faction, (count, _, flying) = factions[line.seat], line.figures
            lost = sum(ship.status is Status.LOST for ship in faction.ships)
            fate = voice.say("export.resigned" if faction.resigned else "export.out") if faction.out else ""
            rows.append([page.names[line.seat], count, flying, lost, faction.reserves, fate])
        header = [
            voice.say(f"export.{column}") for column in ("player", "count", "flying", "lost", "reserves")
        ]
        blocks: list[Block] = [Table([*header, ""], rows)]
        if page.outcome:
            told = [voice.say(f"ending.{page.outcome.reason}"), *self.winners(page), tally.verdict(page)]
            told += [tally.sources_in_words(page, line) for line in tallies]
            blocks += [Paragraph(sentence) for sentence in told if sentence]
        return Document(voice.say("export.standings"), blocks)

    def board(self, page: Page[Any, View]) -> Document:
        voice = page.voice
        key = "; ".join(f"{ascii_uppercase[seat]} = {name}" for seat, name in enumerate(page.names))
        header = [voice.say(f"export.{column}") for column in ("ship", "cell", "status", "card")]
        ships = section(voice.say("export.ships"), Table(header, list(_ship_rows(page))))
        return Document(_title(page), [_as_text(page), Paragraph(voice.say("export.key", key=key)), *ships])

    def picture(self, page: Page[Any, View]) -> Markup:
        picture, factions = Picture(_title(page)), page.view.factions
        _draw_octagon(picture, page)
        for seat, faction in enumerate(factions):
            for hull in faction.motherships:
                (left, top), (right, bottom) = _centre(min(hull)), _centre(max(hull))
                box = {"x": left - 17, "y": top - 17, "width": right - left + 34, "height": bottom - top + 34}
                colour = seat_colour(seat)
                picture.add(
                    "rect", **box, rx=10, fill=colour, fill_opacity=0.3, stroke=colour, stroke_width=2
                )
        for seat, cell, ship in _placed(page.view):
            x, y = _centre(cell)
            docked = ship.status is Status.DOCKED
            rim = {"stroke": seat_colour(seat), "stroke_width": 1 if docked else 2}
            picture.add("circle", cx=x, cy=y, r=12 if docked else 17, fill=NIGHT, **rim)
            picture.mark(x - 5, y, seat, radius=4.5 if docked else 7)
            picture.text(x + 3, y + 5, str(ship.number), font_size=13, font_weight="bold")
            if ship.card is not None:
                halo = {"stroke": NIGHT, "stroke_width": 3, "paint_order": "stroke"}
                name = page.voice.name("card", ship.card)
                picture.text(x, y + 24, name, fill=pictures.INK, font_size=10, text_anchor="middle", **halo)
        width = _LEFT + SIZE * _SQUARE + MARGIN
        return picture.svg(
            width, picture.legend(_TOP + SIZE * _SQUARE + 40, width, dict(enumerate(page.names)))
        )

    def report(self, page: Page[Any, View], episode: Episode) -> Document:
        told = super().report(page, episode)
        hand = page.view.factions[page.seat or 0].hand or ()
        held = page.voice.say("export.hand" if hand else "export.no_hand", cards=hand)
        return Document(told.title, [*told.blocks, Paragraph(held)])


def _title(page: Page[Any, View]) -> str:
    view = page.view
    if view.turn is None:
        return page.voice.say("phase.deployment")
    return page.voice.say("export.octagon", round=view.round, turn=view.turn.number)


def _placed(view: View) -> Iterator[tuple[int, Cell, ShipView]]:
    for seat, faction in enumerate(view.factions):
        yield from ((seat, ship.cell, ship) for ship in faction.ships if ship.cell is not None)


def _as_text(page: Page[Any, View]) -> Drawing:
    signs = {
        cell: "." if side == COMMON else ":"
        for cell, side in Board(page.game.content.board.rows).side_of.items()
    }
    signs[CENTRE] = "+"
    for seat, faction in enumerate(page.view.factions):
        signs |= {cell: f"{ascii_lowercase[seat]}=" for hull in faction.motherships for cell in hull}
    for seat, cell, ship in _placed(page.view):
        letters = ascii_lowercase if ship.status is Status.DOCKED else ascii_uppercase
        signs[cell] = f"{letters[seat]}{ship.number}"
    lines = ["   " + "".join(f"{letter:3}" for letter in ascii_uppercase[:SIZE])]
    for row in range(SIZE):
        lines.append(
            f"{row + 1:2} " + "".join(f"{signs.get(row * ROW + column, ''):3}" for column in range(SIZE))
        )
    return Drawing([line.rstrip() for line in lines])


def _ship_rows(page: Page[Any, View]) -> Iterator[list[str]]:
    voice = page.voice
    for seat, cell, ship in _placed(page.view):
        if ship.status in IN_FLIGHT:
            notes = [voice.name("card", ship.card)] if ship.card else []
            notes += [voice.say("export.face_down")] if ship.face_down else []
            notes += [voice.say("export.spent")] if ship.shield_spent else []
            status = voice.say(f"export.status.{ship.status}")
            yield [f"{ascii_uppercase[seat]}{ship.number}", cell_name(cell), status, ", ".join(notes)]


def _centre(cell: Cell) -> tuple[float, float]:
    row, column = divmod(cell, ROW)
    return _LEFT + (column + 0.5) * _SQUARE, _TOP + (row + 0.5) * _SQUARE


def _draw_octagon(picture: Picture, page: Page[Any, View]) -> None:
    seat_at = {faction.side: seat for seat, faction in enumerate(page.view.factions)}
    for cell, side in Board(page.game.content.board.rows).side_of.items():
        x, y = _centre(cell)
        square = {"x": x - _SQUARE / 2, "y": y - _SQUARE / 2, "width": _SQUARE, "height": _SQUARE}
        picture.add(
            "rect", **square, fill=pictures.PANEL if side == COMMON else "#1c2848", stroke=pictures.LINE
        )
        if side in seat_at:
            picture.add("rect", **square, fill=seat_colour(seat_at[side]), fill_opacity=0.14)
    x, y = _centre(CENTRE)
    picture.add("circle", cx=x, cy=y, r=4, fill=DIM)
    for place in range(SIZE):
        x, y = _centre(place * ROW + place)
        picture.text(x, _TOP - 8, ascii_uppercase[place], fill=DIM, font_size=13, text_anchor="middle")
        picture.text(_LEFT - 8, y + 5, str(place + 1), fill=DIM, font_size=13, text_anchor="end")
