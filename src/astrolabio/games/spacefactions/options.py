"""What a table can choose. An option left empty takes its figure from the content."""

from typing import Annotated

from msgspec import Meta, Struct

from astrolabio.engine import Preset


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    last_round: Annotated[int, Meta(ge=5, le=200)] | None = None
    quiet_rounds: Annotated[int, Meta(ge=2, le=50)] | None = None
    truce_rounds: Annotated[int, Meta(ge=0, le=10)] | None = None
    # A house rule: a faction with fewer than two ships in flight must launch.
    forced_launch: bool = True
    # House rules of the count: `rules/scoring.py`.
    centre_scores: bool = True
    last_faction_scores: bool = True
    head_start: bool = True


BY_THE_BOOK = dict.fromkeys(("forced_launch", "centre_scores", "last_faction_scores", "head_start"), False)
_DAY = 24 * 60 * 60

PRESETS = (
    Preset("duel", 2, turn_seconds=_DAY),
    Preset("live", 2, {"last_round": 30}, turn_seconds=60),
    Preset("octagon", 8, turn_seconds=_DAY // 2),
    Preset("crossfire", 4, turn_seconds=_DAY),
    Preset("by_the_book", 2, BY_THE_BOOK, turn_seconds=_DAY),
)
