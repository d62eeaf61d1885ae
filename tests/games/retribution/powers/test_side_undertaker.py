import pytest

from astrolabio.games.retribution.events import SideSeen
from astrolabio.games.retribution.moves import Examine, Kill
from astrolabio.games.retribution.refusals import Why
from tests.games.retribution.helpers import (
    DESTROYER,
    LUCKY,
    SEER,
    SIDE_UNDERTAKER,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)


@pytest.mark.parametrize(("corpse", "alien"), [(DESTROYER, True), (TRAITOR, False), (LUCKY, False)])
def test_he_learns_a_corpses_alignment_at_once_if_he_chooses_to(corpse, alien):
    v = day_two().dusk(corpse)
    assert not v.told(SIDE_UNDERTAKER, SideSeen)
    v.play(SIDE_UNDERTAKER, Examine(corpse))
    assert v.told(SIDE_UNDERTAKER, SideSeen) == [SideSeen(SIDE_UNDERTAKER, corpse, alien)]
    assert v.refusal(SIDE_UNDERTAKER, Examine(corpse)) == Why.ALREADY_EXAMINED


def test_a_corpse_keeps_until_the_end_of_the_phase_after_the_death():
    v = night_one().play(DESTROYER, Kill(LUCKY)).dawn()
    assert Examine(LUCKY) in v.match.choices(SIDE_UNDERTAKER)
    assert v.dusk(SEER).refusal(SIDE_UNDERTAKER, Examine(LUCKY)) == Why.NO_FRESH_CORPSE
    assert Examine(SEER) in v.match.choices(SIDE_UNDERTAKER)
    assert v.dawn().refusal(SIDE_UNDERTAKER, Examine(SEER)) == Why.NO_FRESH_CORPSE


def test_two_corpses_are_free_and_then_each_costs_a_quarter():
    v = Voyage()
    votes = [
        v.dawn().dusk(seat).play(SIDE_UNDERTAKER, Examine(seat))[SIDE_UNDERTAKER].vote for seat in (2, 3, 4)
    ]
    assert votes == [12, 12, 9]
