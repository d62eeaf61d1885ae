from math import exp

import pytest

from astrolabio.bots.foresight import foresight_of
from astrolabio.engine import Sight
from astrolabio.games.retribution.bot.odds import chance_of_each, weigh_nests
from astrolabio.games.retribution.moves import Claim, Vote
from astrolabio.games.retribution.state import Finding, Lead
from astrolabio.games.retribution.terms import Assertion
from tests.games.retribution.helpers import (
    ALIENS,
    CAPTAIN,
    CHIEF,
    DESTROYER,
    GAME,
    LUCKY,
    SEER,
    SOLDIER,
    TECHNOPHOBE,
    day_two,
)


def chances(v, seat):
    return chance_of_each(weigh_nests(GAME.catalog, v.board, v[seat]), 20)


def sight(v, seat):
    return Sight(GAME, v.state, seat, 0, 0)


def test_with_no_evidence_everybody_else_is_as_likely_to_be_one_of_the_three_aliens():
    assert chances(day_two(), CAPTAIN) == pytest.approx([0, *[3 / 19] * 19])


def test_findings_and_the_resistances_names_are_certain():
    v = day_two()
    v[CAPTAIN].findings = (Finding(1, CHIEF, alien=False), Finding(1, SEER, alien=False))
    v[CAPTAIN].leads = (Lead((CHIEF, SEER, DESTROYER), certain=True),)
    assert chances(v, CAPTAIN)[DESTROYER] == pytest.approx(1)


def knowing_two_aliens(v):
    v[CAPTAIN].findings = (Finding(1, DESTROYER, alien=True), Finding(1, TECHNOPHOBE, alien=True))
    return chances(v, CAPTAIN)


def test_whoever_votes_for_a_known_alien_is_less_likely_to_be_another():
    found = knowing_two_aliens(day_two().vote(DESTROYER, [LUCKY]))
    assert found[LUCKY] / found[SOLDIER] == pytest.approx(exp(-2.5))


def test_a_vote_for_an_alien_who_is_lost_anyway_clears_nobody():
    v = day_two()
    crowd = [seat for seat in v.board.living if seat not in (LUCKY, SOLDIER, DESTROYER)][:10]
    found = knowing_two_aliens(v.vote(DESTROYER, [*crowd, LUCKY]))
    assert found[LUCKY] == pytest.approx(found[SOLDIER])


def test_the_crew_moves_its_vote_to_whom_the_talk_points_at_and_then_rests():
    v, foresight = day_two().vote(SOLDIER, [CAPTAIN]), foresight_of(GAME)
    for speaker in (CHIEF, SEER):
        v.play(speaker, Claim(Assertion.ALIEN, LUCKY))
    while move := foresight.reaction(sight(v, CAPTAIN)):
        v.play(CAPTAIN, move)
    assert v.board.votes[CAPTAIN] == LUCKY


def test_an_alien_vouches_for_a_comrade_before_voting():
    v, foresight, said = day_two(), foresight_of(GAME), []
    while not isinstance(move := foresight.usual(sight(v, DESTROYER)), Vote):
        v.play(DESTROYER, move)
        said.append(move)
    vouched = [move.subject for move in said if isinstance(move, Claim) and move.assertion is Assertion.HUMAN]
    assert len(vouched) == 1
    assert vouched[0] in ALIENS
