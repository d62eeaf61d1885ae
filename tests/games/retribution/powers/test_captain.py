from collections import Counter

import pytest

from astrolabio.engine import Dice
from astrolabio.games.retribution.moves import Kill, Target
from astrolabio.games.retribution.rules.powers.captain import draw_aliens
from tests.games.retribution.helpers import (
    CAPTAIN,
    CHIEF,
    LUCKY,
    MECHANIC,
    MEDIC,
    STOWAWAY,
    TINKERER,
    day_two,
    night_one,
)


def test_his_vote_outweighs_any_one_other():
    v = day_two().vote(LUCKY, [CAPTAIN]).vote(CHIEF, [TINKERER]).dusk()
    assert v.dead == [LUCKY]


def test_a_block_does_not_touch_the_double_vote():
    v = night_one().play(STOWAWAY, Target(CAPTAIN)).dawn()
    assert v.vote(LUCKY, [CAPTAIN]).vote(CHIEF, [TINKERER]).dusk().dead == [LUCKY]


def test_costs_come_off_his_two_votes():
    v = night_one(aliens=(CAPTAIN, MEDIC, MECHANIC))
    v.state.team.free_kill = False
    assert v.play(CAPTAIN, Kill(LUCKY)).dawn()[CAPTAIN].vote == 18


def test_he_is_half_as_likely_to_be_an_alien():
    draw = Dice(1).draw("aliens")
    times = Counter(seat for _ in range(11_100) for seat in draw_aliens(draw, list(range(1, 19)), [0], 3))
    # 3 Aliens over 18.5 shares: 1,800 times for each of the others, and 900 for him.
    assert times[0] == pytest.approx(900, abs=90)
    assert all(times[seat] == pytest.approx(1800, abs=150) for seat in range(1, 19))
