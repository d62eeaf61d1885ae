import pytest

from astrolabio.games.retribution.events import Bounced, Gathered, ItemGained
from astrolabio.games.retribution.moves import Go
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Room
from tests.games.retribution.helpers import (
    ALL,
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    LUCKY,
    SEER,
    TINKERER,
    Voyage,
    day_two,
)


@pytest.mark.parametrize(
    ("room", "capacity"),
    [("bridge", 5), ("stores", 4), ("sickbay", 4), ("weapons", 3), ("hangar", 3), ("engines", 4)],
)
def test_a_room_fills_by_the_personnel_list_not_by_who_ordered_first(room, capacity):
    v = day_two(locked=(), **{room: [5, 4, 3, 2, 1, 0]})
    assert v.state.occupants(Room(room)) == tuple(range(capacity))
    assert v[5].room is Room.LOUNGE
    assert v.told(5, Bounced) == [Bounced(5, room, full=True)]


def test_nobody_is_in_a_room_on_night_zero_and_no_order_means_the_lounge():
    v = Voyage()
    assert v.match.view(SEER).companions == ()
    assert v.dawn().match.view(SEER).companions == tuple(ALL)


def test_at_night_one_is_still_in_the_days_room_and_sees_only_those_there():
    v = Voyage().dawn(stores=[SEER, LUCKY]).dusk().play(SEER, Go(Room.HANGAR))
    assert v.match.view(SEER).companions == (SEER, LUCKY)
    assert v.told(SEER, Gathered) == [Gathered(Room.STORES, (SEER, LUCKY))]


@pytest.mark.parametrize("room", [Room.WEAPONS, Room.ENGINES])
def test_two_rooms_start_locked(room):
    assert Voyage().refusal(SEER, Go(room)) == Why.ROOM_LOCKED


def test_the_bridge_opens_only_if_one_of_the_five_who_enter_has_a_card():
    v = Voyage()
    v[SEER].cards, v[LUCKY].cards = 0, 1
    v.dawn(bridge=[3, 4, 5, 6, 7, LUCKY])
    assert v.state.occupants(Room.BRIDGE) == ()
    assert v.told(3, Bounced) == [Bounced(3, Room.BRIDGE, full=False)]
    assert v.dusk().dawn(bridge=[3, LUCKY]).state.occupants(Room.BRIDGE) == (3, LUCKY)


def test_the_lounge_gives_a_piece_to_the_upper_half_rounded_up():
    v = Voyage().dawn(hangar=[0, 1, TINKERER])
    assert [seat for seat in ALL if v[seat].pieces == 1] == [2, 3, 4, 6, 7, 8, 9, 10, 11]


@pytest.mark.parametrize("shares", [[4], [4, 3], [4, 3, 2], [4, 3, 2, 1]])
def test_the_stores_hand_out_the_largest_shares(shares):
    seats = range(len(shares))
    v = Voyage().dawn(stores=seats)
    assert sorted((v[seat].pieces for seat in seats), reverse=True) == shares


def test_the_stores_shares_go_at_random():
    assert {Voyage(seed=seed).dawn(stores=[0, 1])[0].pieces for seed in range(10)} == {3, 4}


def medkits(v):
    return [gain.seat for gain in v.told("master", ItemGained)]


@pytest.mark.parametrize(("rolls", "count"), [([80], 1), ([81, 81, 80], 1), ([81], 0)])
def test_the_sickbay_gives_at_most_one_medkit_at_eighty_percent_each(rolls, count):
    v = Voyage()
    v.roll(medkit=rolls)
    assert len(medkits(v.dawn(sickbay=[0, 1, 4]))) == count


@pytest.mark.parametrize("visitors", [[], [CAPTAIN]])
def test_after_a_day_without_a_medkit_even_an_empty_one_it_is_certain_once(visitors):
    v = Voyage()
    v.roll(medkit=[100])
    v.dawn(sickbay=visitors).dusk().dawn(sickbay=[CHIEF]).dusk().dawn(sickbay=[LUCKY])
    assert medkits(v) == [CHIEF]


@pytest.mark.parametrize("seed", range(4))
def test_the_sickbay_skips_full_hands(seed):
    assert medkits(day_two(seed=seed, sickbay=[ASSASSIN, LUCKY])) == [LUCKY]
