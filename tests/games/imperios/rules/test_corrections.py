"""Resignations and the máster's corrections."""

import pytest
from msgspec.structs import asdict

from astrolabio import Match, Refusal
from astrolabio.engine import Onlooker, Outcome
from astrolabio.engine.codec import clone, members, tag_of
from astrolabio.games.imperios import corrections as fix
from astrolabio.games.imperios.events import Attacked, OrdersCancelled
from astrolabio.games.imperios.moves import (
    Accept,
    Bombard,
    Commerce,
    Defend,
    OfferTrade,
    Ready,
    SetOrders,
    Spy,
)
from astrolabio.games.imperios.terms import NATIVES, Alliance, Attribute, Goods, Mission, Pact
from astrolabio.lab.simulation import play_out
from astrolabio.widgets import Page, screen_of
from tests.games.imperios.helpers import (
    ARRECIFE,
    GAME,
    NIDO,
    OSERA,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    galaxy,
    match_from,
    money,
    people,
)


@pytest.fixture
def match():
    return match_from(galaxy(third=True, contact=True))


def told(match, seat, kind):
    return [each.event for each in match.events(seat) if isinstance(each.event, kind)]


def test_a_resigned_empires_orders_do_not_run_and_the_turn_no_longer_waits_for_it(match):
    match.play(URSA, Bombard(TROSKUM, ARRECIFE))
    for seat in (TRIKK, THIRD):
        match.play(seat, Ready())
    match.resign(URSA)
    assert (match.prompt.id, told(match, TRIKK, Attacked)) == ("orders-4", [])
    assert (match.state.planets[OSERA].owner, people(match.state, OSERA)) == (None, {URSA: 5})
    with pytest.raises(Refusal, match="not in play"):
        match.resign(URSA)


def test_resigning_leaves_planets_to_allies_undoes_trades_and_strikes_out_what_became_illegal(match):
    match.state.alliances = [Alliance((TRIKK, URSA), Pact.MILITAR)]
    match.play(TRIKK, OfferTrade(URSA, Goods(5), Goods(1)))
    match.play(URSA, Accept(TRIKK, 1))
    match.play(TRIKK, SetOrders((Spy(ARRECIFE, TROSKUM, (Mission.AGENDA, Mission.STEAL)), Commerce(NIDO))))
    match.resign(URSA)
    trikk = match.state.empires[TRIKK]
    assert (match.state.planets_of(TRIKK), trikk.money, trikk.orders) == ([0, 1, 2, 3], 8, [Commerce(NIDO)])
    assert (told(match, TRIKK, OrdersCancelled), match.state.alliances) == (
        [OrdersCancelled(1, to=TRIKK)],
        [],
    )


def test_the_last_rival_resigning_ends_the_game_even_before_the_first_turn():
    match = Match.new(GAME, 2, 1)
    match.resign(0)
    assert match.outcome == Outcome((1,), "last_standing", (2, 1))
    assert "star-chart" in screen_of(GAME).board(Page.of_match(match, 1))


CASES = [
    (fix.SetMoney(URSA, 40), lambda s: money(s)[URSA] == 40),
    (
        fix.SetAttribute(URSA, Attribute.FLOTA, -3),
        lambda s: s.empires[URSA].attributes[Attribute.FLOTA] == -3,
    ),
    (
        fix.SetLeader(URSA, 4, dead=True),
        lambda s: (s.empires[URSA].leader_age, s.empires[URSA].leader_alive) == (4, False),
    ),
    (fix.SetPopulation(TROSKUM, NATIVES, 1), lambda s: people(s, TROSKUM) == {URSA: 2, NATIVES: 1}),
    (fix.SetPopulation(TROSKUM, URSA, 0), lambda s: s.planets[TROSKUM].owner is None),
    (fix.SetOwner(YERMO, URSA), lambda s: (s.planets[YERMO].owner, people(s, YERMO)) == (URSA, {URSA: 1})),
    (fix.SetOwner(OSERA), lambda s: (s.planets[OSERA].owner, people(s, OSERA)) == (None, {URSA: 5})),
    (
        fix.ReshapePlanet(OSERA, 2, 1, 3),
        lambda s: (people(s, OSERA), s.planets[OSERA].resources) == ({URSA: 2}, 3),
    ),
    (fix.AddTrait(YERMO, "monster"), lambda s: s.planets[YERMO].traits == ("monster",)),
    (
        fix.AddPlanet("Nova", 5, 9, "ocean", 4),
        lambda s: (s.planets[-1].name, s.planets[-1].habitability) == ("Nova", 1),
    ),
]


