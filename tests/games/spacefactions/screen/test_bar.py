"""What a tap arms, and what the bar says before and after it."""

import re
from dataclasses import replace

import pytest

from astrolabio import Match
from astrolabio.games.spacefactions.moves import EndTurn, TrustFortune
from astrolabio.widgets import Page, Picks, screen_of
from astrolabio.widgets.ahead import fits
from tests.games.spacefactions.helpers import (
    BOTTOM_LARGE,
    CARDS,
    GAME,
    battle,
    board,
    fly,
    jump,
    play,
    points_left,
    position,
    start,
    strip,
)
from tests.games.spacefactions.screen.pages import aim, bar, confirmed, drawn, spot

RETICLE = re.compile(r'class="sf-spot target" aria-label="[^"]*Attacking costs (\d+)[^>]*href="\?([^"]*)"')


@pytest.mark.parametrize("picks", ["", "ship=1", "ship=2"])
@pytest.mark.parametrize("rivals", ["K8 I10 K12", "J11 L11 H9 M7", "I9 I10 I11 L8 N9"])
def test_a_reticle_arms_an_attack_of_the_price_that_it_shows(rivals, picks):
    def rolled():
        return play(battle("J7 M10", rivals, fortune=(6, 5)), TrustFortune())

    reticles = RETICLE.findall(drawn(rolled(), picks=picks))
    assert len(reticles) >= len(rivals.split())
    for price, link in reticles:
        match = rolled()
        play(match, confirmed(drawn(match, picks=link.replace("&amp;", "&"))))
        assert 11 - points_left(match) == int(price)


@pytest.mark.parametrize("picks", ["", "ship=1"])
def test_what_a_reticle_arms_is_drawn_ahead_as_the_server_would_draw_it(picks):
    match = play(battle("J7 M10", "K8 I10", fortune=(6, 5)), TrustFortune())
    page = Page.of_match(match, 0, "en", picks)
    reticles = RETICLE.findall(str(screen_of(GAME).board(page)))
    assert reticles
    for _, link in reticles:
        query = link.replace("&amp;", "&")
        ahead = next(html for case, html, _ in page.ahead.parts["sf-bar"] if fits(case, Picks(query)))
        assert confirmed(ahead) == confirmed(drawn(match, picks=query))


@pytest.mark.parametrize("known", [{"revealed": True}, {"ruled_out": CARDS[:-1]}])
def test_an_attack_that_is_known_to_fail_is_armed_only_from_the_list_and_with_a_warning(known):
    state = position("J7", "K8:ancla I10")
    for name, value in known.items():
        setattr(state.factions[1].ships[0], name, value)
    match = start(state)
    assert confirmed(drawn(match, picks=aim("K8")))["type"] == "jump"
    both = drawn(match, picks=aim("K8", "I10"))
    assert "sf-confirm" not in both
    key = re.search(r'id="sf-offer-(flank[^"]*)"', both)[1]
    armed = drawn(match, picks=f"{aim('K8', 'I10')}&attack={key}")
    assert confirmed(armed)["type"] == "flank"
    assert "the ship on K8 carries Anchor" in bar(armed)


def test_a_target_that_only_a_doomed_attack_reaches_has_no_price():
    state = position("J7", "K8:ancla I14")
    state.factions[1].ships[0].revealed = True
    assert "A known card foils the attack" in spot(drawn(start(state), picks="ship=1"), "I14")


def test_an_attack_is_put_into_words_beside_its_button():
    assert "Ship 1 will jump J11, for 2 points." in bar(drawn(battle("J10", "J11"), picks=aim("J11")))


def test_a_boarder_is_told_that_a_shared_mothership_will_not_score():
    state = position("J16 J5", "I16 P10", "C8 C12", "", motherships={2: BOTTOM_LARGE})
    match = play(start(state), board(1, "J17"), EndTurn())
    assert "you score only the ships docked in it" in drawn(match, 1, aim("I17"))


@pytest.mark.parametrize("viewer", [0, 1])
def test_both_sides_are_told_at_once_why_a_jumper_exploded(viewer):
    match = play(battle("J10 C8", "J11:mina P8"), jump(1, "J11", "J12"))
    why = "ship 1 carries Mine: it blows up, and takes its attacker along."
    assert why in bar(drawn(match, viewer))
    play(match, EndTurn())
    assert why in bar(drawn(match, viewer))


def test_a_roll_that_cost_the_turn_is_still_told_after_the_rival_has_played():
    state = position("J10 C8", "P12 P8")
    strip(state.factions[0])
    match = play(start(state, fortune=(1, 1)), TrustFortune(), fly(1, "P11"), EndTurn())
    assert "rolls a double one" in bar(drawn(match))


def test_the_dice_ask_first_and_never_take_the_place_of_another_button():
    def buttons(match):
        return re.findall(r"<button.*?</button>", bar(drawn(match)), re.DOTALL)

    match = battle("J10 C8", "P12 P8")
    assert "data-confirm" in buttons(match)[1]
    for moment in (match, play(battle("J10 C8", "P12 P8"), fly(1, "J9")), battle("", "", spare=False)):
        labels = [re.sub(r"<[^>]*>", "", button).split()[-1] for button in buttons(moment)]
        assert labels == ["back", "Fortune", "turn"]


def test_a_replay_of_the_deployment_has_no_dead_buttons():
    page = replace(Page.of_match(Match.new(GAME, 2, 1), 0, "en"), choices=(), past=True)
    html = screen_of(GAME).board(page)
    assert "<button" not in bar(html)
    assert "Nobody has deployed yet" in html


def test_a_past_board_says_whether_it_is_before_its_turn_or_after():
    match = play(battle("J6", "C8"), fly(1, "J7"), EndTurn())
    assert "After turn 1" in bar(drawn(match, picks="turn=1"))
    page = replace(Page.of_match(match, 0, "en"), choices=(), past=True)
    assert "Before turn 2" in bar(screen_of(GAME).board(page))
