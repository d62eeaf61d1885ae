"""The base types of what seats and másters send."""

from typing import ClassVar

from msgspec import Struct

from astrolabio.engine.codec import snake_case


class Move(Struct, frozen=True, gc=False, tag=snake_case, forbid_unknown_fields=True, omit_defaults=True):
    """Programs send moves as JSON, so a move only ever gains fields, and new ones have defaults."""

    # True for a move that brings the end no nearer, such as a take-back. Random play leaves those out.
    aside: ClassVar[bool] = False


class Correction(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True, omit_defaults=True):
    """A change that comes from whoever runs the table. Worded by the phrase `correction.<tag>`."""
