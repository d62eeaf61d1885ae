"""What a table can choose."""

from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Preset

DAY = 24 * 60 * 60


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    turn_limit: Annotated[int, Meta(ge=1, le=200)] | None = 20
    # Neighbouring seats go together. None is free for all.
    factions: Annotated[int, Meta(ge=2, le=6)] | None = None
    alliances_stack: bool = True
    # For how many turns an advance can be copied. Without an end, a long game's lists grow to thousands.
    advance_lifespan: Annotated[int, Meta(ge=1, le=200)] | None = 20
    # Races pay for their levels, and planets are roomier and poorer (S4, S5).
    balanced: bool = True


_BY_THE_BOOK = {"factions": 2, "turn_limit": None, "advance_lifespan": None, "balanced": False}

PRESETS = (
    Preset("primer_contacto", 3, {"turn_limit": 12}, DAY),
    Preset("duelo", 2, {}, DAY),
    Preset("todos_contra_todos", 6, {}, DAY),
    Preset("gran_galaxia", 12, {"factions": 3}, 2 * DAY),
    Preset("dos_bandos", 4, {"factions": 2, "turn_limit": None}, DAY),
    Preset("by_the_book", 4, _BY_THE_BOOK, DAY),
)
