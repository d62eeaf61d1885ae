"""Format 1's incidents and missions were code, and its content a table of figures for each.

Stored content has all of those figures, and a pack may have any. Each is written into today's card.
"""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

Data = dict[str, Any]

# Where each figure goes in its card. After a minus sign, it was a loss.
_PLACES = {
    "hypersleep": {
        "vote_back": "choices.0.effects.0.twelfths", "sleepers": "trial.every",
        "sleepers_for_crew": "trial.every_for_crew",
    },
    "market": {"lots": "trial.lots", "wares": "trial.wares", "alien_bonus": "trial.alien_bonus"},
    "infection": {
        "cure": "trial.cure", "cure_for_crew": "trial.cure_for_crew", "vote_lost": "-failure.0.twelfths",
    },
    "wormhole": {
        "gain": "success.0.parsecs", "loss": "-failure.0.parsecs", "damage": "-failure.1.points",
        "rockers": "trial.limit", "rockers_for_crew": "trial.limit_for_crew",
        "rockers_for_xeno": "trial.limit_for_xeno",
    },
    "asteroids": {"rocks": "trial.needed", "accuracy": "choices.0.accuracy", "dodged": "trial.manned_points"},
    "danger": {
        "searchers": "trial.searchers", "pieces": "trial.pieces", "pieces_for_xeno": "trial.pieces_for_xeno",
        "ruled_out": "trial.ruled_out", "damage": "-failure.0.points",
    },
    "raiders": {
        "handicap": "-trial.needed", "unarmed": "choices.0.points", "armed": "choices.0.armed_points",
        "gunner": "choices.0.room_points", "most_damage": "trial.most_times",
    },
    "junkyard": {"base": "base", "depth_penalty": "per_level"},
    "astronomer": {
        "base": "base", "parsecs": "plans.0.effects.0.parsecs", "foretold": "plans.1.effects.0.incidents",
    },
    "aid": {"base": "base", "fee": "fee", "hull": "plans.1.effects.0.points"},
    "vats": {"base": "base", "vote_lost": "-failure.0.twelfths"},
    "resistance": {"base": "base", "names": "plans.1.effects.0.names"},
    "mercenaries": {"base": "base", "hull": "plans.0.effects.0.points", "damage": "-failure.0.points"},
}  # fmt: skip
_OF_EVERY_MISSION = ("per_worker", "per_saboteur")


def is_figure(key: str) -> bool:
    return key in _PLACES or key in ("stages", *_OF_EVERY_MISSION)


def cards_with(figures: Mapping[str, Any], cards: list[Data]) -> list[Data]:
    """Raises `LookupError`, `TypeError` or `AttributeError` at a figure that format 1 could not have had."""
    by_id = {card["id"]: deepcopy(card) for card in cards if card["id"] in _PLACES}
    for key, value in figures.items():
        if key == "stages":
            for card in by_id.values():
                card["frequency"] = [
                    {"from_day": stage["from_day"], "weight": stage["weights"].get(card["id"], 0)}
                    for stage in value
                ]
        elif key in _OF_EVERY_MISSION:
            for card in by_id.values():
                card[key] = value
        else:
            for place, number in _placed(by_id[key], value):
                _put(by_id[key], place, number)
    return list(by_id.values())


def rates_of(stages: list[Data]) -> list[Data]:
    return [{"from_day": stage["from_day"], "chance": stage["chance"]} for stage in stages]


def _placed(card: Data, figures: Data) -> Iterator[tuple[str, Any]]:
    for name, value in figures.items():
        match card["id"], name:
            case "asteroids", "rocks_for_crew" | "rocks_for_xeno":
                yield (
                    f"trial.{name.removeprefix('rocks_')}",
                    value - figures.get("rocks", card["trial"]["needed"]),
                )
            case "asteroids", "shots":
                yield from (("choices.0.rolls", value), ("choices.0.points", 1 if value else 0))
            case "raiders", "swing":
                yield from (("trial.for_crew", -value), ("trial.for_xeno", value))
            case "junkyard", "pieces":
                yield from ((f"plans.{row}.effects.0.pieces", (row + 1) * value) for row in range(3))
            case _:
                place = _PLACES[card["id"]][name]
                yield place.lstrip("-"), -value if place.startswith("-") else value


def _put(card: Any, place: str, value: Any) -> None:
    *way, field = place.split(".")
    for step in way:
        card = card[int(step) if step.isdecimal() else step]
    card[field] = value
