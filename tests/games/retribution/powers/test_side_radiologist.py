import pytest

from astrolabio.games.retribution.events import SideSeen
from astrolabio.games.retribution.moves import Kill, Target
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Item
from tests.games.retribution.helpers import ALL, ASSASSIN, DESTROYER, LUCKY, SEER, TRAITOR, Voyage, night_one


@pytest.mark.parametrize(("subject", "alien"), [(DESTROYER, True), (LUCKY, False), (TRAITOR, False)])
def test_he_alone_hears_an_alignment_at_dawn(subject, alien):
    v = Voyage().play(SEER, Target(subject))
    assert not v.told(SEER, SideSeen)
    v.dawn()
    assert v.told(SEER, SideSeen) == [SideSeen(SEER, subject, alien)]
    assert [seat for seat in ALL if v.told(seat, SideSeen)] == [SEER]


def test_one_look_is_free_and_then_each_costs_half_a_vote_until_none_is_left():
    v = Voyage()
    assert [v.play(SEER, Target(LUCKY)).next_night()[SEER].vote for _ in range(3)] == [12, 6, 0]
    assert v.refusal(SEER, Target(LUCKY)) == Why.TOO_LITTLE_VOTE


def test_he_starts_with_an_alignment_scanner():
    assert Voyage()[SEER].items == (Item.SIDE_SCANNER,)


def test_killed_in_the_night_he_hears_nothing():
    v = night_one().play(SEER, Target(DESTROYER)).play(ASSASSIN, Kill(SEER)).dawn()
    assert not v.told(SEER, SideSeen)
