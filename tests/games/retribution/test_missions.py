import pytest

from astrolabio.games.retribution.events import (
    Acted,
    Foretold,
    IncidentBegan,
    MissionEnded,
    MissionRolled,
    NamesHeard,
    PlanChosen,
    PrizeLost,
    RoleSeen,
    SideSeen,
    Source,
)
from astrolabio.games.retribution.moves import TakeStance, VotePlan
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.state import Forecast
from astrolabio.games.retribution.terms import Cause, Item, Power
from astrolabio.widgets import Page, screen_of
from tests.games.retribution.helpers import (
    ALIENS,
    ALL,
    CAPTAIN,
    CHIEF,
    DESTROYER,
    GAME,
    LUCKY,
    SEER,
    TRAITOR,
    day_two,
)
from tests.games.retribution.ours import Destination, Plan, Stance

TEAM = (CAPTAIN, CHIEF, LUCKY)


def away(mission, plan=None, roll=1, team=TEAM, pieces=0):
    v = day_two(mission=mission, hangar=team)
    v.roll(mission=[roll])
    for seat in team:
        v[seat].pieces = pieces
    return v.play(team[0], VotePlan(plan)) if plan else v


def succeeded(v):
    return v.dusk().announced(MissionEnded)[-1].success


@pytest.mark.parametrize(
    ("mission", "base"),
    [
        (Destination.JUNKYARD, 50),
        (Destination.ASTRONOMER, 50),
        (Destination.AID, 50),
        (Destination.VATS, 40),
        (Destination.RESISTANCE, 25),
        (Destination.MERCENARIES, 10),
    ],
)
def test_a_mission_succeeds_on_its_base_plus_fifteen_a_worker_so_any_can_fail(mission, base):
    assert succeeded(away(mission, roll=base + 45, pieces=1))
    assert not succeeded(away(mission, roll=base + 46, pieces=1))


@pytest.mark.parametrize(("roll", "success"), [(50, True), (51, False)])
def test_a_saboteur_takes_thirty_off_and_not_even_the_team_is_told(roll, success):
    v = away(Destination.ASTRONOMER, roll=roll).play(LUCKY, TakeStance(Stance.SABOTAGE))
    assert succeeded(v) is success
    assert not v.told(CAPTAIN, Acted | MissionRolled)


def test_only_the_team_votes_and_only_the_team_learns_the_details():
    v = away(Destination.JUNKYARD)
    assert v.refusal(SEER, VotePlan(Plan.DEEP)) == Why.NOT_AWAY
    assert v.refusal(CHIEF, VotePlan(Plan.HULL)) == Why.NOT_ON_OFFER
    v.dusk()
    assert tuple(seat for seat in ALL if v.told(seat, PlanChosen)) == TEAM


def test_the_plan_goes_by_majority_and_then_by_the_list():
    v = away(Destination.JUNKYARD, Plan.SHALLOW).play(LUCKY, VotePlan(Plan.DEEP))
    v.state.hidden.personnel = tuple(reversed(ALL))
    assert v.dusk().told(CHIEF, PlanChosen)[0].plan == Plan.DEEP
    v = (
        away(Destination.JUNKYARD, Plan.SHALLOW)
        .play(LUCKY, VotePlan(Plan.DEEP))
        .play(CHIEF, VotePlan(Plan.DEEP))
    )
    assert v.dusk().told(CHIEF, PlanChosen)[0].plan == Plan.DEEP


def test_with_an_empty_hangar_there_is_no_mission():
    v = day_two(mission=Destination.MERCENARIES).dusk()
    assert (v.announced(MissionEnded), v.board.hull) == ([], 20)


@pytest.mark.parametrize(
    ("plan", "chance", "pieces"), [(Plan.SHALLOW, 95, 2), (Plan.DEEP, 80, 4), (Plan.DEEPEST, 65, 6)]
)
def test_the_junkyard_pays_and_risks_more_with_depth(plan, chance, pieces):
    assert [away(Destination.JUNKYARD, plan, chance).dusk()[seat].pieces for seat in TEAM] == [pieces] * 3
    assert away(Destination.JUNKYARD, plan, chance + 1).dusk()[CHIEF].pieces == 0


def test_the_astronomer_gives_five_parsecs():
    assert away(Destination.ASTRONOMER, Plan.SHORTCUT).dusk().board.parsecs == 25


def test_the_astronomer_foretells_the_next_two_events():
    v = away(Destination.ASTRONOMER, Plan.FORECAST)
    v.state.hidden.calendar, v.board.distance = (), 1000
    [foretold] = v.dusk().told(LUCKY, Foretold)
    while len(v.announced(IncidentBegan)) < 2:
        v.next_night()
    assert [Forecast(began.day, began.kind) for began in v.announced(IncidentBegan)] == list(
        foretold.forecasts
    )


