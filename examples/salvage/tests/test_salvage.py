import pytest

from astrolabio import Match
from astrolabio.conformance import CHECKS, Trial


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("check", CHECKS)
def test_conformance(check, players):
    check(Trial("salvage", players))


def test_the_strongest_crew_that_nobody_matched_takes_the_wreck():
    match = Match.new("salvage", players=4, seed=1)
    worth = match.view().wreck
    for seat, crew in enumerate([6, 6, 2, 1]):
        match.play(seat, {"type": "send", "crew": crew})
    assert [captain.loot for captain in match.view().captains] == [0, 0, worth, 0]
