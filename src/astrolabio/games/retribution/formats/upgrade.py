"""Converting what format 1 stored. Its roles, incidents and missions were code, and are now our cards."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from astrolabio.engine.codec import plain, typed
from astrolabio.games.retribution.content.cards import IncidentCard
from astrolabio.games.retribution.formats.figures import cards_with, is_figure, rates_of
from astrolabio.games.retribution.rules.incidents.calendar import posted


def from_format_1(kind: str, data: Any) -> Any:
    match kind:
        case "content":
            data["roles"] = list(_our("roles").values())
            data["voyage"]["incident_rates"] = rates_of(data["incidents"]["stages"])
            for section in ("incidents", "missions"):
                data[section] = cards_with(data[section], list(_our(section).values()))
        case "options":
            data["engines_wait"] = True
            # The list had no bound, and could repeat a role.
            data["roles"] = list(dict.fromkeys(data.get("roles", ())))
        case "event" if data["type"] in ("dealt", "targeted", "inherited"):
            data["power"] = data["role"]
        case "state":
            if incident := data["board"].get("incident"):
                card = typed(_our("incidents")[incident["kind"]], IncidentCard)
                data["board"]["incident"] = plain(posted(card, seats=0)) | incident
            for player in data["sheets"]:
                role = _our("roles")["traitor" if player.get("hunter") else player["role"]]
                player.update(
                    power=player["role"], free_uses=role.get("free_uses", 0), cost=role.get("cost", 0)
                )
                player.pop("roommates", None)
    return data


def pack_from_format_1(file: str, data: dict[str, Any], sections: Mapping[str, Any]) -> dict[str, Any]:
    """A file of figures becomes one of cards. One that is neither is left for the usual errors to explain."""
    section = file.lower().removesuffix(".toml")
    figures = {key: value for key, value in data.items() if is_figure(key)}
    if section in ("incidents", "missions") and figures:
        with suppress(LookupError, TypeError, AttributeError):
            rates = {"voyage": {"incident_rates": rates_of(figures["stages"])}} if "stages" in figures else {}
            rest = {key: value for key, value in data.items() if key not in figures}
            return {section: cards_with(figures, sections[section]), **rates, **rest}
    return data


@cache
def _our(section: str) -> dict[str, Any]:
    file = Path(__file__).parents[1] / "content" / f"{section}.toml"
    return {card["id"]: card for card in tomllib.loads(file.read_text(encoding="utf-8"))[section]}