@pytest.mark.parametrize(
    ("plan", "roll", "hull", "engines"),
    [(Plan.ENGINE, 1, 15, 3), (Plan.HULL, 1, 17, 2), (Plan.HULL, 100, 15, 2)],
)
def test_aid_costs_three_pieces_whether_or_not_it_works(plan, roll, hull, engines):
    v = away(Destination.AID, plan, roll, pieces=2)
    v.board.hull = 15
    v.dusk()
    assert (v.board.hull, v.board.engines, [v[seat].pieces for seat in TEAM]) == (hull, engines, [1, 1, 1])


def test_a_team_that_cannot_pay_gets_no_aid_and_keeps_its_pieces():
    v = away(Destination.AID, team=(CHIEF,), pieces=2)
    assert (succeeded(v), v[CHIEF].pieces) == (False, 2)


def test_the_vats_tell_the_role_and_alignment_of_the_chosen_corpse():
    v = day_two().dusk(DESTROYER).dawn().dusk(SEER).dawn(mission=Destination.VATS, hangar=TEAM)
    v.roll(mission=[1])
    assert v.refusal(CHIEF, VotePlan(Plan.BRAIN, LUCKY)) == Why.NOT_ON_OFFER
    v.play(CHIEF, VotePlan(Plan.BRAIN, DESTROYER)).dusk()
    assert v.told(LUCKY, RoleSeen | SideSeen) == [
        RoleSeen(LUCKY, DESTROYER, Power.MECHANIC),
        SideSeen(LUCKY, DESTROYER, alien=True),
    ]


def test_failing_at_the_vats_costs_each_a_quarter():
    v = away(Destination.VATS, roll=100).dusk()
    assert [v[seat].vote for seat in TEAM] == [21, 9, 9]


def test_the_resistance_gives_one_scanner_to_the_first_with_room():
    v = away(Destination.RESISTANCE, Plan.SCANNER)
    v[CAPTAIN].items = (Item.TOOL, Item.TOOL)
    assert (v.dusk()[CHIEF].items, v[LUCKY].items) == ((Item.SIDE_SCANNER,), ())


@pytest.mark.parametrize("seed", range(5))
def test_the_resistance_gives_three_names_with_an_alien_among_them(seed):
    v = day_two(mission=Destination.RESISTANCE, hangar=TEAM, seed=seed).play(CHIEF, VotePlan(Plan.NAMES))
    v.roll(mission=[1])
    [heard] = v.dusk().told(LUCKY, NamesHeard)
    assert len(set(heard.seats)) == 3
    assert set(heard.seats) & set(ALIENS)


def test_failing_with_the_resistance_costs_items_but_not_cards():
    v = away(Destination.RESISTANCE, roll=100, team=(SEER,)).dusk()
    assert (v[SEER].items, v[SEER].cards) == ((), 1)


@pytest.mark.parametrize(
    ("mission", "member", "roll", "unlocked"),
    [
        (Destination.VATS, DESTROYER, 100, True),
        (Destination.RESISTANCE, DESTROYER, 100, True),
        (Destination.VATS, DESTROYER, 1, False),
        (Destination.VATS, TRAITOR, 100, False),
        (Destination.JUNKYARD, DESTROYER, 100, False),
    ],
)
def test_two_missions_unlock_the_list_by_failing_with_an_alien_on_the_team(mission, member, roll, unlocked):
    assert away(mission, roll=roll, team=(member,)).dusk().state.team.list_unlocked is unlocked


@pytest.mark.parametrize(("before", "after"), [(10, 14), (18, 20)])
def test_the_mercenaries_mend_four_hull_up_to_what_it_was(before, after):
    v = away(Destination.MERCENARIES, Plan.HULL)
    v.board.hull = before
    assert v.dusk().board.hull == after


def test_the_mercenaries_give_a_blaster_each():
    v = away(Destination.MERCENARIES, Plan.BLASTERS).dusk()
    assert [v[seat].items for seat in TEAM] == [(Item.BLASTER,)] * 3


def test_failing_with_the_mercenaries_costs_two_hull_and_a_life():
    v = away(Destination.MERCENARIES, roll=100).dusk()
    [death] = v.board.deaths
    assert (v.board.hull, death.cause, death.seat in TEAM) == (18, Cause.INCIDENT, True)


@pytest.mark.parametrize(
    ("mission", "plan", "item"),
    [
        (Destination.MERCENARIES, Plan.BLASTERS, Item.BLASTER),
        (Destination.RESISTANCE, Plan.SCANNER, Item.SIDE_SCANNER),
    ],
)
def test_a_prize_that_does_not_fit_is_lost_with_a_warning_before_and_word_after(mission, plan, item):
    def warned():
        return "Your hands are full" in screen_of(GAME).board(
            Page.of_match(v.match, LUCKY, "en", "tab=today")
        )

    v = day_two(mission=mission, hangar=[LUCKY]).play(LUCKY, VotePlan(plan))
    assert not warned()
    v[LUCKY].items = (Item.TOOL, Item.TOOL)
    assert warned()
    v.roll(mission=[1])
    assert v.dusk().told(LUCKY, PrizeLost) == [PrizeLost(LUCKY, item, Source.MISSION)]
    assert (v[LUCKY].items, v.announced(PrizeLost)) == ((Item.TOOL, Item.TOOL), [])
