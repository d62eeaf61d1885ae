"""The board, drawn with no browser."""

import re
from dataclasses import replace

import pytest

from astrolabio import Match
from astrolabio.engine import Onlooker, Refusal
from astrolabio.engine.progress import called_off
from astrolabio.games.imperios.events import ActionResolved
from astrolabio.games.imperios.moves import (
    Bombard,
    Colonize,
    Commerce,
    Defend,
    Explore,
    NameLeader,
    NamePlanet,
    NameRace,
    OfferTrade,
    SetOrders,
)
from astrolabio.games.imperios.rules.galaxy import intelligence
from astrolabio.games.imperios.screen.advice import describe
from astrolabio.games.imperios.screen.board import Board
from astrolabio.games.imperios.screen.drafts import KINDS
from astrolabio.games.imperios.terms import Attribute, Goods
from astrolabio.lab.simulation import play_out
from astrolabio.widgets import Page, Picks, screen_of
from astrolabio.widgets.rules_pages import chapters, render_chapter
from tests.games.imperios.helpers import (
    ARRECIFE,
    CONFIN,
    GAME,
    NIDO,
    OSERA,
    THIRD,
    TRIKK,
    TROSKUM,
    URSA,
    YERMO,
    everybody_passes,
    galaxy,
    match_from,
    next_turn,
    play,
    resolve,
    resurvey,
    supplied,
)

SCREEN = screen_of(GAME)
TABS = ("command", "report", "empire", "diplomacy", "galaxy")


def html(match, viewer, picks="", language="es"):
    return str(SCREEN.board(Page.of_match(match, viewer, language, picks)))


def text(match, viewer, picks="", language="en"):
    return " ".join(
        re.sub(r"<[^>]*>", " ", html(match, viewer, picks, language)).replace("&nbsp;", " ").split()
    )


def chance(match, picks):
    return re.search(r'id="chance">(.*?)<', html(match, TRIKK, picks, "en"))[1]


@pytest.mark.parametrize("bot", ["heuristic", "random"])
def test_every_panel_draws_for_every_viewer_from_design_to_the_end(bot):
    match = Match.new(GAME, seed=5, preset="dos_bandos", options={"turn_limit": 10})
    while True:
        for viewer, language in ((0, "es"), (3, "en"), (Onlooker.SPECTATOR, "es"), (Onlooker.MASTER, "en")):
            for picks in (*(f"tab={tab}" for tab in TABS), f"at={match.state.turn}"):
                assert "None" not in text(match, viewer, picks, language)
        if match.outcome:
            break
        play_out(match, [bot] * 4, limit=41)


def test_every_order_form_draws_on_every_planet_whatever_the_picks():
    state = galaxy(third=True, contact=True)
    state.planets[NIDO].population, state.planets[OSERA].population = {TRIKK: 3, URSA: 2}, {URSA: 3, THIRD: 1}
    state.empires[TRIKK].production, state.empires[TRIKK].levies = 2, {TRIKK: 2}
    match = match_from(state)
    junk = (
        "",
        "touched=1",
        "touched=1&target=3&troops=99&levels=-4&planets=1&planets=77&paying=9&species=8&field=x",
        "touched=1&planet=2&target=-1&production=x",
        "touched=1&target=5&planets=0&missions=agenda&troops=0",
    )
    for action in (*KINDS, "nonsense"):
        for at in (NIDO, OSERA, CONFIN):
            for more in junk:
                assert "star-chart" in html(match, TRIKK, f"at={at}&type={action}&{more}")


def test_a_replayed_page_offers_no_moves():
    page = replace(Page.of_match(match_from(galaxy(contact=True)), TRIKK), choices=())
    for picks in (*(f"tab={tab}" for tab in TABS), "at=0&type=commerce"):
        assert "data-move" not in SCREEN.board(replace(page, picks=Picks(picks)))


def test_the_form_shows_cost_every_modifier_and_the_exact_chance(state):
    picks = f"at={NIDO}&type=research&touched=1&field=combate&guinea_pigs=1"
    shown = text(match_from(state), TRIKK, picks)
    assert "Ciencia +1 guinea pigs +1 home world +1 Added to the dice +3" in shown
    assert "base 2 level of the field 1 Difficulty 3" in shown
    assert "Cost 1$ + 2 Population" in shown
    # Dice of 0 or more: 50 throws in 81.
    assert chance(match_from(state), picks) == "62%"


def test_an_unknown_enemy_gives_a_range_that_its_real_attributes_do_not_move(state):
    picks = f"at={TROSKUM}&type=bombard&planet={ARRECIFE}"
    before = html(match_from(state), TRIKK, picks)
    # Flota +1 against anything from a feeble Flota to one that only a critical beats.
    assert chance(match_from(state), picks) == "1–99%"
    state.empires[URSA].attributes[Attribute.FLOTA] = 3
    state.empires[URSA].orders = [Defend(TROSKUM)]
    assert html(match_from(state), TRIKK, picks) == before


