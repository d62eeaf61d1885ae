"""What an incident, a choice or a mission can bring about. `rules/effects.py` does it.

An effect on players falls on those *concerned*: whoever made the choice, the away team, the uncured, the
occupants of the room that was sought, or else everybody aboard.
"""

from typing import Annotated

from msgspec import Meta

from astrolabio.engine.codec import snake_case
from astrolabio.games.retribution.content.figures import Figures, Percent, Positive, Signed
from astrolabio.games.retribution.terms import Item, Room


class _Effect(Figures, frozen=True, tag=snake_case, kw_only=True):
    chance: Percent = 100


class Hull(_Effect, frozen=True):
    points: Signed = -1


class Travel(_Effect, frozen=True):
    parsecs: Signed = 5


class Engines(_Effect, frozen=True):
    engines: Annotated[int, Meta(ge=-5, le=5)] = 1


class Gate(_Effect, frozen=True):
    room: Room = Room.WEAPONS
    locked: bool = False


class Pieces(_Effect, frozen=True):
    pieces: Signed = 2


class HalvePieces(_Effect, frozen=True):
    pass


class VoteValue(_Effect, frozen=True):
    twelfths: Annotated[int, Meta(ge=-24, le=24)] = -3


class Prize(_Effect, frozen=True):
    item: Item = Item.MEDKIT
    # Otherwise only the first with a free hand gets it.
    each: bool = False


class LoseItems(_Effect, frozen=True):
    pass


class Shelter(_Effect, frozen=True):
    """As the Protector item."""


class Casualty(_Effect, frozen=True):
    """One of those concerned, at random."""


class Foretell(_Effect, frozen=True):
    incidents: Annotated[int, Meta(ge=1, le=10)] = 2


class Suspects(_Effect, frozen=True):
    names: Positive = 3


class Autopsy(_Effect, frozen=True):
    """The role and alignment of the corpse that the away team chose, or else of the latest."""


class UnlockList(_Effect, frozen=True):
    """Only if an Alien is among those concerned."""


Effect = (
    Hull | Travel | Engines | Gate
    | Pieces | HalvePieces | VoteValue | Prize | LoseItems | Shelter | Casualty
    | Foretell | Suspects | Autopsy | UnlockList
)  # fmt: skip
Effects = Annotated[tuple[Effect, ...], Meta(max_length=8)]
# Those whose figure a trial can multiply.
Measured = Hull | Travel | Engines | Pieces | VoteValue
