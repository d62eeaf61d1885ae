import pytest

from astrolabio.games.spacefactions.moves import EndTurn, TrustFortune
from astrolabio.widgets import Page, screen_of
from tests.games.spacefactions.helpers import GAME, battle, board, fly, jump, play, position, start
from tests.games.spacefactions.screen.pages import drawn, spot

SCREEN = screen_of(GAME)


def alerts(match, viewer=0):
    return list(SCREEN.alerts(Page.of_match(match, viewer, "en")))


def motions(match, viewer):
    page = Page.of_match(match, viewer, "en")
    return [motion for told in match.events(viewer) for motion in SCREEN.motions(told.event, page)]


def test_only_its_owner_is_warned_of_a_boarded_mothership():
    match = play(battle("J15", "C8"), board(1, "I17"))
    assert alerts(match, 1) == ["Your mothership has been boarded: one more ship will sink it."]
    assert alerts(match, 0) == alerts(match, "spectator") == []


@pytest.mark.parametrize(
    ("options", "changes", "alert"),
    [
        ({"truce_rounds": 5}, {}, "Truce: attacks begin in round 6."),
        ({"last_round": 5}, {"round": 5}, "This is the last round."),
        ({}, {"round": 13}, "If the calm lasts, 2 rounds are left."),
        (
            {"centre_scores": True},
            {"centre_taken": 9},
            "The centre gives 1 more point, and then the game ends.",
        ),
        ({"centre_scores": True}, {"centre_taken": 10}, "This is the last round."),
    ],
)
def test_a_truce_and_an_ending_that_is_near_are_alerts(options, changes, alert):
    state = position("J5", "J15", options=options)
    for name, value in changes.items():
        setattr(state, name, value)
    assert alerts(start(state)) == [alert]


def test_a_rival_sees_a_ship_fly_its_path_and_its_player_does_not_see_it_twice():
    match = play(battle("J10", "C8"), fly(1, "J12"), EndTurn())
    (flight,) = motions(match, 1)
    assert (flight.piece, flight.path) == ("#sf-ship-0-1 .sf-craft", ((0, 0), (0, 20), (0, 40)))
    assert motions(match, 0) == []


def test_a_ship_that_jumps_a_mina_is_seen_to_fly_and_both_are_seen_to_fall():
    flight, card, *falls = motions(play(battle("J10", "J11:mina"), jump(1, "J11", "J12")), 1)
    assert (flight.kind, flight.piece) == ("travel", "")
    assert "Mine" in card.ghost
    assert [(fall.kind, fall.path) for fall in falls] == [("fall", ((0, 20),)), ("fall", ((0, 40),))]


def test_the_dice_of_fortune_land():
    (dice,) = motions(play(battle("J10", "C8", fortune=(3, 4)), TrustFortune()), 1)
    assert (dice.kind, dice.ghost.count("<circle cx")) == ("land", 7)


def test_a_tap_on_a_rival_s_ship_says_what_its_card_does_only_if_it_is_face_up():
    state = position("J4", "C12:ancla")
    assert "Stops a flank" not in spot(drawn(start(state)), "C12")
    state.factions[1].ships[0].revealed = True
    assert "Anchor. Stops a flank" in spot(drawn(start(state)), "C12")


@pytest.mark.parametrize(("rival", "in_sight"), [("J15", True), ("J16", False)])
def test_the_close_up_keeps_in_sight_an_enemy_that_could_reach_a_lit_cell(rival, in_sight):
    state = position("J5", rival)
    state.turn.roll = (1, 2)
    box = drawn(start(state), picks="ship=1").split('data-narrow-zoom="')[1].split('"')[0]
    top = int(box.split()[1])
    assert (top <= (10 - int(rival[1:])) * 20) == in_sight