def test_a_difficulty_once_met_gives_a_dated_figure(state):
    resolve(state, [(Bombard(ARRECIFE, TROSKUM), -3)])
    next_turn(state)
    picks = f"at={TROSKUM}&type=bombard&planet={ARRECIFE}"
    assert chance(match_from(state), picks) == "≈81%"
    assert "what you learnt in turn 3" in text(match_from(state), TRIKK, picks)


def test_the_form_warns_before_the_last_population_is_spent(state):
    picks = f"at={TROSKUM}&type=invade&planet={ARRECIFE}&touched=1&troops="
    warned = [
        "you will lose the planet" in text(match_from(state), TRIKK, f"{picks}{troops}") for troops in (2, 3)
    ]
    assert warned == [False, True]


def test_the_report_shows_each_roll_with_its_arithmetic_and_what_was_suffered(state):
    match = match_from(state, dice=[supplied("action", TRIKK, "bombard 1>3 #0", (1, -1, 0, 1))])
    match.play(TRIKK, Bombard(ARRECIFE, TROSKUM))
    everybody_passes(match)
    assert "2 against 0 Dice +1, Flota +1. Difficulty: enemy Flota 0, distance 0." in text(match, TRIKK)
    assert 'aria-label="Dice: +1, −1, 0 and +1"' in html(match, TRIKK, language="en")
    assert "Trikk-tar bombards Troskum-4 from Arrecife: you lose 2 population" in text(match, URSA)


def test_repeating_last_turn_adds_the_orders_that_are_still_possible(state):
    resolve(state, [(Colonize(ARRECIFE, YERMO), 4), Commerce(NIDO)])
    next_turn(state)
    play(state, TRIKK, Defend(NIDO))
    controls = Board(Page.of_match(match_from(state), TRIKK)).controls
    assert controls.repeat == SetOrders((Defend(NIDO), Commerce(NIDO)))


@pytest.mark.parametrize("bot", ["heuristic", "random"])
def test_every_move_that_a_bot_suggests_is_put_into_words(bot):
    match = Match.new(GAME, 4, 2, {"turn_limit": 12})
    while match.outcome is None:
        seat = match.waiting_for[-1]
        move = match.hint(seat, bot)
        assert describe(move, Page.of_match(match, seat, ("es", "en")[seat % 2]))
        match.play(seat, move)


def test_a_suggested_list_names_only_what_it_adds(state):
    play(state, TRIKK, Defend(NIDO))
    move = SetOrders((Defend(NIDO), Colonize(NIDO, YERMO), Commerce(NIDO)))
    said = SCREEN.describe_move(move, Page.of_match(match_from(state), TRIKK))
    assert said == "Colonizar Yermo desde Nido; Comerciar en Nido"


def test_names_stay_text():
    match = match_from(galaxy(contact=True))
    for move in (
        NameRace("<b>{x}"),
        NameLeader("<b>{x}"),
        NamePlanet(NIDO, '"><b>{x}'),
        Commerce(NIDO),
        OfferTrade(URSA, Goods(1)),
    ):
        match.play(TRIKK, move)
    for picks in (*(f"tab={tab}" for tab in TABS), f"at={NIDO}"):
        assert "<b>{x}" not in html(match, TRIKK, picks)
        assert "&lt;b&gt;{x}" in html(match, TRIKK, picks)


def test_the_trade_form_ignores_a_landing_place_without_passengers(state):
    form = Picks(
        "type=offer_trade&receiver=1&gives.money=2&gives.population=&gives.landing=3&asks.population=1&asks.landing=0"
    )
    match = match_from(galaxy(contact=True))
    match.play(TRIKK, SCREEN.read_move(form, Page.of_match(match, TRIKK)))
    assert (match.state.offers[0].gives, match.state.offers[0].asks) == (
        Goods(2),
        Goods(population=1, landing=NIDO),
    )


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_action_links_to_its_rule(state, language):
    pages = {chapter.slug: render_chapter(GAME, chapter, language) for chapter in chapters(GAME, language)}
    for action in KINDS:
        assert f"/rules/actions/#{action}" in html(match_from(state), TRIKK, f"at={NIDO}&type={action}")
        assert f'id="{action}"' in pages["actions"]
    assert {"races", "diplomacy", "victory"} <= pages.keys()


def test_the_chart_says_in_words_all_that_it_shows_of_a_planet(state):
    del state.empires[TRIKK].reports[CONFIN]
    titles = re.findall("<title>(.*?)</title>", html(match_from(state), TRIKK, language="en"))
    assert titles[NIDO] == "Nido: Trikk-tar. Cell 2·2, population 5 of 6"
    assert titles[TROSKUM] == (
        "Troskum-4: Ursinoides. Cell 7·2, population 2 of 3. 3 cells from your empire. Report from turn 3"
    )
    assert titles[CONFIN].endswith("12·3: Unexplored. 9 cells from your empire")


