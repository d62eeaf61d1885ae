"""Moves as a forum's players type them."""

from dataclasses import replace

import msgspec
import pytest

from astrolabio import Match, Refusal
from astrolabio.forum.reading.orders import orders_of
from astrolabio.games.imperium.moves import Resolve, SendAgent
from astrolabio.games.imperium.state import Pending
from astrolabio.games.imperium.terms import Ask
from tests.forum.typists import assert_the_rules_examples_are_twins, context_in, play_typed, understood

CONTEXT = context_in(Match.new("imperium", 3, seed=1))
ORDERS, CATALOG = orders_of(CONTEXT.game), CONTEXT.game.catalog
SEND = "Juego Credenciales y envío un agente a Sala de susurros"


@pytest.mark.parametrize(
    ("message", "readings"),
    [
        ("Buenas\n- **credenciales** en sala de\nsusurros", [None, SEND]),
        ("Mando un agente a Sala de susurros con Credenciales. Termino.", [SEND, "Termino el turno"]),
        ("revelo y compro escolta", ["Revelo mi mano", "Compro Escolta"]),
        ("Juego Credensiales en Sala de susuros", [(SEND,)]),
        ("Elijo a Teodor", [("Elijo a Teodor Brask",)]),
        ("No compro Escolta", [("Compro Escolta",)]),
        ("Compro lo que sea", [()]),
        ("Qué mano más mala", [None]),
    ],
)
def test_a_message_is_orders_doubts_and_chatter(message, readings):
    assert understood(message, CONTEXT) == readings


def test_a_space_with_several_deals_asks_which():
    space = next(space for space in CATALOG.spaces.values() if len(space.deals) > 1)
    (guesses,) = understood(f"Juego Escolta en {space.name.es}", CONTEXT)
    meant = [move for guess in guesses for move in ORDERS.moves(guess, CONTEXT)]
    assert [(type(move), move.deal) for move in meant] == [
        (SendAgent, deal) for deal in range(len(space.deals))
    ]


def waiting(steps, answers):
    turn = msgspec.structs.replace(CONTEXT.view.turn, steps=steps)
    return replace(CONTEXT, view=msgspec.structs.replace(CONTEXT.view, turn=turn), choices=answers)


def test_two_effects_that_take_the_same_answer_are_told_apart():
    one, *_, other = CATALOG.clauses
    effects = (one, other, other)
    answers = [Resolve(step, effect=effect, ask=Ask.PAY) for step, effect in enumerate(effects)]
    context = waiting([Pending(Ask.PAY, effect) for effect in effects], answers)
    assert [ORDERS.moves(ORDERS.clean_form(each, context), context)[0] for each in answers] == answers
    with pytest.raises(Refusal, match="which_answer"):
        ORDERS.moves("Pago", context)


def test_an_alliance_is_yielded_to_a_player_by_name():
    answers = [Resolve(0, heir=seat, effect="guild", ask=Ask.HEIR) for seat in (1, 2)]
    context = waiting([Pending(Ask.HEIR, "guild")], answers)
    assert ORDERS.clean_form(answers[1], context) == "Cedo la alianza a Eva"
    assert ORDERS.moves("cedo la alianza a BRUNO", context) == [answers[0]]


def test_a_game_typed_in_clean_forms_is_the_same_game():
    typed, played = (Match.new("imperium", 3, seed=2) for _ in range(2))
    for _ in range(60):
        seat = played.waiting_for[0]
        move = played.hint(seat)
        play_typed(typed, ORDERS.clean_form(move, context_in(played, seat, "en")).lower())
        played.play(seat, move)
    assert typed.state == played.state


def test_the_rules_show_sentences_that_are_understood():
    assert_the_rules_examples_are_twins(CONTEXT)
