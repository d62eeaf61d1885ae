"""Who goes next when several bots are waited for at once."""

from collections.abc import Sequence


def next_waiting(waiting: Sequence[int], last: int) -> int:
    return min((seat for seat in waiting if seat > last), default=min(waiting))
