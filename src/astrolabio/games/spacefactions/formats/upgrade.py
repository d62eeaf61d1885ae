"""Converts what an earlier release stored to today's format."""

from typing import Any


def upgrade(data_format: int, kind: str, data: Any) -> Any:
    if data_format < 2 and kind == "content":
        data["board"] = {"rows": data["board"]}
    return data
