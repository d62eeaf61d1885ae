"""What a table can choose."""

from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Preset

_HOUR = 3600


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    goal: Annotated[int, Meta(ge=5, le=15)] = 10
    random_leaders: bool = False
    # In a game of two. The rulebook has no such rival.
    rival: bool = True
    # A house that has sent its last agent reveals next, without waiting for the others' turns.
    reveal_at_once: bool = True
    # "Pass this combat" can carry an exception, and a reward's faction can be picked beforehand.
    standing_orders: bool = True


PRESETS = (
    Preset("classic", 4, turn_seconds=12 * _HOUR),
    Preset("duel", 2, turn_seconds=12 * _HOUR),
    Preset("quick", 3, {"goal": 7, "random_leaders": True}, turn_seconds=120),
    Preset(
        "by_the_book",
        4,
        {"rival": False, "reveal_at_once": False, "standing_orders": False},
        turn_seconds=12 * _HOUR,
    ),
)
