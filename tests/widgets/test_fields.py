from msgspec import Struct

from astrolabio.engine import Move
from astrolabio.widgets import Picks, read_fields


class Spot(Struct):
    x: int
    name: str = ""


class Build(Move, frozen=True):
    spot: Spot
    helpers: tuple[int, ...] = ()
    rush: bool = False
    limit: int | None = 5
    spare: Spot | None = None
    cell: tuple[int, int] = (0, 0)


class Rest(Move, frozen=True):
    turns: int = 1


def read(query):
    return read_fields(Build | Rest, Picks(query))


def test_a_form_spells_nested_repeated_and_optional_fields():
    assert read("type=build&spot.x=-3&spot.name=7&helpers=1&helpers=2&rush=on&limit=&cell=4,5&other=1") == {
        "type": "build",
        "spot": {"x": -3, "name": "7"},
        "helpers": [1, 2],
        "rush": True,
        "limit": None,
        "spare": None,
        "cell": [4, 5],
    }


def test_a_blank_number_keeps_its_default_and_a_wrong_one_is_left_for_validation():
    assert read("type=rest&turns=") == {"type": "rest"}
    assert read("type=rest&turns=two") == {"type": "rest", "turns": "two"}
    assert read("type=fly") == {"type": "fly"}


def test_picks_ignore_what_is_not_a_number_and_build_links():
    picks = Picks("a=1&a=x&a=--2&a=²&b=é")
    assert (picks.numbers("a"), picks.number("b")) == ([1], None)
    assert str(picks.changed(a=None, c=[1, 2])) == "?b=%C3%A9&c=1&c=2"
