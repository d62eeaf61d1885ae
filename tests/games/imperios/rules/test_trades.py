"""R19: population and advances in a trade."""

import pytest

from astrolabio.games.imperios.moves import (
    Accept,
    Commerce,
    Defend,
    Invade,
    OfferTrade,
    RemoveOrder,
    SetOrders,
    ShowAdvances,
    Transport,
    Withdraw,
)
from astrolabio.games.imperios.terms import Goods
from tests.games.imperios.helpers import (
    ARRECIFE,
    CONFIN,
    GAME,
    LASERS,
    NIDO,
    OSERA,
    SAILS,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    galaxy,
    money,
    next_turn,
    people,
    play,
    resolve,
    resurvey,
)

SALE = OfferTrade(URSA, Goods(population=1, landing=TROSKUM), Goods(4))
PURCHASE = OfferTrade(TRIKK, Goods(4), Goods(population=1, landing=TROSKUM))
SHIPMENT = Transport(ARRECIFE, TROSKUM)


@pytest.fixture
def state():
    return galaxy(third=True, contact=True)


def strike(state, offer):
    sender = TRIKK if offer.receiver == URSA else URSA
    play(state, sender, offer)
    play(state, offer.receiver, Accept(sender, 1))


@pytest.mark.parametrize("offer", [SALE, PURCHASE])
def test_acceptance_writes_the_transport_and_nobody_can_remove_it(state, refused, offer):
    strike(state, offer)
    assert state.empires[TRIKK].orders == [SHIPMENT]
    for edit in (RemoveOrder(0), RemoveOrder(order=SHIPMENT), SetOrders(()), SetOrders((Commerce(NIDO),))):
        assert refused(state, TRIKK, edit) == "transport_promised"
    resolve(state, state.empires[TRIKK].orders)
    assert (people(state, TROSKUM), money(state)[:2]) == ({URSA: 2, TRIKK: 1}, [8 - 1 + 4, 2])


def test_the_giver_can_send_the_people_from_another_planet_but_no_more_of_them(state, refused):
    strike(state, SALE)
    play(state, TRIKK, Transport(NIDO, TROSKUM))
    assert state.empires[TRIKK].orders == [Transport(NIDO, TROSKUM)]
    assert refused(state, TRIKK, Transport(NIDO, TROSKUM, 2)) == "no_room"


def test_the_givers_own_fumble_does_not_undo_the_trade(state):
    state.empires[TRIKK].money = 1
    strike(state, SALE)
    resolve(state, [(Commerce(NIDO), -4), SHIPMENT])
    assert people(state, TROSKUM) == {URSA: 2, TRIKK: 1}


def test_an_offer_of_population_holds_back_its_action_its_fare_and_its_people(state, refused):
    state.empires[TRIKK].money = 4
    play(state, TRIKK, SALE)
    assert refused(state, TRIKK, Invade(ARRECIFE, TROSKUM, 3)) == "people_promised"
    play(state, TRIKK, Defend(NIDO))
    assert refused(state, TRIKK, Defend(NIDO)) == "no_money"
    play(state, TRIKK, Commerce(NIDO))
    assert refused(state, TRIKK, Commerce(NIDO)) == "action_held_back"
    play(state, TRIKK, Withdraw(URSA, 1))
    play(state, TRIKK, Commerce(NIDO))


def test_the_taker_can_neither_fill_nor_empty_the_landing_place(state, refused):
    strike(state, SALE)
    assert refused(state, URSA, Transport(OSERA, TROSKUM)) == "no_room"
    assert refused(state, URSA, Invade(TROSKUM, ARRECIFE, 2)) == "people_promised"


def fill(state):
    state.planets[TROSKUM].population = {URSA: 3}


def move_away(state):
    state.planets[TROSKUM].x = 20


def keep_busy(state):
    state.empires[TRIKK].orders = [Commerce(NIDO)] * 3


def ruin(state):
    state.empires[TRIKK].money = 0


@pytest.mark.parametrize(
    ("change", "offer", "code"),
    [
        (fill, SALE, "no_known_room"),
        (fill, PURCHASE, "no_room"),
        (move_away, SALE, "no_port_in_reach"),
        (move_away, PURCHASE, "no_known_port"),
        (keep_busy, SALE, "no_action_to_ship"),
        (ruin, SALE, "no_money_to_ship"),
    ],
)
def test_population_that_could_not_arrive_is_not_offered(state, refused, change, offer, code):
    change(state)
    resurvey(state)
    assert refused(state, TRIKK if offer is SALE else URSA, offer) == code


@pytest.mark.parametrize(
    ("change", "offer", "code"),
    [
        (fill, SALE, "no_room"),
        (move_away, PURCHASE, "no_port_in_reach"),
        (keep_busy, PURCHASE, "no_action_to_ship"),
        (ruin, PURCHASE, "no_money_to_ship"),
    ],
)
def test_population_that_could_not_arrive_is_not_accepted(state, refused, change, offer, code):
    """The sender cannot know of the obstacle, so its offer goes through."""
    sender = TRIKK if offer is SALE else URSA
    state.empires[URSA].reports.pop(NIDO), state.empires[URSA].reports.pop(CONFIN)
    change(state)
    play(state, sender, offer)
    assert refused(state, offer.receiver, Accept(sender, 1)) == code


def test_an_offer_to_buy_people_lapses_once_growth_has_filled_their_place(state):
    play(state, URSA, PURCHASE)
    resolve(state)
    next_turn(state)
    assert state.offers == []


SWAP = OfferTrade(URSA, Goods(advances=("lasers",)), Goods(advances=("sails",)))


def test_members_of_a_faction_see_and_swap_their_advances(state):
    state.empires[TRIKK].faction = state.empires[URSA].faction = 0
    state.empires[TRIKK].advances, state.empires[URSA].advances = [LASERS], [SAILS]
    assert (GAME.view(state, TRIKK).mates, GAME.view(state, THIRD).mates) == (((URSA, (SAILS,)),), ())
    strike(state, SWAP)
    resolve(state)
    assert (state.empires[TRIKK].advances, state.empires[URSA].advances) == ([LASERS, SAILS], [SAILS, LASERS])


@pytest.mark.parametrize(
    "move", [ShowAdvances(TRIKK, ("sails",)), OfferTrade(TRIKK, Goods(advances=("sails",)), Goods(99))]
)
def test_an_advance_can_be_asked_for_once_it_is_shown_or_offered(state, refused, move):
    state.empires[TRIKK].advances, state.empires[URSA].advances = [LASERS], [SAILS]
    assert refused(state, TRIKK, SWAP) == "unknown_advance"
    assert refused(state, URSA, ShowAdvances(TRIKK, ("lasers",))) == "no_such_advance"
    assert play(state, URSA, move).told(THIRD) == []
    strike(state, SWAP)
    assert refused(state, THIRD, OfferTrade(URSA, asks=Goods(advances=("sails",)))) == "unknown_advance"
