"""Converting what format 1 stored. Its twenty roles were code, and each had the power of its own name."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


def from_format_1(kind: str, data: Any) -> Any:
    match kind:
        case "content":
            data["roles"] = list(_rulebook_roles().values())
        case "options":
            data["engines_wait"] = True
            # The list had no bound, and could repeat a role.
            data["roles"] = list(dict.fromkeys(data.get("roles", ())))
        case "event" if data["type"] in ("dealt", "targeted", "inherited"):
            data["power"] = data["role"]
        case "state":
            for player in data["sheets"]:
                role = _rulebook_roles()["traitor" if player.get("hunter") else player["role"]]
                player.update(
                    power=player["role"], free_uses=role.get("free_uses", 0), cost=role.get("cost", 0)
                )
                player.pop("roommates", None)
    return data


@cache
def _rulebook_roles() -> dict[str, Any]:
    file = Path(__file__).parents[1] / "content" / "roles.toml"
    return {role["id"]: role for role in tomllib.loads(file.read_text(encoding="utf-8"))["roles"]}
