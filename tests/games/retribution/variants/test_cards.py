"""Events, missions, prices and Aliens that a variant sets."""

import pytest

from astrolabio import Match, Refusal
from astrolabio.games.retribution.corrections import SetNextIncident
from astrolabio.games.retribution.events import IncidentBegan, IncidentDeclined, IncidentEnded
from astrolabio.games.retribution.moves import Craft, Pledge, TakeStance, Twist
from astrolabio.games.retribution.terms import Gene, Item, Room, Side
from astrolabio.variants.problems import Unfit
from tests.games.retribution.helpers import ALL, CHIEF, LUCKY, MEDIC, SEER, Voyage
from tests.games.retribution.variants.packs import CASTLE, variant

STORM = variant("""
[[incidents]]
id = "storm"
name.en = "Storm"
trial = { type = "roll", chance = 30, per_piece = 5 }
success = [{ type = "gate", room = "weapons" }, { type = "prize", item = "tool" }]
failure = [{ type = "engines", engines = -1 }, { type = "casualty" }, { type = "casualty", chance = 50 }]
choices = [
    { id = "pray", name.en = "pray", secret = true },
    { id = "bail", name.en = "bail", secret = true, points = 10, effects = [{type = "pieces", pieces = 1}] },
]

[[incidents]]
id = "detour"
name.en = "Detour"
put_to_vote = true
success = [{ type = "travel", parsecs = 7 }]
choices = [{ id = "aye", name.en = "turn", points = 1 }]
""")


def storm(roll, effect=1):
    v = Voyage(game=STORM).next_night().dawn("storm")
    v[CHIEF].pieces = 2
    v.roll(**{"incident roll": [roll], "effect": [effect]})
    return v.play(SEER, TakeStance("bail")).play(CHIEF, Pledge(2))


def test_a_roll_counts_its_chance_the_choices_and_the_pieces():
    v = storm(50).dusk()
    assert v.announced(IncidentEnded) == [IncidentEnded("storm", True, needed=50, roll=50)]
    assert (Room.WEAPONS in v.board.locked, v[0].items, v[CHIEF].pieces) == (False, (Item.TOOL,), 0)


@pytest.mark.parametrize(("effect", "dead"), [(50, 2), (51, 1)])
def test_a_failure_brings_its_effects_each_with_its_own_chance(effect, dead):
    v = storm(51, effect).dusk()
    assert (v.board.engines, len(set(v.dead))) == (1, dead)


def test_a_choice_s_effects_fall_on_whoever_makes_it():
    v = storm(1)
    before = [v[seat].pieces for seat in ALL]
    v.dusk()
    assert [seat for seat in ALL if v[seat].pieces > before[seat]] == [SEER]


def test_the_lucky_one_moves_the_chance():
    assert storm(70).play(LUCKY, Twist(Side.CREW)).dusk().announced(IncidentEnded)[0].success


def test_without_a_majority_nothing_happens():
    def detour():
        return Voyage(game=STORM).next_night().dawn("detour")

    assert detour().dusk().announced(IncidentDeclined)
    assert detour().play(SEER, TakeStance("aye")).dusk().board.parsecs == 27


def test_the_terms_are_worded_from_the_card():
    told = STORM.narrate(IncidentBegan("storm", 2), STORM.voice("en"))
    assert "bail (10 points; whoever chooses it gains 1 piece)" in told
    assert "somebody aboard dies (50% of the time)" in told


def test_a_master_cannot_pick_an_event_that_the_variant_lacks():
    with pytest.raises(Refusal) as refused:
        Voyage().match.correct(SetNextIncident("storm"))
    assert refused.value.code == "no_such_card"


def test_prices_are_the_variant_s_and_so_are_the_discounts():
    v = Voyage(game=variant("[prices]\nmedkit = 9"))
    for seat in (CHIEF, MEDIC):
        v[seat].pieces, v[seat].items = 9, ()
        v.play(seat, Craft(Item.MEDKIT))
    assert (v[CHIEF].pieces, v[MEDIC].pieces) == (0, 4)


def test_beyond_three_aliens_the_kinds_come_round_again():
    sizes = "{from_players=8, distance=9, hull=9}, {from_players=20, distance=60, hull=30, aliens=4}"
    state = Match.new(variant(f"voyage.sizes = [{sizes}]"), 20, 1).state
    strains = sorted(player.strain for player in state.players if player.alien)
    assert strains == [Gene.ASSASSIN, Gene.DESTROYER, Gene.DESTROYER, Gene.TECHNOPHOBE]
    assert (state.board.distance, state.board.hull) == (60, 30)
    assert Match.new(CASTLE, 20, 1).state.board.roles.count("protector") == 2


@pytest.mark.parametrize(
    ("pack", "flaw"),
    [
        ('remove = ["danger"]', "no_bomb"),
        ("voyage.sizes = [{ from_players = 8, distance = 9, hull = 9, aliens = 4 }]", "too_many.aliens"),
        ('[[missions]]\nid = "x"\nname.es = "X"', "no_plans"),
        ('[[incidents]]\nid = "x"\nname.es = "X"\nput_to_vote = true', "no_vote_for"),
        ('[[roles]]\nid = "x"\nname.es = "médico"', "role_twice"),
        ('[[missions]]\nid = "x"\nname.en = "Resistance Cell"\nby_hand = true', "mission_twice"),
        ('names.hangar.es = "Cuadras"', "name.no_article"),
        ('names.hangar.es = "el {{ 7 * 7 }}"', "name.not_plain"),
        ('names.bomb.es = "las Minas"', "name.is_plural"),
        ('names.hangar.es = "la Torre"\nnames.bridge.es = "la torre"', "name.twice"),
    ],
)
def test_what_could_not_be_played_is_refused_with_its_cause(pack, flaw):
    with pytest.raises(Unfit) as unfit:
        variant(pack)
    assert [problem.cause.code for problem in unfit.value.problems] == [flaw]


def test_a_pack_of_figures_from_release_1_changes_today_s_cards():
    cards = variant(
        "[asteroids]\nrocks = 9\nrocks_for_crew = 4\n[wormhole]\nloss = 7", "incidents.toml"
    ).catalog
    assert (cards.incidents["asteroids"].trial.needed, cards.incidents["asteroids"].trial.for_crew) == (9, -5)
    assert cards.incidents["wormhole"].failure[0].parsecs == -7


def test_bots_play_the_castle_to_its_end_with_no_master():
    match = Match.new(CASTLE, 12, 3)
    while match.outcome is None:
        match.play(seat := match.waiting_for[0], match.hint(seat))
    assert match.chronicle(0, language="en")
