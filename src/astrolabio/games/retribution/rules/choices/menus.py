"""Runs of moves that come up again and again, built once."""

from collections.abc import Callable
from functools import lru_cache
from itertools import repeat
from typing import ParamSpec

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import AnyMove, OrderKind, Withdraw
from astrolabio.games.retribution.state import State
from astrolabio.games.retribution.tuples import without

P = ParamSpec("P")

WITHDRAW = {kind: Withdraw(kind) for kind in OrderKind}


@lru_cache(maxsize=4096)
def each(make: Callable[..., AnyMove], values: tuple[object, ...], *before: object) -> tuple[AnyMove, ...]:
    """One move for each value, which comes after the fields `before`."""
    return tuple(map(make, *map(repeat, before), values))


def each_other(
    make: Callable[..., AnyMove], living: tuple[int, ...], seat: int, *before: object
) -> tuple[AnyMove, ...]:
    """One for each of the living but that seat, cut from a run that all seats share."""
    moves, own = each(make, living, *before), living.index(seat)
    return moves[:own] + moves[own + 1 :]


def foes(state: State, seat: int) -> tuple[int, ...]:
    living, members = state.board.living, state.team.members
    if seat not in members:
        return without(living, seat)
    return tuple([other for other in living if other not in members])


def passes(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    try:
        check(*args, **kwargs)
    except Refusal:
        return False
    return True
