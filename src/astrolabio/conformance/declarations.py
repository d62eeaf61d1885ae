"""Checks that a game's class declares all that the site will ask of it."""

import sys
from collections.abc import Iterator
from typing import Any

from astrolabio.conformance.trial import NonConformance, Trial, require
from astrolabio.engine import Event, Game, Refusal
from astrolabio.engine.codec import members, tag_of
from astrolabio.engine.inputs import read_options


def every_event_is_declared(trial: Trial) -> None:
    """An event missing from `event_type` cannot be stored, so look for it even if it is never played."""
    rules, phrases = type(trial.game), trial.game.voice("en").phrases
    declared = set(members(rules.event_type))
    own_classes = [cls for cls in rules.__mro__ if issubclass(cls, Game) and cls is not Game]
    packages = tuple(f"{sys.modules[cls.__module__].__package__ or cls.__module__}." for cls in own_classes)
    # One package can hold several games.
    others = (set(members(getattr(game, "event_type", None))) for game in _subclasses(Game))
    of_other_games = {kind for kinds in others if not kinds & declared for kind in kinds}
    for kind in set(_subclasses(Event)) - declared - of_other_games:
        worded = any(f"{key}.".startswith(f"event.{tag_of(kind)}.") for key in phrases)
        is_a_base = bool(kind.__subclasses__()) and not worded
        require(
            is_a_base or not f"{kind.__module__}.".startswith(packages),
            f"the event {kind.__module__}.{kind.__name__} is missing from {rules.__name__}.event_type",
        )


def every_preset_can_be_opened(trial: Trial) -> None:
    for preset in trial.game.presets:
        try:
            read_options(trial.game, preset.players, dict(preset.options))
        except Refusal as refusal:
            raise NonConformance(f"the preset '{preset.id}' is refused: {refusal}") from refusal


def _subclasses(base: Any) -> Iterator[Any]:
    for cls in base.__subclasses__():
        yield cls
        yield from _subclasses(cls)
