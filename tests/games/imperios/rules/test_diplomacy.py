"""Trades and alliances."""

import pytest

from astrolabio.games.imperios.events import AllianceBroken, IncomeCollected, Negotiated
from astrolabio.games.imperios.moves import (
    Accept,
    Bombard,
    Colonize,
    Decline,
    Defend,
    Explore,
    Invade,
    OfferAlliance,
    OfferTrade,
    Produce,
    Research,
    SetUpkeep,
    Spy,
    Withdraw,
)
from astrolabio.games.imperios.terms import Alliance, Attribute, Goods, Mission, Pact
from tests.games.imperios.helpers import (
    ARRECIFE,
    GAME,
    LASERS,
    LEJOS,
    NIDO,
    OSERA,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    galaxy,
    money,
    next_turn,
    people,
    play,
    resolve,
)


@pytest.fixture
def state():
    return galaxy(third=True, contact=True)


def strike(state, gives=None, asks=None):
    play(state, TRIKK, OfferTrade(URSA, gives or Goods(), asks or Goods()))
    play(state, URSA, Accept(TRIKK, state.offers[-1].number))


def ally(state, pact, other=URSA):
    play(state, TRIKK, OfferAlliance(other, pact))
    play(state, other, Accept(TRIKK, state.offers[-1].number))


def stages(played):
    return [event.stage.value for event in played.told(TRIKK, Negotiated)]


def test_only_empires_in_contact_can_write_trade_or_ally(refused):
    state = galaxy()
    assert refused(state, TRIKK, OfferAlliance(URSA, Pact.MILITAR)) == "no_contact"
    assert refused(state, TRIKK, OfferTrade(URSA, Goods(1))) == "no_contact"
    assert [channel.id for channel in GAME.channels(state, TRIKK)] == ["thread"]
    resolve(state, [Explore(ARRECIFE, TROSKUM)])
    assert GAME.channels(state, TRIKK)[1] == GAME.channels(state, URSA)[1]
    assert GAME.channels(state, URSA)[1].readers == (TRIKK, URSA)


def test_both_sides_are_set_aside_on_acceptance_and_arrive_in_the_final_phase(state):
    state.empires[TRIKK].advances = [LASERS]
    strike(state, Goods(5, ("lasers",)), Goods(planets=(TROSKUM,)))
    assert (money(state)[:2], state.planets[TROSKUM].owner, state.empires[URSA].advances) == (
        [3, 6],
        URSA,
        [],
    )
    resolve(state)
    assert (money(state)[:2], state.planets[TROSKUM].owner, people(state, TROSKUM)) == (
        [3, 11],
        TRIKK,
        {URSA: 2},
    )
    assert state.empires[URSA].advances == state.empires[TRIKK].advances == [LASERS]
    assert state.empires[URSA].attributes[Attribute.COMBATE] == 2


def test_an_advance_that_is_already_held_adds_nothing(state):
    state.empires[TRIKK].advances, state.empires[URSA].advances = [LASERS], [LASERS]
    strike(state, Goods(advances=("lasers",)))
    resolve(state)
    assert (state.empires[URSA].advances, state.empires[URSA].attributes[Attribute.COMBATE]) == ([LASERS], 1)


def test_a_planet_given_away_and_conquered_in_one_turn_undoes_the_whole_trade(state):
    strike(state, Goods(5), Goods(1, planets=(TROSKUM,)))
    turn = resolve(state, [], [], [(Invade(LEJOS, TROSKUM, 3), 4)])
    assert (state.planets[TROSKUM].owner, money(state)[:2], stages(turn)) == (THIRD, [8, 6], ["planet_lost"])


def test_war_does_not_stop_a_trade(state):
    strike(state, Goods(2), Goods(1))
    assert stages(resolve(state, [(Bombard(ARRECIFE, TROSKUM), 0)])) == ["delivered"]


def test_nothing_can_be_both_promised_and_spent(state, refused):
    play(state, TRIKK, OfferTrade(URSA, Goods(7, planets=(ARRECIFE,)), Goods(6)))
    assert refused(state, TRIKK, Defend(NIDO)) == "no_money"
    assert refused(state, TRIKK, Colonize(ARRECIFE, YERMO)) == "planet_promised"
    assert refused(state, TRIKK, OfferTrade(THIRD, Goods(planets=(ARRECIFE,)))) == "planet_promised"
    play(state, URSA, Produce(OSERA))
    assert refused(state, URSA, Accept(TRIKK, 1)) == "no_money"


def test_a_replaced_offer_cannot_be_accepted_under_the_old_number(state, refused):
    play(state, TRIKK, OfferTrade(URSA, Goods(5)))
    play(state, TRIKK, Withdraw(URSA, 1))
    play(state, TRIKK, OfferTrade(URSA, asks=Goods(5)))
    assert refused(state, URSA, Accept(TRIKK, 1)) == "no_such_offer"
    assert refused(state, THIRD, Accept(TRIKK, 2)) == "no_such_offer"
    assert play(state, URSA, Decline(TRIKK, 2)).told(THIRD) == []


