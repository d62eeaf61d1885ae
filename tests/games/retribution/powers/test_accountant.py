from astrolabio.games.retribution.events import Audited
from astrolabio.games.retribution.moves import Audit
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.state import RealVote
from tests.games.retribution.helpers import ACCOUNTANT, CAPTAIN, LUCKY, SEER, Voyage, day_two


def test_if_he_asks_he_gets_the_real_votes_after_the_lynching():
    v = day_two().play(ACCOUNTANT, Audit())
    v[SEER].vote = 6
    v.vote(LUCKY, [CAPTAIN, SEER]).dusk()
    assert v.told(ACCOUNTANT, Audited) == [
        Audited(ACCOUNTANT, (RealVote(CAPTAIN, LUCKY, 24), RealVote(SEER, LUCKY, 6)))
    ]
    assert not v.told(CAPTAIN, Audited)


def test_if_he_does_not_ask_or_is_lynched_he_gets_nothing():
    assert not day_two().dusk(LUCKY).told(ACCOUNTANT, Audited)
    assert not day_two().play(ACCOUNTANT, Audit()).dusk(ACCOUNTANT).told(ACCOUNTANT, Audited)


def test_two_lists_are_free_and_then_each_costs_a_quarter():
    v = Voyage()
    assert v.refusal(ACCOUNTANT, Audit()) == Why.DAY_ONLY
    assert [v.dawn().play(ACCOUNTANT, Audit()).dusk()[ACCOUNTANT].vote for _ in range(3)] == [12, 12, 9]
