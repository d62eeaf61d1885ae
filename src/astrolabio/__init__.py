"""A referee for slow, secret-ridden games. `docs/python.md` says what is public."""

from astrolabio.engine.match import Match
from astrolabio.engine.refusal import Refusal

__all__ = ["Match", "Refusal"]