def test_a_game_called_off_in_mid_turn_charts_only_the_turns_that_closed():
    match = Match.new(GAME, 2, 1)
    while match.state.turn < 3:
        match.play(match.waiting_for[0], match.hint(match.waiting_for[0]))
    running = Page.of_match(match, TRIKK)
    ended = replace(running, choices=(), outcome=called_off([]))
    assert Board(ended).importance_chart() == Board(running).importance_chart()
    for tab in TABS:
        assert "data-move" not in SCREEN.board(replace(ended, picks=Picks(f"tab={tab}")))


def test_the_report_is_whole_however_long_the_game_and_the_turn():
    match = Match.new(GAME, 8, 1, {"turn_limit": 9})
    while match.outcome is None:
        match.play(match.waiting_for[0], match.hint(match.waiting_for[0]))
    for viewer in (0, Onlooker.MASTER):
        for turn in (1, 8, 9):
            told = [each.event for each in match.events(viewer) if each.phase == f"orders-{turn}"]
            report = Board(Page.of_match(match, viewer, picks=f"turn={turn}")).report
            assert len(report.sections["actions"]) == sum(isinstance(each, ActionResolved) for each in told)


def test_repeating_adds_nothing_twice_and_explores_nothing_again(state):
    resolve(state, [Explore(NIDO, YERMO), Commerce(NIDO)])
    next_turn(state)
    for _ in range(2):
        play(state, TRIKK, Board(Page.of_match(match_from(state), TRIKK)).controls.repeat)
        assert state.empires[TRIKK].orders == [Commerce(NIDO)]


def test_a_planets_card_counts_the_losses_seen_and_admits_what_is_unknown(state):
    state.planets[OSERA].population = {URSA: 6}
    resurvey(state)
    state.turn += 1
    intelligence.sight(state, TRIKK, OSERA, killed=4)
    intelligence.sight(state, TRIKK, TROSKUM, killed=1)
    state.planets[YERMO].owner, state.planets[YERMO].population = URSA, {URSA: 2}
    intelligence.sight(state, TRIKK, YERMO)
    for planet, people in ((OSERA, "2 /6"), (TROSKUM, "? /3"), (YERMO, "? /5")):
        assert f"Population {people}" in text(match_from(state), TRIKK, f"at={planet}")


def test_a_bombardment_shows_on_the_planets_card(state):
    resolve(state, [(Bombard(ARRECIFE, OSERA), 3)])
    # 3 + Flota 1 against 2 for the distance kills 2 of 5.
    assert "Population 3 /6" in text(match_from(state), TRIKK, f"at={OSERA}")


def test_the_receiver_of_a_planet_sees_it_and_its_risk_of_rebellion():
    state = galaxy(known=False, contact=True)
    play(state, TRIKK, OfferTrade(URSA, Goods(planets=(ARRECIFE,)), Goods(2)))
    shown = text(match_from(state), URSA, "tab=diplomacy")
    assert "offers you Arrecife (the planet at 4·2) in exchange for 2$" in shown
    assert "Population 3 of 4, Habitabilidad +1" in shown
    assert "they will rebel" in shown


def test_offering_every_planet_must_be_confirmed():
    page, form = Page.of_match(match_from(galaxy(contact=True)), TRIKK), "type=offer_trade&receiver=1"
    both = f"{form}&gives.planets={NIDO}&gives.planets={ARRECIFE}"
    with pytest.raises(Refusal, match="gives_every_planet"):
        SCREEN.read_move(Picks(both), page)
    assert SCREEN.read_move(Picks(f"{both}&sure=on"), page)["gives"]["planets"] == [NIDO, ARRECIFE]


def test_no_offer_waits_once_the_game_is_over_and_the_ending_is_explained():
    state = galaxy(contact=True)
    state.turn_limit = 3
    match = match_from(state)
    match.play(URSA, OfferTrade(TRIKK, Goods(1)))
    assert 'class="count"' in html(match, TRIKK)
    everybody_passes(match)
    assert 'class="count"' not in html(match, TRIKK)
    assert "Trikk-tar has 13: 11 from planets and 2 from its leader" in text(match, TRIKK)


def test_a_long_games_chart_has_every_turn(state):
    state.turn_limit = 200
    match = match_from(state)
    for _ in range(25):
        everybody_passes(match)
    assert len(match.view(TRIKK).empires[TRIKK].importance) == 20
    points = re.search(r'<polyline[^>]*points="([^"]*)"', html(match, TRIKK, "tab=galaxy"))[1]
    assert len(points.split()) == 25
