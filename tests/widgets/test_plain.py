from enum import StrEnum, auto

from msgspec import Struct

from astrolabio.engine import Move, Text, Voice
from astrolabio.engine.words import phrasebook
from astrolabio.widgets import plain


class Room(StrEnum):
    HOLD = auto()
    ENGINE_ROOM = auto()


class Go(Move, frozen=True):
    to: Room


class Spot(Struct):
    room: Room
    lit: bool


class Guard(Struct):
    seat: int
    post: Spot


class View(Struct):
    guard: Guard
    goal: Room
    title: Text
    loot: dict[Room, int]
    plan: Go | None
    patrol: tuple[Guard, ...]


WORDS = {
    "view.guard": "Guardia",
    "view.seat": "Nombre",
    "view.post": "Puesto",
    "view.room": "Sala",
    "view.lit": "Luz",
    "view.goal.hold": "Llegar a la bodega",
    "room.hold": "Bodega",
    "move.go": "Ir a {to:room}",
}


def test_the_plain_screen_words_nested_structs_and_enums():
    voice = Voice({**phrasebook(), **{key: Text(es=text) for key, text in WORDS.items()}}, "es")
    voice.namers["seat"] = ["Ana", "Bea"].__getitem__
    guard = Guard(1, Spot(Room.HOLD, True))
    view = View(guard, Room.HOLD, Text(en="Raid"), dict.fromkeys(Room, -2), Go(Room.HOLD), (guard,))
    assert plain.facts(view, voice) == [
        ("Guardia", "Nombre: Bea, Puesto: (Sala: Bodega, Luz: ✓)"),
        ("goal", "Llegar a la bodega"),
        ("title", "Raid"),
        ("loot", "Bodega: −2 · Engine room: −2"),
        ("plan", "Ir a Bodega"),
    ]
    assert plain.grids(view, voice) == [
        plain.Grid("patrol", ["Nombre", "Puesto"], [["Bea", "Sala: Bodega, Luz: ✓"]])
    ]
