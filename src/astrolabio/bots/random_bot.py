"""The weakest opponent, and the conformance suite's way of trying everything."""

from typing import Any

from astrolabio.engine import Sight


def choose_at_random(sight: Sight[Any, Any, Any]) -> Any:
    return sight.luck.pick([move for move in sight.choices if not move.aside] or sight.choices)