def test_an_offer_stands_through_the_next_turn_while_it_can_be_honoured(state):
    play(state, TRIKK, OfferAlliance(URSA, Pact.MILITAR))
    play(state, URSA, OfferTrade(TRIKK, Goods(planets=(TROSKUM,))))
    resolve(state, [], [], [(Bombard(LEJOS, TROSKUM), 4)])
    next_turn(state)
    assert [offer.sender for offer in state.offers] == [TRIKK]
    next_turn(state)
    assert state.offers == []


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (OfferTrade(URSA), "empty_trade"),
        (OfferTrade(TRIKK, Goods(1)), "no_contact"),
        (OfferTrade(URSA, Goods(-1)), "bad_goods"),
        (OfferTrade(URSA, Goods(planets=(NIDO, NIDO))), "bad_goods"),
        (OfferTrade(URSA, Goods(9)), "no_money"),
        (OfferTrade(URSA, Goods(advances=("lasers",))), "no_such_advance"),
        (OfferTrade(URSA, asks=Goods(advances=("lasers",))), "unknown_advance"),
        (OfferTrade(URSA, asks=Goods(planets=(LEJOS,))), "not_their_planet"),
        (OfferTrade(URSA, Goods(planets=(OSERA,))), "not_your_planet"),
        (OfferTrade(URSA, Goods(population=1)), "no_landing"),
        (OfferTrade(URSA, asks=Goods(population=1, landing=OSERA)), "not_your_planet"),
        (SetUpkeep(URSA, False), "not_allied"),
    ],
)
def test_an_impossible_offer_is_refused(state, refused, move, code):
    assert refused(state, TRIKK, move) == code


def test_offers_to_one_empire_are_limited_each_turn(state, refused):
    for _ in range(6):
        play(state, TRIKK, OfferTrade(URSA, asks=Goods(1)))
    assert refused(state, TRIKK, OfferTrade(URSA, asks=Goods(1))) == "too_many_offers"


def test_an_alliance_starts_next_turn_costs_one_a_turn_and_forbids_attacks_but_not_spies(state, refused):
    ally(state, Pact.MILITAR)
    assert resolve(state, [(Bombard(ARRECIFE, TROSKUM), -3)]).roll(TRIKK) == (-2, 0)
    next_turn(state)
    assert money(state)[:2] == [7 + 3 - 1, 6 + 5 - 1]
    assert {refused(state, TRIKK, kind(ARRECIFE, TROSKUM)) for kind in (Bombard, Invade)} == {"at_peace"}
    play(state, TRIKK, Spy(ARRECIFE, TROSKUM, (Mission.AGENDA, Mission.STEAL)))


def test_two_empires_have_one_alliance_at_most_even_if_both_offer_one(state, refused):
    play(state, URSA, OfferAlliance(TRIKK, Pact.CIENTIFICA))
    ally(state, Pact.MILITAR)
    assert refused(state, TRIKK, Accept(URSA, 1)) == "no_such_offer"
    assert refused(state, URSA, OfferAlliance(TRIKK, Pact.COMERCIAL)) == "already_allied"


def test_members_of_a_faction_pay_nothing_for_it_and_may_ally_as_well(state):
    state.empires[TRIKK].faction = state.empires[URSA].faction = 0
    assert next_turn(state).told(TRIKK, IncomeCollected)[0].upkeep == 0
    ally(state, Pact.MILITAR)
    assert next_turn(state).told(TRIKK, IncomeCollected)[0].upkeep == 1


def test_an_alliances_bonus_counts_in_defence_and_income_but_not_in_a_research_difficulty(state):
    state.alliances = [Alliance((TRIKK, URSA), Pact.MILITAR), Alliance((TRIKK, THIRD), Pact.COMERCIAL)]
    turn = resolve(state, [(Research(ARRECIFE, Attribute.FLOTA), 0)], [], [(Bombard(LEJOS, TROSKUM), -3)])
    assert (turn.roll(TRIKK)[1], turn.roll(THIRD)[1]) == (3, 1)
    assert next_turn(state).told(TRIKK, IncomeCollected) == [IncomeCollected(5, 2, 7 + 5 - 2, to=TRIKK)]


@pytest.mark.parametrize(("stack", "total"), [(True, 3), (False, 2)])
def test_alliances_of_one_type_stack_unless_the_table_forbids_it(state, stack, total):
    state.alliances_stack = stack
    state.alliances = [Alliance((TRIKK, other), Pact.CIENTIFICA) for other in (URSA, THIRD)]
    assert resolve(state, [(Research(ARRECIFE, Attribute.FLOTA), 0)]).roll(TRIKK)[0] == total


def test_switching_off_upkeep_breaks_the_alliance_and_attacks_are_legal_from_the_turn_after(state, refused):
    state.alliances = [Alliance((TRIKK, URSA), Pact.MILITAR)]
    assert play(state, TRIKK, SetUpkeep(URSA, pays=False)).told(URSA) == []
    assert next_turn(state).told(URSA, AllianceBroken) == [
        AllianceBroken((TRIKK, URSA), Pact.MILITAR, (TRIKK,))
    ]
    assert (state.alliances, money(state)[:2]) == ([], [11, 11])
    assert refused(state, URSA, Bombard(TROSKUM, ARRECIFE)) == "at_peace"
    resolve(state)
    next_turn(state)
    play(state, URSA, Bombard(TROSKUM, ARRECIFE))


def test_upkeep_that_cannot_be_paid_breaks_the_newest_alliance(state):
    state.alliances = [Alliance((TRIKK, URSA), Pact.MILITAR), Alliance((TRIKK, THIRD), Pact.MILITAR)]
    state.empires[TRIKK].money, state.empires[TRIKK].attributes[Attribute.COMERCIO] = 0, -1
    next_turn(state)
    assert ([alliance.between for alliance in state.alliances], money(state)[TRIKK]) == ([(TRIKK, URSA)], 0)
