import pytest

from astrolabio.games.retribution.events import DoorSwitched
from astrolabio.games.retribution.moves import SabotageEngine, VoteCourse, VoteDoor
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Door, Room
from tests.games.retribution.helpers import ALL, CAPTAIN, GAME, LUCKY, SEER, TECHNOPHOBE, Voyage, day_two
from tests.games.retribution.ours import Destination


@pytest.mark.parametrize(("engines", "parsecs"), [(5, 20), (4, 17), (3, 14), (2, 10), (1, 5)])
def test_the_ship_advances_by_the_engines_running_at_the_end_of_the_day(engines, parsecs):
    v = Voyage().dawn()
    v.board.engines = engines
    assert (v.dusk().board.parsecs, v.board.hull) == (parsecs, 20)


def test_with_no_engines_it_stays_and_loses_one_hull():
    v = Voyage().dawn()
    v.board.engines = 0
    assert (v.dusk().board.parsecs, v.board.hull) == (0, 19)


@pytest.mark.parametrize(("engines", "chance"), [(5, 95), (4, 70), (3, 30), (2, 10), (1, 1)])
def test_an_engine_may_fail_each_night_from_night_zero_with_the_room_locked(engines, chance):
    for roll, left in ((chance, engines - 1), (chance + 1, engines)):
        v = Voyage()
        v.board.engines = engines
        v.roll(breakdown=[roll])
        assert v.dawn().board.engines == left


@pytest.mark.parametrize(("roll", "left"), [(70, 3), (71, 4)])
def test_the_breakdown_is_read_from_the_engines_left_after_sabotage(roll, left):
    v = Voyage()
    v.board.engines, v.board.locked = 5, ()
    v.roll(breakdown=[roll], discovery=[100])
    assert v.play(TECHNOPHOBE, SabotageEngine(forced=True)).dawn().board.engines == left


def test_the_bridge_switches_one_door_and_sets_the_course_at_nightfall():
    v = day_two(bridge=[CAPTAIN, SEER, LUCKY])
    first, second, _ = v.board.offers
    v.play(CAPTAIN, VoteDoor(Door.NEITHER), VoteCourse(first))
    for seat in (SEER, LUCKY):
        v.play(seat, VoteDoor(Door.WEAPONS), VoteCourse(second))
    assert Room.WEAPONS in v.board.locked
    assert (v.dusk().board.locked, v.board.destination) == ((Room.ENGINES,), second)
    assert v.announced(DoorSwitched) == [DoorSwitched(Room.WEAPONS, locked=False)]
    v.dawn(bridge=[CAPTAIN]).play(CAPTAIN, VoteDoor(Door.WEAPONS)).dusk()
    assert v.board.locked == (Room.WEAPONS, Room.ENGINES)


@pytest.mark.parametrize(("rival", "winner"), [(CAPTAIN, 0), (SEER, 1)])
def test_a_tie_goes_to_the_captain_or_else_to_the_personnel_list(rival, winner):
    v = day_two(bridge=[rival, LUCKY])
    v.state.hidden.personnel = tuple(reversed(ALL))
    offers = v.board.offers
    v.play(rival, VoteCourse(offers[0])).play(LUCKY, VoteCourse(offers[1]))
    assert v.dusk().board.destination == offers[winner]


def test_the_engine_room_can_be_unlocked_from_day_three():
    v = day_two(bridge=[CAPTAIN])
    assert v.refusal(CAPTAIN, VoteDoor(Door.ENGINES)) == Why.ENGINES_STAY_LOCKED
    assert v.dusk().dawn(bridge=[CAPTAIN]).play(CAPTAIN, VoteDoor(Door.ENGINES)).dusk().board.locked == (
        Room.WEAPONS,
    )


def test_only_those_on_the_bridge_vote_and_only_for_what_is_on_offer():
    v = day_two(bridge=[CAPTAIN])
    unoffered = next(place for place in Destination if place not in v.board.offers)
    assert len(set(v.board.offers)) == 3
    assert v.refusal(CAPTAIN, VoteCourse(unoffered)) == Why.NOT_ON_OFFER
    assert v.refusal(SEER, VoteDoor(Door.WEAPONS)) == Why.NOT_IN_ROOM


def test_with_an_empty_bridge_no_door_moves_and_the_course_is_random():
    picks = set()
    for seed in range(12):
        v = day_two(seed=seed)
        offers = v.board.offers
        v.dusk()
        assert not v.announced(DoorSwitched)
        picks.add(offers.index(v.board.destination))
    assert picks == {0, 1, 2}


def test_the_votes_of_an_officer_who_is_lynched_stand():
    for seed in range(5):
        v = day_two(bridge=[SEER], seed=seed)
        course = v.board.offers[-1]
        v.play(SEER, VoteDoor(Door.WEAPONS), VoteCourse(course)).dusk(SEER)
        assert (v.dead, v.board.locked, v.board.destination) == ([SEER], (Room.ENGINES,), course)


def test_a_lynched_officer_keeps_his_place_in_a_tie():
    v = day_two(bridge=[SEER, LUCKY]).play(SEER, VoteDoor(Door.WEAPONS)).play(LUCKY, VoteDoor(Door.NEITHER))
    assert Room.WEAPONS not in v.dusk(SEER).board.locked


def test_the_bridge_still_sees_the_vote_of_an_officer_who_has_left_and_only_that_day():
    v = day_two(bridge=[CAPTAIN, SEER]).play(SEER, VoteDoor(Door.WEAPONS))
    v.match.resign(SEER)
    assert [(one.seat, one.door) for one in v.match.view(CAPTAIN).council] == [
        (CAPTAIN, None),
        (SEER, "weapons"),
    ]
    assert v.match.view(LUCKY).council == ()
    assert Room.WEAPONS not in v.dusk().board.locked
    assert Room.WEAPONS not in v.next_night().board.locked


def test_by_the_book_the_engine_room_can_be_unlocked_on_day_one():
    (preset,) = [preset for preset in GAME.presets if preset.id == "by_the_book"]
    v = Voyage(**preset.options).dawn(bridge=[CAPTAIN]).play(CAPTAIN, VoteDoor(Door.ENGINES))
    assert v.dusk().board.locked == (Room.WEAPONS,)
