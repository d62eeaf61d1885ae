"""Each word of the vocabulary, through a card that uses it; and then every card, intrigue and leader."""

import pytest

from astrolabio.games.imperium import events
from astrolabio.games.imperium.content.vocabulary import COUNTED
from astrolabio.games.imperium.moves import Buy, EndTurn, PlayIntrigue, Resolve, Reveal, SendAgent
from astrolabio.games.imperium.refusals import Why
from astrolabio.games.imperium.terms import FACTIONS
from tests.games.imperium.helpers import (
    ANYWHERE,
    BLUFF,
    CATALOG,
    FILLER,
    GUILD,
    NOMADS,
    SISTERHOOD,
    THRONE,
    Position,
    fight,
)


def holding(*cards, intrigues=(), **piles):
    return Position().deal(0, *cards, intrigues=[*intrigues, BLUFF], **piles)


def plot(card, **goods):
    return holding(ANYWHERE, intrigues=[card]).give(**goods).play(PlayIntrigue(card))


def test_an_offer_is_optional_and_needs_its_whole_price():
    def guard(solari):
        return holding("gilded_guard").give(solari=solari).send("port_zenith", "gilded_guard")

    assert not guard(1).choices(Resolve)
    assert guard(2).play(EndTurn()).house().solari == 2
    paid = guard(2).answer()
    assert (paid.house().solari, paid.house().garrison, paid.choices(Resolve)) == (0, 3 + 1 + 3, [])


def test_an_offer_can_be_paid_with_what_the_space_gave():
    assert holding("gilded_guard").send("antechamber", "gilded_guard").answer().house().garrison == 6


def test_an_offer_under_a_condition_is_not_made_without_it():
    position = holding("route_monopoly").give(solari=4, spice=4, guild=1).send("rostrum", "route_monopoly")
    assert not position.choices(Resolve)


def test_paying_a_discard_moves_a_card_from_the_hand():
    position = holding("prospector", FILLER).send("charter_house", "prospector").answer(card=FILLER)
    assert (position.hand().cards, position.house().discards, position.house().spice) == ([], (FILLER,), 2)


def test_paying_troops_returns_them_from_the_garrison_to_the_supply():
    house = holding("blood_oath").send("hidden_well", "blood_oath").answer().house()
    assert (house.garrison, house.supply, house.influence[NOMADS]) == (1, 11, 2)


def test_paying_fighters_returns_them_from_the_conflict_to_the_supply():
    house = holding("sapper").give(fighters=2).play(Reveal()).answer().house()
    assert (house.fighters, house.supply, house.strength) == (1, 8, 2 + 1 + 5)


def test_paying_influence_and_gaining_any_moves_a_step_between_tracks():
    position = plot("turncoat", throne=1).answer(faction=THRONE).answer(faction=GUILD)
    assert (list(position.house().influence.values()), position.house().solari) == ([0, 1, 0, 0], 2)


@pytest.mark.parametrize(("pile", "card"), [("hand", FILLER), ("in_play", "tracker"), ("discards", "sapper")])
def test_a_trash_takes_a_card_from_the_hand_from_play_or_from_the_discards(pile, card):
    position = holding("ash_archivist", FILLER, in_play=["tracker"], discards=["sapper"], deck=["governor"])
    position.send("rostrum", "ash_archivist")
    assert "governor" not in {move.card for move in position.choices(Resolve)}
    house = position.answer(pile=pile, card=card).house()
    assert house.trashed == (card,)
    assert card not in (*position.hand().cards, *house.in_play, *house.discards, *house.cards)


@pytest.mark.parametrize(("option", "goods"), [(0, (3, 0, 1)), (1, (0, 2, 1)), (2, (0, 0, 2))])
def test_either_gives_the_one_option_chosen(option, goods):
    position = plot("hidden_cache").answer(option=option)
    assert (position.goods(), position.choices(Resolve)) == (goods, [])


def test_acquire_takes_a_card_up_to_its_cost_for_no_persuasion():
    position = plot("lost_shipment", solari=1)
    offered = {move.card for move in position.choices(Resolve)}
    assert offered == {"tracker", "confessor", "duellist", "arrakis_liaison"}
    assert position.answer(card="duellist").house().discards == ("duellist",)