@pytest.mark.parametrize(("correction", "holds"), CASES)
def test_a_correction_is_made_and_worded_and_the_game_goes_on(match, correction, holds):
    match.correct(correction)
    assert holds(match.state)
    for language in ("es", "en"):
        voice = GAME.voice(language, match.view(Onlooker.MASTER))
        assert "None" not in voice.say(f"correction.{tag_of(correction)}", **asdict(correction))
    match.state.turn_limit = 4
    play_out(match, ["heuristic"] * 3)
    assert match.outcome is not None


def test_a_report_changes_only_when_the_master_gives_a_new_one(match):
    match.correct(fix.AddTrait(YERMO, "monster"))
    match.correct(fix.RevealPlanet(URSA, YERMO))
    match.correct(fix.RemoveTrait(YERMO, "monster"))
    seen = [match.view(viewer).planets[YERMO].report.survey.traits for viewer in (TRIKK, URSA, "master")]
    assert seen == [(), ("monster",), ()]


def test_a_seat_that_is_out_can_start_a_new_empire(match):
    match.resign(URSA)
    match.correct(fix.ReviveEmpire(URSA, YERMO))
    assert (match.waiting_for, people(match.state, YERMO), money(match.state)[URSA]) == (
        [0, 1, 2],
        {URSA: 3},
        3,
    )
    assert [planet.name for planet in match.state.planets if planet.home_of == URSA] == ["Yermo"]


def test_a_correction_strikes_out_orders_and_offers_that_can_no_longer_be_paid(match):
    match.play(TRIKK, OfferTrade(URSA, Goods(4)))
    match.play(TRIKK, SetOrders((Defend(NIDO), Defend(NIDO))))
    match.play(TRIKK, Ready())
    match.correct(fix.SetMoney(TRIKK, 3))
    assert (match.state.offers, match.view(TRIKK).ledger.orders) == ([], (Defend(NIDO),))
    assert TRIKK in match.waiting_for


@pytest.mark.parametrize(
    ("correction", "code"),
    [
        (fix.SetMoney(9, 1), "not_in_play"),
        (fix.SetOwner(YERMO, -1), "not_in_play"),
        (fix.SetOwner(-1, URSA), "no_such_planet"),
        (fix.SetPopulation(TROSKUM, TRIKK, 2), "no_room"),
        (fix.SetPopulation(TROSKUM, 5, 1), "no_such_species"),
        (fix.AddTrait(YERMO, "dragons"), "no_such_feature"),
        (fix.AddPlanet("Nova", 2, 2, "ocean", 4), "cell_taken"),
        (fix.AddPlanet("yermo", 9, 9, "ocean", 4), "name_taken"),
        (fix.ReviveEmpire(URSA, YERMO), "still_in_play"),
    ],
)
def test_an_impossible_correction_changes_nothing(match, correction, code):
    before = clone(match.state)
    with pytest.raises(Refusal) as caught:
        match.correct(correction)
    assert (caught.value.code, match.state) == (code, before)


def test_every_corrections_form_has_its_words_and_lists(match):
    page = Page.of_match(match, Onlooker.MASTER)
    for kind in members(GAME.correction_type):
        keys = [f"correction.{tag_of(kind)}.title", *(f"field.{name}" for name in kind.__struct_fields__)]
        assert [key for key in keys if not page.voice.knows(key)] == []
    assert screen_of(GAME).correction_choices("species", page)[NATIVES] == "Nativos"
    assert screen_of(GAME).correction_choices("money", page) == {}
