import json

import msgspec
import pytest

from astrolabio import Match, Refusal
from astrolabio.engine import Outcome, SuppliedRoll
from tests.toy.game import AddRound, Dealt, Guess, State

pytestmark = pytest.mark.usefixtures("vaults")


def duel(**more):
    return Match.new("vaults", 2, seed=1, position=State([3, 5], [None, None], [], 4, False), **more)


def test_a_move_can_be_itself_plain_data_or_json_text():
    as_data = {"type": "guess", "target": 1, "digit": 2}
    for form in (Guess(1, 2), as_data, json.dumps(as_data)):
        match = duel()
        match.play(0, form)
        assert msgspec.to_builtins(match.view(0).guess) == as_data


@pytest.mark.parametrize(
    ("seat", "move", "sentence"),
    [
        (0, Guess(1, 9), "Pick a digit from 1 to 6."),
        (7, Guess(1, 1), "There is no seat 7: they run from 0 to 1."),
        (-1, Guess(1, 1), "There is no seat −1"),
        (0, {"type": "guess", "target": 1}, "missing required field `digit`"),
        (0, {"type": "guess", "target": 1, "digit": 1, "dice": [4]}, "unknown field `dice`"),
        (0, "{", "That is not a move"),
        (0, object(), "That is not a move"),
    ],
)
def test_a_refusal_is_a_sentence_and_leaves_the_record_alone(seat, move, sentence):
    match = duel()
    before = match.record()
    with pytest.raises(Refusal) as refused:
        match.play(seat, move)
    assert sentence in str(refused.value)
    assert match.record() == before


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ({"game": "chess"}, "There is no game called “chess”"),
        ({"game": "vaults", "players": 9}, "Vaults takes 2 to 6 players, not 9."),
        ({"game": "vaults", "options": {"rounds": 0}}, "rounds"),
        ({"game": "vaults", "options": {"ronds": 3}}, "unknown field `ronds`"),
        ({"game": "vaults", "preset": "long"}, "Choose from usual and short."),
    ],
)
def test_a_match_that_cannot_start_says_why(arguments, sentence):
    with pytest.raises(Refusal) as refused:
        Match.new(**arguments)
    assert sentence in str(refused.value)


def test_a_finished_match_waits_for_nobody_and_takes_no_move():
    match = duel()
    match.play(0, Guess(1, 5))
    match.play(1, Guess(0, 1))
    assert (match.outcome, match.waiting_for, match.choices(0)) == (Outcome((0,), "last_vault"), [], [])
    for act in (lambda: match.play(0, Guess(1, 1)), match.expire, lambda: match.hint(0)):
        with pytest.raises(Refusal, match="already over"):
            act()


def test_a_hint_changes_nothing_and_ignores_other_seats_moves():
    match = Match.new("vaults", 3, seed=1)
    hint = match.hint(0)
    assert match.record() == Match.new("vaults", 3, seed=1).record()
    match.play(1, Guess(2, 1))
    assert match.hint(0) == hint


def test_the_chronicle_tells_each_seat_only_its_own_in_its_language():
    match = duel()
    match.play(0, Guess(1, 2))
    assert match.chronicle(0, language="es") == ["Pruebas el 2 con Jugador 2."]
    assert match.chronicle(0, "en", names=["Ana", "Bea"]) == ["You try 2 on Bea."]
    assert match.chronicle(1) == match.chronicle("spectator") == []
    assert len(match.chronicle("master")) == 1


def test_a_bot_that_plays_a_missed_turn_makes_ordinary_moves():
    match = Match.new("vaults", 2, seed=1, options={"stand_ins": True})
    match.expire()
    assert [step["type"] for step in msgspec.to_builtins(match.record())["moves"]] == [
        "expiry",
        "move",
        "move",
    ]


def test_dice_from_outside_are_an_argument_of_the_match():
    match = Match.new("vaults", 2, dice=[SuppliedRoll(phase="setup", purpose="digit", seat=1, values=(4,))])
    assert [told.event for told in match.events(1)] == [Dealt(4)]


def test_a_preset_gives_players_and_options_that_can_be_overridden():
    assert Match.new("vaults", preset="short").record().options == {"rounds": 1, "stand_ins": False}
    assert Match.new("vaults", 4, preset="short", options={"rounds": 2}).state.rounds == 2


def test_corrections_and_resignations_reach_the_rules():
    match = duel()
    match.correct(AddRound())
    match.resign(0)
    assert (match.state.rounds, match.outcome.winners) == (5, (1,))
