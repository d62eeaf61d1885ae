"""Converts what an earlier release stored to today's format."""

from typing import Any


def from_format_1(kind: str, data: Any) -> Any:
    if kind == "options":
        # Its advances could be copied for ever.
        data["advance_lifespan"] = None
        data["balanced"] = False
    elif kind == "state":
        for planet in data["planets"]:
            if not planet.get("population"):
                planet["ruins_of"] = planet.pop("first_owner", None)
    return data
