"""R26: what the rulebook leaves to the máster."""

from collections import Counter

import pytest

from astrolabio import Match, Refusal
from astrolabio.engine.codec import plain
from astrolabio.games.retribution.corrections import (
    MoveCard,
    Nature,
    Part,
    Recast,
    SetListNight,
    SetNextMission,
    SetRoom,
)
from astrolabio.games.retribution.events import CardLost, LockedOut
from astrolabio.games.retribution.moves import Go, Kill, VoteCourse
from astrolabio.games.retribution.refusals import Why
from astrolabio.games.retribution.rules.aliens import role_list
from astrolabio.games.retribution.rules.scene import Scene
from astrolabio.games.retribution.terms import Gene, Room
from tests.games.retribution.helpers import CAPTAIN, GAME, LUCKY, Voyage, day_two, night_one
from tests.games.retribution.ours import Destination


def refused(match, correction):
    with pytest.raises(Refusal) as refusal:
        match.correct(correction)
    return refusal.value.code


def recast(*parts, seed=0, players=20):
    match = Match.new(GAME, players, seed)
    match.correct(Recast(parts))
    return match


@pytest.mark.parametrize("seed", range(25))
def test_she_chooses_roles_aliens_and_cards_and_the_dice_do_the_rest(seed):
    parts = (
        Part(0, "medic", Nature.TECHNOPHOBE),
        Part(1, nature=Nature.ALIEN),
        Part(2, "captain", Nature.HUMAN),
        Part(3, card=True),
    )
    state = recast(*parts, seed=seed).state
    players = state.players
    assert (players[0].role, players[0].strain, players[2].role) == ("medic", Gene.TECHNOPHOBE, "captain")
    assert players[1].alien
    assert players[1].role != "traitor"
    assert not players[2].alien
    assert Counter(player.role for player in players) == Counter(state.board.roles)
    assert sorted(players[seat].strain for seat in state.team.members) == sorted(Gene)
    assert (players[2].cards, players[3].cards, sum(player.cards for player in players)) == (1, 1, 3)


@pytest.mark.parametrize("seed", range(25))
def test_where_she_names_the_humans_the_rest_are_the_aliens(seed):
    state = recast(*(Part(seat, nature=Nature.HUMAN) for seat in range(2, 11)), seed=seed, players=11).state
    assert state.team.members == (0, 1)


def test_a_new_deal_owes_nothing_to_the_first_and_clears_its_orders():
    match = Match.new(GAME, 20, 3)
    before = [player.role for player in match.state.players]
    killer = match.state.team.members[0]
    match.play(killer, next(move for move in match.choices(killer) if isinstance(move, Kill)))
    match.correct(Recast((Part(0, "medic"),)))
    assert sum(player.role == role for player, role in zip(match.state.players, before, strict=True)) < 5
    assert match.state.team.kill is None


@pytest.mark.parametrize(
    ("parts", "why"),
    [
        ([Part(0, "medic"), Part(0, card=True)], Why.CAST_TWICE),
        ([Part(0, "medic"), Part(1, "medic")], Why.TOO_FEW_COPIES),
        ([Part(0, "pirate")], Why.NOT_IN_PLAY),
        ([Part(20, "medic")], Why.NOT_LIVING),
        ([Part(0, "traitor", Nature.ALIEN)], Why.TRAITOR_IS_HUMAN),
        ([Part(seat, nature=Nature.ALIEN) for seat in range(4)], Why.ALIENS_DO_NOT_FIT),
        ([Part(seat, nature=Nature.ASSASSIN) for seat in range(2)], Why.ALIENS_DO_NOT_FIT),
        ([Part(seat, nature=Nature.HUMAN) for seat in range(18)], Why.ALIENS_DO_NOT_FIT),
        ([Part(seat, card=True) for seat in range(4)], Why.THREE_CARDS),
    ],
)
def test_a_deal_that_the_cards_cannot_give_is_refused(parts, why):
    match = Match.new(GAME, 20, 0)
    before = plain(match.state)
    assert refused(match, Recast(tuple(parts))) is why
    assert plain(match.state) == before


def test_there_is_no_new_deal_after_night_zero():
    assert refused(night_one().match, Recast()) is Why.TOO_LATE_TO_RECAST


def test_a_mission_chosen_by_night_is_tomorrows():
    v = Voyage()
    v.match.correct(SetNextMission(Destination.VATS))
    v.match.expire()
    assert v.board.mission == Destination.VATS


def test_a_mission_chosen_by_day_overrides_the_bridge_once():
    v = day_two(bridge=[CAPTAIN])
    chosen = next(place for place in Destination if place not in v.board.offers)
    v.play(CAPTAIN, VoteCourse(v.board.offers[0])).match.correct(SetNextMission(chosen))
    assert v.dusk().board.destination == chosen
    voted = v.dawn(bridge=[CAPTAIN]).board.offers[0]
    assert v.play(CAPTAIN, VoteCourse(voted)).dusk().board.destination == voted


def test_the_list_unlocks_on_her_night_and_no_sooner():
    v = Voyage()
    v.match.correct(SetListNight(5))
    role_list.unlocks_by_a_mission(Scene(v.state, GAME.catalog, None, None))
    assert [v.next_night().state.team.list_unlocked for _ in range(5)] == [False] * 4 + [True]


def test_she_can_unlock_the_list_at_once():
    v = night_one()
    v.match.correct(SetListNight(1))
    assert v.state.team.list_unlocked


def test_she_opens_a_room():
    v = Voyage()
    v.match.correct(SetRoom(Room.ENGINES, locked=False))
    assert v.dawn(engines=[LUCKY])[LUCKY].room is Room.ENGINES


def test_whoever_had_chosen_a_room_that_she_locks_is_told_and_rests():
    v = Voyage().play(LUCKY, Go(Room.STORES))
    v.match.correct(SetRoom(Room.STORES, locked=True))
    assert v.dawn()[LUCKY].room is Room.LOUNGE
    assert v.told(LUCKY, LockedOut) == [LockedOut(LUCKY, Room.STORES)]
    assert refused(v.match, SetRoom(Room.LOUNGE, locked=True)) is Why.LOUNGE_STAYS_OPEN


def test_a_card_changes_hands_and_there_are_still_three():
    v = Voyage()
    v.match.correct(MoveCard(CAPTAIN, LUCKY))
    assert (v[CAPTAIN].cards, v[LUCKY].cards) == (0, 1)
    assert (v.told(CAPTAIN, CardLost), v.told(LUCKY, CardLost)) == ([CardLost(CAPTAIN)], [])
    assert refused(v.match, MoveCard(CAPTAIN, LUCKY)) is Why.THEY_LACK_A_CARD


@pytest.mark.parametrize("language", ["es", "en"])
def test_each_choice_is_described(language):
    match = Match.new(GAME, 20, 0)
    voice = GAME.voice(language, match.view(0), [f"P{seat}" for seat in range(20)])
    described = GAME.describe_correction(Recast((Part(4, "protector", Nature.DESTROYER, True),)), voice)
    assert "P4 (Protector; " in described
    assert GAME.describe_correction(SetRoom(Room.HANGAR, True), voice) != GAME.describe_correction(
        SetRoom(Room.HANGAR, False), voice
    )
