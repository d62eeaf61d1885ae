"""The star chart, as text and as a picture."""

from string import ascii_uppercase
from typing import Any

from markupsafe import Markup

from astrolabio.forum.document import Block, Drawing, Paragraph
from astrolabio.games.imperios.text.exports.report import people
from astrolabio.games.imperios.view import Star, View
from astrolabio.widgets import Page
from astrolabio.widgets.pictures import DIM, INK, LINE, MARGIN, NIGHT, TITLE_HEIGHT, Picture, seat_colour

_SPACE, _UNEXPLORED, _EMPTY, _INDEPENDENT = ".", "?", "o", "#"
_CELL = 34
_UNKNOWN_GROUND = "#566698"


def title(page: Page[Any, View]) -> str:
    return page.voice.say("export.chart", turn=page.view.turn)


def _spans(view: View) -> tuple[range, range]:
    xs, ys = [star.x for star in view.planets], [star.y for star in view.planets]
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)


def _owners(view: View) -> list[int]:
    return sorted(
        {star.report.owner for star in view.planets if star.report and star.report.owner is not None}
    )


def _sign(star: Star) -> str:
    if star.report is None:
        return _UNEXPLORED
    if star.report.owner is not None:
        return ascii_uppercase[star.report.owner]
    return _INDEPENDENT if star.report.inhabited else _EMPTY


def as_text(page: Page[Any, View]) -> list[Block]:
    view, voice = page.view, page.voice
    columns, rows = _spans(view)
    signs = {(star.x, star.y): _sign(star) for star in view.planets}
    digits = [f"{x:{len(str(columns[-1]))}}" for x in columns]
    lines = ["    " + " ".join(place) for place in zip(*digits, strict=True)]
    lines += [f"{y:3} " + " ".join(signs.get((x, y), _SPACE) for x in columns) for y in rows]
    key = [f"{ascii_uppercase[seat]} = {view.empires[seat].name}" for seat in _owners(view)]
    for sign, meaning in ((_INDEPENDENT, "independent"), (_EMPTY, "uninhabited"), (_UNEXPLORED, "unknown")):
        key += [f"{sign} = {voice.say(f'export.{meaning}')}"] if sign in signs.values() else []
    return [
        Drawing([line.rstrip() for line in lines]),
        Paragraph(voice.say("export.key", key="; ".join(key))),
    ]


def as_picture(page: Page[Any, View]) -> Markup:
    view, picture = page.view, Picture(title(page))
    columns, rows = _spans(view)
    left, top = MARGIN + _CELL, TITLE_HEIGHT + _CELL // 2
    right, bottom = left + _CELL * len(columns), top + _CELL * len(rows)
    grid = [f"M{x} {top}V{bottom}" for x in range(left, right + 1, _CELL)]
    grid += [f"M{left} {y}H{right}" for y in range(top, bottom + 1, _CELL)]
    picture.add("path", d="".join(grid), stroke=LINE, stroke_opacity=0.6, fill="none")
    axis = {"fill": DIM, "font_size": 12, "text_anchor": "middle"}
    for place, x in enumerate(columns):
        picture.text(left + _CELL * (place + 0.5), top - 8, str(x), **axis)
    for place, y in enumerate(rows):
        picture.text(left - 14, top + _CELL * (place + 0.5) + 4, str(y), **axis)
    for star in view.planets:
        centre = left + _CELL * (star.x - columns[0] + 0.5), top + _CELL * (star.y - rows[0] + 0.5)
        _draw_planet(picture, star, *centre, page)
    width = right + MARGIN + _CELL
    names = {seat: view.empires[seat].name for seat in _owners(view)}
    return picture.svg(width, picture.legend(bottom + 56, width, names) if names else bottom + 2 * MARGIN)


def _draw_planet(picture: Picture, star: Star, x: float, y: float, page: Page[Any, View]) -> None:
    report, survey = star.report, star.report.survey if star.report else None
    label = {"text_anchor": "middle", "stroke": NIGHT, "stroke_width": 4, "paint_order": "stroke"}
    owner = report.owner if report else None
    ring = {} if owner is None else {"stroke": seat_colour(owner), "stroke_width": 3}
    if report is None or survey is None:
        picture.add("circle", cx=x, cy=y, r=10, fill=_UNKNOWN_GROUND, **ring)
        picture.text(x, y + 5, _UNEXPLORED, text_anchor="middle", font_weight="bold")
        picture.text(x, y + 27, f"{star.x},{star.y}", fill=DIM, font_size=12, **label)
    else:
        kind = page.game.content.kind.get(survey.kind)
        picture.add(
            "circle", cx=x, cy=y, r=7 + survey.size * 0.8, fill=kind.colours[0] if kind else DIM, **ring
        )
        picture.text(x, y + 30, survey.name, fill=INK, font_size=13, **label)
        picture.text(x, y + 44, people(report, survey), fill=DIM, font_size=12, **label)
    if owner is not None:
        picture.add("circle", cx=x + 14, cy=y - 13, r=10, fill=NIGHT)
        picture.mark(x + 14, y - 13, owner)
