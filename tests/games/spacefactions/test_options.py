import pytest

from astrolabio import Match, Refusal
from astrolabio.games.spacefactions.moves import EndTurn, Launch, TrustFortune
from astrolabio.lab.simulation import play_out
from tests.games.spacefactions.helpers import GAME, battle, counts, fly, offered, play, refusal, where

BY_THE_BOOK = {"forced_launch": False}


def test_by_the_book_a_lone_ship_may_move_instead_of_launching():
    match = battle("J10", "", spare=False, options=BY_THE_BOOK)
    assert offered(match, Launch)
    assert where(play(match, fly(1, "J11"), EndTurn()), 0, 1) == "J11"


def test_by_the_book_a_double_one_still_forces_a_launch():
    match = play(battle("J10", "", spare=False, options=BY_THE_BOOK, fortune=(1, 1)), TrustFortune())
    assert refusal(match, fly(1, "J11")) == "must_launch"


def test_only_the_preset_by_the_book_turns_the_forced_launch_off():
    forced = {preset.id: Match.new(GAME, preset=preset.id).view().forced_launch for preset in GAME.presets}
    assert [name for name, on in forced.items() if not on] == ["by_the_book"]


def test_bots_fight_by_the_book():
    match = Match.new(GAME, seed=1, preset="by_the_book")
    play_out(match, ["heuristic", "heuristic"])
    assert sum(counts(match)) > 0


@pytest.mark.parametrize(
    ("players", "options", "code"),
    [
        (2, {"truce_rounds": 10, "last_round": 5}, "truce_outlasts_game"),
        (2, {"truce_rounds": 5, "last_round": 5}, "truce_outlasts_game"),
        (2, {"truce_rounds": 4, "quiet_rounds": 2}, "truce_outlasts_quiet"),
        (5, {"quiet_rounds": 3, **BY_THE_BOOK}, "truce_outlasts_quiet"),
    ],
)
def test_a_truce_that_could_outlast_the_game_is_refused(players, options, code):
    with pytest.raises(Refusal, match="Shorten the truce") as raised:
        Match.new(GAME, players, options=options)
    assert raised.value.code == code


@pytest.mark.parametrize(
    "options", [{"truce_rounds": 4, "last_round": 5}, {"truce_rounds": 3, "quiet_rounds": 2}]
)
def test_a_truce_may_end_just_in_time(options):
    match = Match.new(GAME, 2, 1, options)
    while match.outcome is None:
        seat = match.waiting_for[0]
        match.play(seat, EndTurn() if EndTurn() in match.choices(seat) else match.choices(seat)[0])
    assert match.view().round == options["truce_rounds"] + 1
