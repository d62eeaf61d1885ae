import pytest

from astrolabio.games.retribution.moves import Kill, Reorder, Target
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Room
from tests.games.retribution.helpers import (
    ALL,
    ASSASSIN,
    CHIEF,
    LUCKY,
    PROTECTOR,
    SEER,
    SOLDIER,
    STOWAWAY,
    Voyage,
    day_two,
    night_one,
)

BACKWARDS = tuple(reversed(ALL))


def test_only_he_sees_the_list():
    v = Voyage()
    assert [seat for seat in ALL if v.match.view(seat).personnel] == [CHIEF]


def test_the_nightly_change_is_free_and_decides_who_gets_in_at_dawn():
    v = Voyage().play(CHIEF, Reorder(BACKWARDS))
    assert v.match.view(CHIEF).personnel == tuple(ALL)
    v.dawn(hangar=[2, 3, 4, 5])
    assert v.state.occupants(Room.HANGAR) == (3, 4, 5)
    assert v[CHIEF].vote == 12


def test_a_change_at_once_costs_a_quarter_each_time():
    v = day_two().play(CHIEF, Reorder(BACKWARDS, now=True))
    assert (v.match.view(CHIEF).personnel, v[CHIEF].vote) == (BACKWARDS, 9)
    assert v.play(CHIEF, Reorder(tuple(ALL), now=True))[CHIEF].vote == 6
    assert v.refusal(CHIEF, Reorder(BACKWARDS)) == Why.NIGHT_ONLY


@pytest.mark.parametrize("order", [(), BACKWARDS[1:], (*BACKWARDS, 0), (*BACKWARDS[1:], 99)])
def test_a_list_names_each_of_the_living_once(order):
    assert Voyage().refusal(CHIEF, Reorder(order)) == Why.BAD_PERSONNEL


def test_the_stowaway_comes_before_him():
    v = Voyage().play(CHIEF, Reorder(BACKWARDS)).play(STOWAWAY, Target(CHIEF)).dawn()
    assert v.state.hidden.personnel == tuple(ALL)


def test_the_list_outlives_him():
    v = night_one().play(CHIEF, Reorder(BACKWARDS)).play(ASSASSIN, Kill(CHIEF)).dawn()
    assert not v.match.view(CHIEF).personnel
    assert v.vote(SEER, [PROTECTOR]).vote(LUCKY, [SOLDIER]).dusk().dead == [CHIEF, LUCKY]
