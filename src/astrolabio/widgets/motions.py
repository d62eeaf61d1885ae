"""What is seen to move when something has happened. `motion.js` plays these over the new board."""

from typing import Literal

import msgspec
from markupsafe import Markup

# A CSS selector, or a point in the coordinates of the motion's stage.
Place = str | tuple[float, float]


class Motion(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: Literal["travel", "land", "fall", "glow"]
    # A selector of what moves, on the board as it is now.
    piece: str = ""
    # For what is not on the board: its HTML, or with a `stage` its SVG, centred on the origin.
    ghost: Markup | None = None
    # The places that it travels through. Any other motion happens at the last one.
    path: tuple[Place, ...] = ()
    # A selector of an SVG element.
    stage: str = ""
