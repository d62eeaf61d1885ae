"""The numbers, ids and base class that the content's types share."""

from typing import Annotated

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Signed = Annotated[int, Meta(ge=-1000, le=1000)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Twelfths = Annotated[int, Meta(ge=0, le=24)]
Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]


class Figures(Struct, frozen=True, forbid_unknown_fields=True):
    pass
