import pytest

from astrolabio.games.imperium import events
from astrolabio.games.imperium.moves import Defend, EndTurn, PassCombat, PlayIntrigue, Reveal
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.terms import Phase
from tests.games.imperium.helpers import ANYWHERE, BLUFF, CATALOG, Position, fight

SWORDS = "sun_at_our_backs"


def rewards(position):
    taken = {fought.seat: fought.reward for fought in position.told(events.Fought)}
    return tuple(taken.get(seat) for seat in range(len(position.state.hands)))


def armed(*troops, holding):
    position = fight(*troops)
    for seat, intrigues in holding.items():
        position.deal(seat, ANYWHERE, intrigues=intrigues)
    return position.reopen()


def test_strength_is_two_a_troop_in_the_conflict_and_one_a_sword():
    position = Position().give(fighters=3, garrison=9).deal(0, "duellist").play(Reveal())
    assert position.house().strength == 3 * 2 + 3


def test_without_a_troop_in_the_conflict_swords_are_worth_nothing_and_win_nothing():
    position = Position().deal(0, "duellist").play(Reveal())
    assert position.house().strength == 0
    assert position.reveal_all().house().points == 0
    assert position.told(events.ConflictClosed)[0].winner is None


def test_losing_the_last_troop_takes_strength_to_zero_and_ends_ones_part_in_the_combat():
    position = armed(1, 1, 0, holding={0: ["feigned_flight", SWORDS]}).give(swords=5).reveal_all()
    position.play(PlayIntrigue("feigned_flight")).answer()
    assert rewards(position) == (None, 0, None)
    assert position.hand().intrigues == [SWORDS]


@pytest.mark.parametrize(
    ("troops", "taken"),
    [
        ((3, 2, 1), (0, 1, None)),
        ((4, 3, 2, 1), (0, 1, 2, None)),
        ((0, 0, 1, 0), (None, None, 0, None)),
        ((2, 2, 1), (1, 1, None)),
        ((3, 3, 2, 1), (1, 1, 2, None)),
        ((3, 3, 1, 1), (1, 1, None, None)),
        ((3, 3, 3, 1), (1, 1, 1, None)),
        ((3, 2, 2, 1), (0, 2, 2, None)),
        ((3, 2, 2, 2), (0, 2, 2, 2)),
        ((3, 2, 2), (0, None, None)),
        ((3, 2, 1, 1), (0, 1, None, None)),
    ],
)
def test_rewards_go_by_strength_and_a_tie_takes_the_next_one_down(troops, taken):
    assert rewards(fight(*troops).reveal_all()) == taken


def test_each_rank_collects_its_reward_and_the_troops_return_to_the_supply():
    position = fight(3, 2, 1, 0, conflict="treasure_barge").give(swords=2).reveal_all()
    houses = position.state.houses
    assert [(house.points, house.solari) for house in houses] == [(1, 3), (0, 4), (0, 2), (0, 0)]
    assert {(house.fighters, house.swords, house.garrison, house.supply) for house in houses} == {
        (0, 0, 3, 9)
    }


@pytest.mark.parametrize("conflict", CATALOG.conflicts.values(), ids=lambda conflict: conflict.id)
def test_every_conflict_pays_three_ranks_and_its_first_reward_fits_its_level(conflict):
    position = fight(3, 2, 1, 0, conflict=conflict.id).reveal_all()
    while position.state.phase is Phase.REWARDS:
        position.play(position.match.choices(position.acting)[0])
    assert position.house().points >= (2 if conflict.level == 3 else 1)
    paid = [gained for gained in position.told(events.Gained) if gained.source == conflict.id]
    paid += position.told(events.InfluenceChanged | events.Trashed)
    assert {event.seat for event in paid} == {0, 1, 2}


def test_only_a_sole_winner_takes_control_of_the_place():
    for troops, owner in (((2, 1, 0), 0), ((2, 2, 0), 2)):
        position = fight(*troops, conflict="dock_riot")
        position.board.control["port_zenith"] = 2
        assert position.reveal_all().board.control == {"port_zenith": owner}


@pytest.mark.parametrize(("troop", "fighters", "supply"), [(True, 1, 8), (False, 0, 9)])
def test_whoever_controls_a_place_may_defend_it_with_a_troop_from_the_supply(troop, fighters, supply):
    position = Position()
    position.board.control["port_zenith"] = 2
    position.state.conflict_deck.append("dock_riot")
    assert position.reveal_all().match.waiting_for == [2]
    position.play(Defend(troop))
    assert (position.house(2).fighters, position.house(2).garrison, position.house(2).supply) == (
        fighters,
        3,
        supply,
    )
    assert position.acting == 1


def test_a_place_is_defended_when_the_conflict_is_turned_up_before_hands_are_drawn():
    position = Position()
    position.board.control["port_zenith"] = 2
    position.state.conflict_deck.append("dock_riot")
    assert [len(hand.cards) for hand in position.reveal_all().state.hands] == [0, 0, 0]
    assert [len(hand.cards) for hand in position.play(Defend(True)).state.hands] == [5, 5, 5]


def test_with_an_empty_supply_nobody_is_asked_to_defend():
    position = Position().give(2, garrison=12)
    position.board.control["port_zenith"] = 2
    position.state.conflict_deck.append("dock_riot")
    assert position.reveal_all().state.phase is Phase.TURNS


def test_combat_intrigues_wait_for_combat_and_plots_have_no_place_in_it():
    position = armed(1, 0, 0, holding={0: [SWORDS, "double_toll", BLUFF]})
    position.refuses(PlayIntrigue(SWORDS), Why.WRONG_TIMING)
    position.reveal_all().refuses(PlayIntrigue("double_toll"), Why.WRONG_TIMING)
    position.refuses(PlayIntrigue(BLUFF), Why.WRONG_TIMING)
    assert position.choices(PlayIntrigue) == [PlayIntrigue(SWORDS)]


def test_combat_asks_whoever_has_a_troop_and_any_intrigue_clockwise_from_the_first_player():
    position = armed(1, 1, 0, 1, holding={0: [BLUFF], 2: [SWORDS], 3: [BLUFF]})
    position.state.first = 2
    asked = []
    position.reveal_all()
    while position.state.phase is Phase.COMBAT:
        asked.append(position.acting)
        position.play(EndTurn())
    assert asked == [3, 0]


def test_combat_goes_on_until_all_pass_in_a_row():
    position = armed(2, 2, 0, holding={0: [SWORDS, SWORDS], 1: [SWORDS]}).reveal_all()
    position.play(EndTurn(), PlayIntrigue(SWORDS))
    assert (position.state.phase, position.acting) == (Phase.COMBAT, 0)
    position.play(PlayIntrigue(SWORDS), PlayIntrigue(SWORDS))
    assert [(side.seat, side.strength) for side in position.told(events.Fought)] == [(0, 8), (1, 6)]


def test_pass_this_combat_is_secret_skips_the_question_and_lasts_one_round():
    position = armed(0, 1, 0, holding={1: [SWORDS]})
    seen = position.match.view(0), position.match.events(0), position.match.prompt.seen_by(0)
    position.match.play(1, PassCombat(True))
    assert (position.match.view(0), position.match.events(0), position.match.prompt.seen_by(0)) == seen
    position.reveal_all()
    assert (len(position.board.conflicts), position.hand(1).passing) == (2, False)


def test_pass_this_combat_can_be_withdrawn():
    position = armed(0, 1, 0, holding={1: [SWORDS]})
    position.match.play(1, PassCombat(True))
    position.match.play(1, PassCombat(False))
    assert position.reveal_all().state.phase is Phase.COMBAT