def test_a_retreat_brings_troops_back_to_the_garrison():
    position = holding("troop_ferry").give(fighters=3).play(Reveal())
    assert [move.troops for move in position.choices(Resolve)] == [1, 2]
    house = position.answer(troops=2).house()
    assert (house.fighters, house.garrison) == (1, 5)


def test_a_raid_thins_each_rivals_garrison_and_not_the_conflict():
    position = holding("sapper").give(2, garrison=0, fighters=2).send("charter_house", "sapper")
    assert [(h.garrison, h.fighters, h.supply) for h in position.state.houses] == [
        (3, 0, 9),
        (2, 0, 10),
        (0, 2, 10),
    ]


def test_passage_waives_the_icon_for_this_turn_alone():
    position = holding(FILLER, FILLER, intrigues=["forged_papers"]).play(PlayIntrigue("forged_papers"))
    assert SendAgent(FILLER, "antechamber") in position.choices(SendAgent)
    position.send("antechamber", FILLER).play(EndTurn()).visit("rostrum").visit("charter_house")
    position.refuses(SendAgent(FILLER, "hidden_well"), Why.WRONG_ICON)


def test_a_card_is_no_bond_to_itself_and_two_copies_are_bonds_to_each_other():
    assert holding("tracker").play(Reveal()).house().persuasion == 0
    assert holding("tracker", "tracker").play(Reveal()).house().persuasion == 4
    assert holding("tracker", in_play=["blood_oath"]).play(Reveal()).house().persuasion == 2
    assert holding("tracker", in_play=["confessor"]).play(Reveal()).house().persuasion == 0


@pytest.mark.parametrize(
    ("card", "goods", "good", "amount"),
    [
        ("crown_annuity", {"throne": 3, "guild": 2}, "solari", 1 + 3),
        ("crown_annuity", {"throne": 6}, "solari", 1 + 4),
        ("paid_applause", {"throne": 2, "guild": 5, "nomads": 1}, "persuasion", 1 + 2),
        ("guest_right", {"nomads": 1}, "garrison", 3),
        ("guest_right", {"nomads": 2}, "garrison", 5),
        ("double_toll", {}, "solari", 0),
    ],
)
def test_conditions_and_multipliers_count_what_they_say(card, goods, good, amount):
    assert getattr(plot(card, **goods).house(), good) == amount


@pytest.mark.parametrize(
    ("card", "goods", "persuasion", "swords"),
    [
        ("ash_archivist", {"trashed": (FILLER,) * 2}, 1 + 2, 0),
        ("cipher_desk", {"schemes": 1}, 2 + 2, 0),
        ("siege_crawler", {"fighters": 3}, 2, 1 + 3),
        ("pamphleteer", {}, 2, 0),
        ("pamphleteer", {"council": 2}, 2 + 2 + 1, 0),
        ("roving_envoy", {}, 2, 2),
        ("storm_riders", {}, 1, 3),
    ],
)
def test_revealed_cards_count_what_they_say(card, goods, persuasion, swords):
    position = holding(card).give(**goods)
    position.board.alliances.update({THRONE: 0, NOMADS: 1})
    house = position.play(Reveal()).house()
    assert (house.persuasion, house.swords) == (persuasion, swords)


def test_places_count_only_ones_own():
    position = holding("tithe_collector")
    position.board.control = {"port_zenith": 0, "amber_flats": 0, "ochre_town": 1}
    assert position.send("antechamber", "tithe_collector").house().solari == 2 + 1 + 2


def test_garrison_and_swordmaster_conditions_hold_only_when_met():
    for garrison, asked in ((3, False), (4, True)):
        position = holding("governor").give(garrison=garrison).send("charter_house", "governor")
        assert bool(position.choices(Resolve)) == asked
    for hired in (False, True):
        position = holding("duellist").give(swordmaster=hired).send("rostrum", "duellist")
        assert len(position.hand().cards) == hired


