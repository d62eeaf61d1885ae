"""Converts what an earlier release stored to today's format."""

from typing import Any


def upgrade(data_format: int, kind: str, data: Any) -> Any:
    if data_format < 2 and kind == "content":
        data["board"] = {"rows": data["board"]}
    if data_format < 2 and kind == "options":
        data["forced_launch"] = True
    if data_format < 2 and kind == "state":
        data["limits"]["forced_launch"] = True
    return data
