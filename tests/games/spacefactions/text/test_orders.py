"""Moves as a forum's players type them."""

import pytest

from astrolabio import Match, Refusal
from astrolabio.forum.reading.orders import Resign, orders_of
from astrolabio.games.spacefactions import moves
from astrolabio.games.spacefactions.content.grid import cell_at
from astrolabio.games.spacefactions.terms import Direction
from tests.forum.typists import assert_the_rules_examples_are_twins, context_in, play_typed, understood

CONTEXT = context_in(Match.new("spacefactions", 2, seed=1))
ORDERS = orders_of(CONTEXT.game)
FLY = "Muevo la nave 3 a J14"


def cells(names):
    return tuple(map(cell_at, names.split()))


@pytest.mark.parametrize(
    ("message", "readings"),
    [
        ("Hola\n1. [b]NAVE TRES[/b] -> j14\nUn saludo", [None, FLY, None]),
        ("muevo la 3 a\nJ-14 y termino", [FLY, "Termino el turno"]),
        ("lanzo la 3 a j17 con mina", ["Lanzo la nave 3 a J17", "Le doy la carta Mina"]),
        ("la 3 salta a J9 sobre J10", ["La nave 3 sobrevuela J10 y se posa en J9"]),
        ("Muebo la nave 3 a J14", [(FLY,)]),
        ("Le doy Perforadro", [("Le doy la carta Perforador",)]),
        ("¿Muevo la nave 3 a J14?", [(FLY,)]),
        ("No muevo la nave 3 a J14", [(FLY,)]),
        ("Si atacas, muevo la nave 3 a J14", [(FLY,)]),
        ("Muevo la nave 3 a Z40", [()]),
        ("Qué mala fortuna tengo", [None]),
    ],
)
def test_a_message_is_orders_doubts_and_chatter(message, readings):
    assert understood(message, CONTEXT) == readings


@pytest.mark.parametrize(
    "move",
    [
        moves.Deploy(cells("K19 I19 J19"), (6, 4, 5)),
        moves.Slide(Direction.EAST, None, 1),
        moves.Flank(3, cells("J4 K4 J4 J5"), cells("J3 K5"), (3, 4)),
    ],
)
def test_a_move_that_is_not_among_the_choices_reads_back_too(move):
    assert ORDERS.moves(ORDERS.clean_form(move, CONTEXT), CONTEXT) == [move]


def test_a_flank_needs_its_path_unless_only_one_fits():
    flank = moves.Flank(3, cells("J4 K4"), cells("J3 K3"), (1, 2))
    assert ORDERS.moves("La nave 3 flanquea J3 y K3 por J4 K4", CONTEXT) == [flank]
    with pytest.raises(Refusal, match="which_flank"):
        ORDERS.moves("La nave 3 flanquea J3 y K3", CONTEXT)


def test_a_game_typed_in_clean_forms_is_the_same_game():
    typed, played = (Match.new("spacefactions", 2, seed=2) for _ in range(2))
    while played.outcome is None:
        seat = played.waiting_for[0]
        move = played.hint(seat)
        play_typed(typed, ORDERS.clean_form(move, context_in(played, seat, "en")).upper())
        played.play(seat, move)
    assert typed.state == played.state


def test_the_rules_show_sentences_that_are_understood():
    assert_the_rules_examples_are_twins(CONTEXT)
    assert ORDERS.moves("Me rindo", CONTEXT) == [Resign()]
