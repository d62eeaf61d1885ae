"""The base types of what seats and másters send."""

from typing import ClassVar

from msgspec import Struct

from astrolabio.engine.codec import snake_case


class Move(Struct, frozen=True, gc=False, tag=snake_case, forbid_unknown_fields=True, omit_defaults=True):
    """A public type: it only ever gains fields, and those have defaults."""

    # Take-backs, toggles and renamings bring the end no nearer, so random play leaves them out.
    aside: ClassVar[bool] = False


class Correction(Struct, frozen=True, tag=snake_case, forbid_unknown_fields=True, omit_defaults=True):
    """A change that comes from whoever runs the table. Worded by the phrase `correction.<tag>`."""
