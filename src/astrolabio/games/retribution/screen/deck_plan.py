"""Where things go on the plan of the ship, in the units of its 480 by 200 picture."""

from dataclasses import dataclass
from textwrap import wrap

from astrolabio.games.retribution.terms import Room
from astrolabio.games.retribution.view import View

_BOXES = {
    Room.ENGINES: (60, 46, 72, 108),
    Room.STORES: (138, 22, 98, 46),
    Room.WEAPONS: (242, 22, 98, 46),
    Room.LOUNGE: (138, 74, 202, 52),
    Room.HANGAR: (138, 132, 98, 46),
    Room.SICKBAY: (242, 132, 98, 46),
    Room.BRIDGE: (346, 70, 92, 60),
}
_SPACING = 16
_FIGURES_IN_A_ROW = 10
# The type's size for a label of one line and of several, and a letter's width as a share of it.
_LARGE, _SMALL, _LETTER = 15, 11, 0.64


@dataclass(frozen=True)
class Figure:
    """Somebody whom the viewer knows to be in a room."""

    x: float
    y: float
    seat: int


@dataclass(frozen=True)
class Compartment:
    room: Room
    box: tuple[int, int, int, int]
    label_y: float
    figures: list[Figure]

    def label(self, name: str) -> tuple[list[str], float]:
        """Its lines and their size, so that a variant's long name stays inside the room."""
        room, most_lines = self.box[2] / _LETTER, 3 if self.room is Room.ENGINES else 2
        fits = len(name) * _SMALL <= room
        width = max(int(room / _SMALL), *map(len, name.split()))
        lines = [name] if fits else wrap(name, width, max_lines=most_lines, placeholder="…")
        return lines, round(min(_LARGE if fits else _SMALL, room / max(map(len, lines))), 1)


def compartments(view: View) -> list[Compartment]:
    found = []
    for room, box in _BOXES.items():
        x, y, width, height = box
        seats = _known_occupants(view, room)
        two_rows = len(seats) > _FIGURES_IN_A_ROW
        middle = y + height / 2 - 5 * two_rows
        figures = []
        for index, seat in enumerate(seats):
            row, column = divmod(index, _FIGURES_IN_A_ROW)
            across = min(_FIGURES_IN_A_ROW, len(seats) - row * _FIGURES_IN_A_ROW)
            figures.append(
                Figure(x + width / 2 + (column - (across - 1) / 2) * _SPACING, middle + 10 + 13 * row, seat)
            )
        found.append(Compartment(room, box, middle - 4, figures))
    return found


def _known_occupants(view: View, room: Room) -> list[int]:
    if view.truth:
        return [player.seat for player in view.truth.sheets if player.room is room]
    return list(view.companions) if view.me and view.me.room is room else []
