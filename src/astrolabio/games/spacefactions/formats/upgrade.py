"""Converts what an earlier release stored to today's format."""

from typing import Any


def upgrade(data_format: int, kind: str, data: Any) -> Any:
    if data_format < 2 and kind == "content":
        data["board"] = {"rows": data["board"]}
        data["fleet"] = {"ships": 6, "reserves": 2, "points": 7, "jump_cost": 2, "slide_cost": 2}
        data["count"].update(centre=0, centre_total=1, last_faction=0, head_start=0, second_player=0)
    if data_format < 2 and kind == "options":
        data.update(forced_launch=True, centre_scores=False, last_faction_scores=False, head_start=False)
    if data_format < 2 and kind == "state":
        data["limits"]["forced_launch"] = True
    return data
