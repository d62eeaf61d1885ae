import pytest

from astrolabio.games.retribution.events import (
    NobodyLynched,
    Tally,
    TieBroken,
    VoteClosed,
    VoteMissed,
    VotesStand,
)
from astrolabio.games.retribution.moves import Aim, Kill, OrderKind, Vote, Withdraw
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.state import Ballot
from tests.games.retribution.helpers import (
    ALL,
    CAPTAIN,
    CHIEF,
    COLLECTOR,
    DESTROYER,
    DISMANTLER,
    LUCKY,
    PROTECTOR,
    SEER,
    SOLDIER,
    Voyage,
    day_two,
)


def close(v):
    """Lets the day run out with nobody abstaining."""
    while not v.board.night and not v.ending:
        v.match.expire()
    return v


def test_the_highest_real_total_is_lynched_while_the_count_shows_heads():
    v = day_two()
    v[SEER].vote = v[PROTECTOR].vote = 3
    v.vote(LUCKY, [SEER, PROTECTOR]).vote(DISMANTLER, [SOLDIER]).dusk()
    assert v.dead == [DISMANTLER]
    assert v.announced(VoteClosed)[-1].count == (
        Tally(LUCKY, (SEER, PROTECTOR)),
        Tally(DISMANTLER, (SOLDIER,)),
    )


@pytest.mark.parametrize(("personnel", "lynched"), [(tuple(ALL), LUCKY), (tuple(reversed(ALL)), COLLECTOR)])
def test_three_thirds_tie_with_one_and_the_higher_on_the_list_dies(personnel, lynched):
    v = day_two()
    v.state.hidden.personnel = personnel
    v[2].vote = v[3].vote = v[4].vote = 4
    assert v.vote(LUCKY, [2, 3, 4]).vote(COLLECTOR, [5]).dusk().dead == [lynched]


def test_only_somebody_who_received_a_vote_is_lynched_even_one_worth_nothing():
    v = day_two()
    v[SEER].vote = 0
    assert v.vote(LUCKY, [SEER]).dusk().dead == [LUCKY]


def test_not_voting_is_a_vote_for_oneself():
    v = close(day_two())
    assert v.dead == [CAPTAIN]
    assert v.announced(VoteMissed) == [VoteMissed(tuple(ALL))]


def test_a_withdrawn_vote_is_no_vote():
    v = day_two().vote(LUCKY).play(SEER, Withdraw(OrderKind.VOTE))
    assert close(v).board.warned == (SEER,)


def test_the_second_day_without_a_vote_running_or_not_removes_the_player_after_the_lynching():
    def all_but_the_seer(v, target):
        return close(v.vote(target, [seat for seat in v.board.living if seat != SEER]))

    v = all_but_the_seer(day_two(), LUCKY).dawn().dusk(COLLECTOR).dawn()
    assert SEER in v.board.living
    all_but_the_seer(v, DISMANTLER)
    assert [(d.seat, d.cause) for d in v.board.deaths[-2:]] == [(DISMANTLER, "lynching"), (SEER, "left")]


@pytest.mark.parametrize("how", ["resigns", "falls", "is shot"])
def test_votes_for_somebody_who_is_gone_stand_and_nobody_is_lynched(how):
    v = Voyage()
    if how != "resigns":
        v.play(SOLDIER, Aim(0, LUCKY)).play(DESTROYER, Kill(LUCKY if how == "falls" else SOLDIER))
    v.dawn().vote(LUCKY)
    if how == "resigns":
        v.match.resign(LUCKY)
    close(v)
    assert set(v.dead) - {SOLDIER} == {LUCKY}
    assert (v.board.verdicts[0].lynched, v.board.verdicts[0].votes[LUCKY], v.board.warned) == (None, None, ())
    assert v.announced(VotesStand) == [VotesStand(LUCKY, v.board.living)]
    assert (v.announced(VoteMissed), v.announced(NobodyLynched)) == ([], [NobodyLynched(LUCKY)])


def test_a_vote_for_the_dead_can_be_changed_and_a_tie_with_them_hangs_the_living():
    v = day_two().leave_only(CHIEF, SEER, PROTECTOR, LUCKY, DESTROYER).vote(CHIEF)
    v.match.resign(CHIEF)
    close(v.vote(LUCKY, [SEER, DESTROYER]))
    assert v.dead == [CHIEF, LUCKY]
    assert v.told("master", TieBroken) == [TieBroken((CHIEF, LUCKY), LUCKY)]


def test_the_dead_neither_vote_nor_are_voted_for_and_nobody_votes_at_night():
    v = day_two().dusk(LUCKY)
    assert v.refusal(SEER, Vote(CHIEF)) == Why.DAY_ONLY
    v.dawn()
    assert v.refusal(LUCKY, Vote(SEER)) == "not_your_turn"
    assert {v.refusal(SEER, Vote(target)) for target in (LUCKY, -1, 20)} == {Why.NOT_LIVING}


def test_each_day_keeps_its_history():
    v = day_two().play(SEER, Vote(CHIEF), Withdraw(OrderKind.VOTE), Vote(LUCKY), Vote(LUCKY)).dusk()
    verdict = v.match.view().board.verdicts[-1]
    assert verdict.ballots == (Ballot(SEER, CHIEF), Ballot(SEER, None), Ballot(SEER, LUCKY))
    assert (verdict.day, verdict.lynched) == (2, LUCKY)
