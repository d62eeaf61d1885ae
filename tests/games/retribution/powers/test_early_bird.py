from astrolabio.games.retribution.moves import Target
from astrolabio.games.retribution.terms import Room
from tests.games.retribution.helpers import EARLY_BIRD, STOWAWAY, Voyage


def test_he_gets_in_ahead_of_the_personnel_list_even_if_blocked():
    v = Voyage().play(STOWAWAY, Target(EARLY_BIRD)).dawn(hangar=[0, 1, 2, EARLY_BIRD])
    assert v.state.occupants(Room.HANGAR) == (0, 1, EARLY_BIRD)


def test_being_first_does_not_open_the_bridge():
    assert Voyage().dawn(bridge=[EARLY_BIRD])[EARLY_BIRD].room is Room.LOUNGE
