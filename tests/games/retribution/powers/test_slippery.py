import pytest

from astrolabio.games.retribution.events import MissionEnded, Slept, Walked
from astrolabio.games.retribution.moves import Slip, TakeStance, VoteDoor
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.terms import Door, Room
from tests.games.retribution.helpers import CAPTAIN, LUCKY, SEER, SLIPPERY, Voyage, day_two
from tests.games.retribution.ours import Destination, IncidentKind, Stance


def test_he_changes_rooms_once_a_day_and_finds_no_dawn_reward():
    v = day_two(hangar=[SLIPPERY, SEER], stores=[LUCKY]).play(SLIPPERY, Slip(Room.STORES))
    assert (v[SLIPPERY].room, v[SLIPPERY].pieces) == (Room.STORES, 0)
    assert v.told(SEER, Walked) == [Walked(SLIPPERY, Room.HANGAR, entering=False)]
    assert v.told(LUCKY, Walked) == [Walked(SLIPPERY, Room.STORES, entering=True)]
    assert not v.told(CAPTAIN, Walked)
    assert v.refusal(SLIPPERY, Slip(Room.SICKBAY)) == Why.ALREADY_SLIPPED


def test_one_change_is_free_and_then_each_costs_a_quarter():
    v = Voyage()
    assert [v.dawn().play(SLIPPERY, Slip(Room.STORES)).dusk()[SLIPPERY].vote for _ in range(3)] == [12, 9, 6]


def test_he_cannot_move_after_half_the_day_or_into_a_locked_room():
    v = day_two()
    assert v.refusal(SLIPPERY, Slip(Room.ENGINES)) == Why.ROOM_LOCKED
    v.match.expire()
    assert v.refusal(SLIPPERY, Slip(Room.STORES)) == Why.TOO_LATE


def test_a_bounce_ends_in_the_lounge_and_counts_as_his_use():
    v = day_two(hangar=[0, 1, 2], stores=[SLIPPERY]).play(SLIPPERY, Slip(Room.HANGAR))
    assert (v[SLIPPERY].room, v[SLIPPERY].uses) == (Room.LOUNGE, 1)
    assert Walked(SLIPPERY, Room.LOUNGE, entering=True) in v.told(LUCKY, Walked)
    assert v.refusal(SLIPPERY, Slip(Room.SICKBAY)) == Why.ALREADY_SLIPPED


@pytest.mark.parametrize(
    ("manned", "cards", "room"), [([], 0, "lounge"), ([CAPTAIN], 0, "bridge"), ([], 1, "bridge")]
)
def test_the_bridge_must_be_open_or_he_must_hold_a_card(manned, cards, room):
    v = day_two(bridge=manned)
    v[SLIPPERY].cards = cards
    assert v.play(SLIPPERY, Slip(Room.BRIDGE))[SLIPPERY].room == room


def test_leaving_the_bridge_takes_his_votes_there_with_him():
    v = day_two(bridge=[CAPTAIN, SLIPPERY]).play(SLIPPERY, VoteDoor(Door.WEAPONS), Slip(Room.STORES))
    assert Room.WEAPONS in v.dusk().board.locked


def test_joining_the_away_team_takes_him_out_of_the_event():
    v = day_two(IncidentKind.HYPERSLEEP, Destination.JUNKYARD)
    v.play(SLIPPERY, TakeStance(Stance.SLEEP), Slip(Room.HANGAR)).dusk()
    assert v.announced(Slept) == [Slept(())]
    assert v.announced(MissionEnded)
