import pytest

from astrolabio.engine import Refusal
from astrolabio.games.retribution.corrections import (
    AddItem,
    DeclareDead,
    RemoveItem,
    SetDistance,
    SetEngines,
    SetHull,
    SetNextIncident,
    SetPieces,
    SetVote,
)
from astrolabio.games.retribution.events import Died, IncidentBegan
from astrolabio.games.retribution.moves import DamageHull, Kill, NameSuccessor, Reorder, Target
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Cause, Item
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    ASSASSIN,
    CAPTAIN,
    CHIEF,
    DESTROYER,
    GAME,
    LUCKY,
    SEER,
    Voyage,
    night_one,
)
from tests.games.retribution.ours import IncidentKind


def corrected(v, correction):
    v.match.correct(correction)
    return v


def refused(v, correction):
    with pytest.raises(Refusal) as refusal:
        v.match.correct(correction)
    return refusal.value.code


def test_resigning_is_leaving_the_ship_at_once_even_on_night_zero():
    v = Voyage().play(CAPTAIN, NameSuccessor(LUCKY))
    v.match.resign(CAPTAIN)
    assert v.announced(Died) == [Died(CAPTAIN, Cause.LEFT, 0, night=True)]
    assert (GAME.is_out(v.state, CAPTAIN), v[LUCKY].cards) == (True, 1)
    with pytest.raises(Refusal):
        v.match.resign(CAPTAIN)


def test_orders_by_and_on_somebody_who_left_do_not_run():
    v = night_one().play(DESTROYER, Kill(LUCKY), DamageHull()).play(SEER, Target(DESTROYER))
    v.play(CHIEF, Reorder(tuple(reversed(ALL)))).match.resign(DESTROYER)
    v.dawn()
    assert (v.dead, v.board.hull, v[SEER].uses) == ([DESTROYER], 20, 0)
    assert v.state.hidden.personnel == v.board.living[::-1]


def test_a_victim_of_night_zero_who_resigns_does_not_die_twice():
    v = Voyage().play(DESTROYER, Kill(LUCKY)).dawn()
    v.match.resign(LUCKY)
    assert v.dusk().dead == [LUCKY]


def test_the_last_aliens_resignation_ends_the_game():
    v = Voyage()
    for alien in ALIENS:
        v.match.resign(alien)
    assert v.ending == "elimination"


def test_the_master_sets_pieces_items_and_votes_and_only_that_player_is_told():
    v = Voyage()
    for correction in (
        SetPieces(SEER, 9),
        SetPieces(SEER, 4),
        AddItem(SEER, Item.TOOL),
        RemoveItem(SEER, Item.SIDE_SCANNER),
        SetVote(SEER, 4),
    ):
        corrected(v, correction)
    assert (v[SEER].pieces, v[SEER].items, v[SEER].vote) == (4, (Item.TOOL,), 4)
    assert (len(v.match.events(SEER)), len(v.match.events(LUCKY))) == (5, 0)


@pytest.mark.parametrize(
    ("correction", "why"),
    [
        (AddItem(ASSASSIN, Item.TOOL), Why.THEIR_HANDS_ARE_FULL),
        (RemoveItem(LUCKY, Item.TOOL), Why.THEY_LACK_IT),
        (SetVote(SEER, 13), Why.ABOVE_THE_MOST),
        (SetHull(21), Why.ABOVE_THE_MOST),
        (SetDistance(101), Why.ABOVE_THE_MOST),
        (SetPieces(20, 1), Why.NOT_LIVING),
        (DeclareDead(-1, Cause.SHOT), Why.NOT_LIVING),
    ],
)
def test_an_impossible_correction_is_refused(correction, why):
    assert refused(Voyage(), correction) == why


@pytest.mark.parametrize(
    ("correction", "ending"),
    [
        (SetHull(0), "wreck"),
        (SetDistance(0), "arrival"),
        (SetVote(SEER, 0), "control"),
        (DeclareDead(DESTROYER, Cause.SHOT), "elimination"),
        (SetEngines(5), None),
    ],
)
def test_a_correction_can_end_the_game(correction, ending):
    assert corrected(night_one().leave_only(DESTROYER, SEER), correction).ending == ending


@pytest.mark.parametrize("kind", [*IncidentKind, None])
def test_the_master_sets_tomorrows_event(kind):
    v = corrected(corrected(Voyage(), SetNextIncident(IncidentKind.DANGER)), SetNextIncident(kind)).dawn()
    assert [began.kind for began in v.dusk().dawn().announced(IncidentBegan)] == ([kind] if kind else [])
