"""Runs of moves that come up again and again, built once."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec

from astrolabio.engine import Refusal
from astrolabio.games.retribution.moves import AnyMove, OrderKind, Withdraw
from astrolabio.games.retribution.state import State

P = ParamSpec("P")

WITHDRAW = {kind: Withdraw(kind) for kind in OrderKind}


@lru_cache(maxsize=4096)
def each(
    make: Callable[..., AnyMove],
    values: tuple[object, ...],
    before: tuple[object, ...] = (),
    after: tuple[object, ...] = (),
) -> tuple[AnyMove, ...]:
    """One move for each value, which goes between the fields `before` and `after`."""
    return tuple([make(*before, value, *after) for value in values])


@lru_cache(maxsize=4096)
def all_but(seats: tuple[int, ...], *left_out: int) -> tuple[int, ...]:
    return tuple([seat for seat in seats if seat not in left_out])


def foes(state: State, seat: int) -> tuple[int, ...]:
    members = state.team.members
    return all_but(state.board.living, *members) if seat in members else all_but(state.board.living, seat)


def passes(check: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    try:
        check(*args, **kwargs)
    except Refusal:
        return False
    return True
