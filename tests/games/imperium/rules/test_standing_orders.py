import pytest

from astrolabio import Match
from astrolabio.games.imperium import events
from astrolabio.games.imperium.moves import EndTurn, PassCombat, PlayIntrigue, PreferFaction, Reveal, TakeBack
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.terms import Phase, Unless
from tests.games.imperium.helpers import ANYWHERE, BLUFF, FILLER, GUILD, Position, fight

TWO_SWORDS, SEVEN_SWORDS_FOR_A_TROOP = "sun_at_our_backs", "forlorn_hope"
UNTIL_AN_INTRIGUE, TO_RANK_HIGHER = (PassCombat(True, unless) for unless in Unless)


def combat(troops, *hands, conflict="border_brawl"):
    position = fight(*troops, conflict=conflict, standing_orders=True)
    for seat, intrigues in enumerate(hands):
        position.deal(seat, ANYWHERE, intrigues=intrigues)
    return position.reopen()


def played(position):
    return [(event.seat, event.card) for event in position.told(events.IntriguePlayed)]


def last_agent(**options):
    return Position(**options).deal(0, ANYWHERE, FILLER).give(0, agents=1)


def test_a_house_that_sends_its_last_agent_reveals_at_once_and_then_the_next_house_plays():
    position = last_agent(reveal_at_once=True).send("antechamber")
    assert (position.acting, position.house().revealed, position.house().persuasion) == (0, True, 2)
    assert position.play(EndTurn()).acting == 1


def test_a_house_with_an_agent_left_waits_for_its_next_turn():
    position = Position(reveal_at_once=True).send("antechamber")
    assert (position.acting, position.house().revealed) == (1, False)


def test_by_the_book_the_reveal_waits_its_turn_and_there_are_no_conditional_orders():
    state = Match.new("imperium", preset="by_the_book").state
    assert (state.reveal_at_once, state.standing_orders) == (False, False)
    assert last_agent().send("antechamber").acting == 1
    position = fight(1, 1, 1, conflict="hostage_prince").deal(0, ANYWHERE, intrigues=[BLUFF])
    position.refuses(TO_RANK_HIGHER, Why.NO_STANDING_ORDERS)
    position.refuses(PreferFaction(GUILD), Why.NO_STANDING_ORDERS)


def test_a_take_back_undoes_the_last_agent_with_the_reveal_that_followed_it():
    position = last_agent(reveal_at_once=True).send("antechamber").play(TakeBack())
    assert (position.house().agents, position.house().revealed, position.board.agents) == (1, False, {})
    assert sorted(position.hand().cards) == sorted([ANYWHERE, FILLER])


def test_a_bot_that_plays_a_missed_last_agent_reveals_too_and_leaves_no_order():
    position = last_agent(reveal_at_once=True, standing_orders=True).give(0, fighters=1)
    position.deal(0, ANYWHERE, FILLER, intrigues=[BLUFF]).match.expire()
    assert (position.acting, position.house().revealed, position.hand().passing) == (1, True, False)


def test_pass_until_an_intrigue_asks_nobody_if_none_is_played():
    position = combat((1, 1, 1), [TWO_SWORDS], [BLUFF])
    for seat in (0, 1):
        position.match.play(seat, UNTIL_AN_INTRIGUE)
    position.reveal_all()
    assert (len(position.board.conflicts), played(position)) == (2, [])
    assert (position.hand().passing, position.hand().unless) == (False, None)


def test_pass_until_an_intrigue_lapses_when_a_rival_plays_one():
    position = combat((1, 1, 1), [BLUFF], [TWO_SWORDS]).play(UNTIL_AN_INTRIGUE).reveal_all()
    assert position.acting == 1
    position.play(PlayIntrigue(TWO_SWORDS))
    assert (position.state.phase, position.acting) == (Phase.COMBAT, 0)


@pytest.mark.parametrize(
    ("troops", "held", "expected"),
    [
        ((2, 2, 0), [TWO_SWORDS] * 2, [TWO_SWORDS]),
        ((1, 2, 0), [TWO_SWORDS] * 2, [TWO_SWORDS] * 2),
        ((2, 4, 0), [TWO_SWORDS, SEVEN_SWORDS_FOR_A_TROOP], [SEVEN_SWORDS_FOR_A_TROOP]),
        ((3, 2, 0), [TWO_SWORDS], []),
        ((1, 6, 0), [TWO_SWORDS], []),
    ],
)
def test_an_order_plays_only_the_intrigues_that_a_better_reward_needs(troops, held, expected):
    position = combat(troops, held).play(TO_RANK_HIGHER).reveal_all()
    assert played(position) == [(0, card) for card in expected]
    assert len(position.board.conflicts) == 2


def test_an_order_answers_a_rivals_intrigue_and_pays_no_optional_price():
    position = combat((2, 1, 0), ["buried_mines"], [TWO_SWORDS] * 2).give(0, spice=1)
    position.match.play(1, TO_RANK_HIGHER)
    position.play(TO_RANK_HIGHER).reveal_all()
    assert played(position) == [(1, TWO_SWORDS), (1, TWO_SWORDS)]
    position = combat((2, 2, 0), ["buried_mines"]).give(0, spice=1).play(TO_RANK_HIGHER).reveal_all()
    assert (played(position), position.house().spice) == ([(0, "buried_mines")], 1)


def test_a_bluff_and_a_combat_intrigue_get_the_same_hints_prompts_and_waits():
    def waits(held):
        match, seen = combat((3, 1, 1), [held], [BLUFF]).play(Reveal()).match, []
        while len(match.state.board.conflicts) == 1:
            seat = match.waiting_for[0]
            seen.append((match.prompt, match.hint(seat)))
            match.play(seat, match.hint(seat))
        return seen

    assert waits(BLUFF)[0][1] == TO_RANK_HIGHER
    assert waits(BLUFF) == waits(TWO_SWORDS)


def test_a_preferred_faction_takes_the_rewards_influence_with_no_question():
    position = combat((2, 0, 0), conflict="first_embassy").play(PreferFaction(GUILD))
    assert position.match.view(1).hands[0].preferred is None
    position.reveal_all()
    assert (position.house().influence[GUILD], len(position.board.conflicts)) == (2, 2)


def test_a_house_is_asked_after_all_if_its_preferred_track_is_full():
    position = combat((2, 0, 0), conflict="first_embassy").give(0, guild=6).play(PreferFaction(GUILD))
    assert position.reveal_all().state.phase is Phase.REWARDS


def test_no_faction_is_preferred_where_the_combat_can_give_no_choice_of_one():
    combat((2, 0, 0)).refuses(PreferFaction(GUILD), Why.NO_FACTION_TO_PICK)