def test_a_multiplier_pays_again_when_its_count_grows_within_the_turn():
    position = holding("cipher_desk", intrigues=["double_toll"] * 3).play(Reveal())
    totals = [position.play(PlayIntrigue("double_toll")).house().persuasion for _ in range(3)]
    assert totals == [4, 6, 6]


def lavish(*cards, intrigues=()):
    """A seat that meets every condition and can pay every price."""
    kin = ["tracker", "blood_oath", "confessor", "stowaway", "venal_judge"]
    position = Position().deal(0, *cards, FILLER, in_play=kin, intrigues=[*intrigues, BLUFF])
    position.give(solari=20, spice=20, water=20, garrison=4, fighters=4, trashed=(FILLER,) * 2, schemes=1)
    position.give(swordmaster=True, council=2, bonuses=FACTIONS, **dict.fromkeys(FACTIONS, 4))
    position.board.alliances, position.board.control = dict.fromkeys(FACTIONS, 0), {"port_zenith": 0}
    position.board.agents = {"exchange": 0}
    position.deal(1, ANYWHERE, intrigues=[BLUFF] * 3)
    return position


def accept_everything(position):
    while position.match.outcome is None and position.acting == 0 and position.choices(Resolve):
        position.answer()


EVENT_OF_DEED = {
    "draw": events.Drew,
    "intrigues": events.IntriguesSeen,
    "influence": events.InfluenceChanged,
    "any_influence": events.InfluenceChanged,
    "trash": events.Trashed,
    "trash_self": events.Trashed,
    "take": events.Acquired,
    "acquire": events.Acquired,
    "retreat": events.Retreated,
    "raid": events.Raided,
    "steal": events.Robbed,
    "mentat": events.MentatTaken,
}


def assert_delivered(position, source, effects):
    """The piece gave all that it declares: exactly, where no multiplier applies."""
    effects = [effect.either[0] if effect.either else effect for effect in effects]
    gains = [gained for gained in position.told(events.Gained) if gained.source == source]
    for good in COUNTED:
        given, declared = (sum(getattr(each, good) for each in side) for side in (gains, effects))
        assert given >= declared if any(e.per and getattr(e, good) for e in effects) else given == declared
    for deed, event in EVENT_OF_DEED.items():
        assert position.told(event) or not any(getattr(effect, deed) for effect in effects), deed


CARDS = CATALOG.cards.values()
QUIET_SPACES = {"throne": "antechamber", "nomads": "hidden_well", "council": "fencing_hall"}
QUIET_SPACES |= {"trade": "charter_house", "city": "old_cistern"}


@pytest.mark.parametrize("card", [card for card in CARDS if card.icons], ids=lambda card: card.id)
def test_every_card_sends_an_agent_and_gives_what_it_declares(card):
    position = lavish(card.id).send(next(QUIET_SPACES[i] for i in card.icons if i in QUIET_SPACES), card.id)
    accept_everything(position)
    assert position.house().agents == 1
    assert_delivered(position, card.id, card.agent)


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.id)
def test_every_card_is_revealed_and_gives_what_it_declares(card):
    position = lavish(card.id).play(Reveal())
    accept_everything(position)
    revealed = position.told(events.Revealed)[0]
    assert (revealed.persuasion, revealed.swords) == (card.persuasion + 2 + 2, card.swords)
    assert_delivered(position, card.id, card.reveal)


@pytest.mark.parametrize("card", [card for card in CARDS if card.cost], ids=lambda card: card.id)
def test_every_card_on_sale_is_bought_for_its_cost_and_gives_what_it_declares(card):
    position = lavish().give(persuasion=6)
    position.board.row = () if card.id in position.board.reserve else (card.id,)
    position.play(Reveal(), Buy(card.id))
    assert (position.house().persuasion, position.house().discards[0]) == (10 - card.cost, card.id)
    assert_delivered(position, card.id, card.bought)


