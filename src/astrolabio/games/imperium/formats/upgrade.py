"""Converts what an earlier release stored to today's format."""

from typing import Any


def upgrade(data_format: int, kind: str, data: Any) -> Any:
    if data_format < 2 and kind == "options":
        data |= {"reveal_at_once": False, "standing_orders": False}
    return data
