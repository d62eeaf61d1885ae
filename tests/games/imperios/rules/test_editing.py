"""Removing, moving and putting back orders."""

import pytest

from astrolabio.engine import Refusal
from astrolabio.games.imperios.moves import (
    Commerce,
    Defend,
    MoveOrder,
    Produce,
    RemoveOrder,
    RestoreOrder,
    SetOrders,
)
from astrolabio.games.imperios.rules.orders.editing import removal_of
from tests.games.imperios.helpers import NIDO, TRIKK, match_from, play

A, B, C = Commerce(NIDO), Defend(NIDO), Produce(NIDO)


def test_removals_drawn_from_one_list_remove_what_they_named(state, refused):
    play(state, TRIKK, SetOrders((A, B, C)))
    first, second = removal_of([A, B, C], 0), removal_of([A, B, C], 1)
    play(state, TRIKK, first)
    assert refused(state, TRIKK, first) == "no_such_order"
    play(state, TRIKK, second)
    assert state.empires[TRIKK].orders == [C]


def test_one_removal_sent_twice_removes_one_of_several_equal_orders(state, refused):
    play(state, TRIKK, SetOrders((A, B, A)))
    play(state, TRIKK, removal := removal_of([A, B, A], 0))
    assert (refused(state, TRIKK, removal), state.empires[TRIKK].orders) == ("no_such_order", [B, A])


def test_a_removed_order_goes_back_to_its_place_once(state, refused):
    for move in (SetOrders((A, B, C)), RemoveOrder(order=B), RestoreOrder(B)):
        play(state, TRIKK, move)
    assert (state.empires[TRIKK].orders, refused(state, TRIKK, RestoreOrder(B))) == (
        [A, B, C],
        "nothing_to_restore",
    )


def test_an_order_moves_by_name_wherever_it_now_stands(state, refused):
    play(state, TRIKK, SetOrders((A, B, C)))
    for _ in range(2):
        play(state, TRIKK, MoveOrder(order=C, by=-1))
    assert state.empires[TRIKK].orders == [C, A, B]
    assert refused(state, TRIKK, MoveOrder(order=C, by=-1)) == "no_such_order"


def test_a_list_beyond_all_reason_is_refused_as_it_is_read(state):
    with pytest.raises(Refusal, match="length"):
        match_from(state).play(TRIKK, {"type": "levy", "planets": [NIDO] * 200_000})