@pytest.mark.parametrize("intrigue", CATALOG.intrigues.values(), ids=lambda intrigue: intrigue.id)
def test_every_intrigue_is_played_in_its_time_and_gives_what_it_declares(intrigue):
    position = lavish(intrigues=[intrigue.id] * (intrigue.id != BLUFF)).give(
        garrison=4 + 2 * bool(intrigue.pay)
    )
    if intrigue.timing != "plot":
        position.give(points=10).reveal_all()
    position.play(EndTurn() if intrigue.timing == "endgame" else PlayIntrigue(intrigue.id))
    accept_everything(position)
    assert intrigue.id in position.board.intrigue_discards
    assert_delivered(position, intrigue.id, intrigue.effects)


@pytest.mark.parametrize("leader", CATALOG.leaders.values(), ids=lambda leader: leader.id)
def test_every_ring_gives_what_it_declares(leader):
    position = lavish("signet_ring").give(leader=leader.id).send("fencing_hall", "signet_ring")
    accept_everything(position)
    assert_delivered(position, leader.id, leader.ring + leader.standing * (leader.id == "ysolde"))


def test_the_appraiser_is_paid_for_each_card_trashed():
    position = holding("old_favour").give(leader="ysolde").send("hidden_well", "old_favour")
    assert position.house().solari == 1


def test_the_marshal_recruits_after_a_fight_lost_and_the_pretender_rises_after_one_won():
    def outcome(*troops):
        position = fight(*troops).give(0, leader="brask").give(1, leader="renzo").reveal_all()
        if position.choices(Resolve):
            position.answer(faction=GUILD)
        return position.house(0).garrison, position.house(1).influence[GUILD]

    assert [outcome(1, 2, 0), outcome(2, 1, 0), outcome(0, 0, 1)] == [(4, 1), (3, 0), (3, 0)]


def test_the_weaver_is_paid_for_each_intrigue_played():
    house = plot("double_toll", leader="oriel").house()
    assert (house.solari, house.swords) == (1, 1)


def test_the_captain_profits_at_guild_spaces_only():
    assert Position().give(leader="vael").send("pilots_wharf").house().spice == 1
    assert Position().give(leader="vael").send("antechamber").house().spice == 0


def test_the_dowser_trades_a_card_for_water_at_trade_spaces():
    assert Position().give(leader="idris").send("charter_house").answer().house().water == 2


def test_the_patron_may_hire_a_troop_with_each_purchase():
    position = Position().give(leader="casimir", solari=1).play(Reveal(), Buy("tracker")).answer()
    assert (position.house().solari, position.house().garrison) == (0, 4)


def test_the_ambassador_is_more_persuasive_with_friends():
    assert Position().give(leader="leonor", guild=2).play(Reveal()).house().persuasion == 3 + 1


@pytest.mark.parametrize(("places", "persuasion"), [((), 1), (("exchange",), 3), (("ash_sea", "far_erg"), 5)])
def test_traders_are_ones_own_agents_on_trade_spaces(places, persuasion):
    position = holding("customs_agent")
    position.board.agents = {"rostrum": 0, "charter_house": 1, **dict.fromkeys(places, 0)}
    assert position.play(Reveal()).house().persuasion == persuasion


@pytest.mark.parametrize(("space", "spice"), [("charter_house", 1), ("pilots_wharf", 0)])
def test_the_agent_that_a_card_sends_counts_as_a_trader_for_that_card(space, spice):
    assert holding("barge_pilot").send(space, "barge_pilot").house().spice == spice


def test_a_troop_that_the_supply_lacked_comes_when_one_is_paid_in_the_same_turn():
    position = holding("signet_ring").give(leader="renzo", garrison=12).send("rostrum", "signet_ring")
    house = position.answer().house()
    assert (house.solari, house.garrison, house.supply) == (4, 12, 0)


def test_influence_that_a_full_track_had_no_room_for_comes_when_some_is_paid_in_the_same_turn():
    position = holding("sown_prophecy").give(sisterhood=6).send("whisper_hall", "sown_prophecy")
    position.board.alliances[SISTERHOOD] = 0
    influence = position.answer(faction=SISTERHOOD).answer(faction=GUILD).house().influence
    assert (influence[SISTERHOOD], influence[GUILD]) == (6, 1)
