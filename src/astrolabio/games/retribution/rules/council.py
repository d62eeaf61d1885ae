"""The small votes, one to a head, of the Bridge and of an away team."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def decide(votes: Sequence[T | None]) -> T | None:
    """The most voted. The votes come in order of precedence, and the first among the tied wins."""
    count = Counter(vote for vote in votes if vote is not None)
    return max(count, key=count.__getitem__, default=None)
