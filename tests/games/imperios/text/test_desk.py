"""Typed orders at a table, where the sender is known and the list of orders is kept."""

import pytest

from astrolabio.engine import Dice, Log, Refusal
from astrolabio.engine.codec import clone
from astrolabio.forum.reading.orders import Order, Resign, context_of, orders_of
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.events import ActionResolved
from astrolabio.games.imperios.rules.orders.editing import removal_of
from astrolabio.games.imperios.terms import Goods, Levels, Pact
from tests.forum.typists import understood
from tests.games.imperios.referee.helpers import CUNA, GAME, KRAAN, POSITION_TEXT, RHEAS, START, position

ORDERS = orders_of(GAME)
PLAYERS = ("Marta", "Luis", "Pedro")
TRADE, DEFEND = moves.Commerce(CUNA), moves.Defend(CUNA)


def after(*played):
    state = clone(START.state)
    for seat, move in played:
        GAME.apply(state, seat, move, Dice(0), Log())
    return state


def context(state=START.state, language="es", **more):
    return context_of(GAME, state, KRAAN, language, PLAYERS, **more)


@pytest.mark.parametrize(
    ("message", "readings"),
    [
        (
            "Hola\n1. comerciar en [b]cuna[/b] x2\nGracias",
            [None, "Comercio en Cuna", "Comercio en Cuna", None],
        ),
        ("Comerico en Cunna", [("Comercio en Cuna",)]),
        ("¿Defensas en Cuna?", [("Defensas en Cuna",)]),
        ("Defensas", [("Defensas en Cuna", "Defensas en Cuna Menor", "Defensas en Puerta del Sol")]),
        ("> Defensas en Cuna", [("Defensas en Cuna",)]),
        ("Imperio: Ñandúes\nMe rindo", [None, ("Me rindo",)]),
        ("Pedro escribió:\nMe rindo", [None, ("Me rindo",)]),
        ("Renombrar Cuna como Nido\nComercio en Nido", ["Renombrar Cuna como «Nido»", "Comercio en 1,1"]),
        ("Turno 4\nPaso", [None, ("Paso",)]),
        ("Alianza militar con Pedro", ["Propongo una alianza militar a Ñandúes"]),
        ("Acepto la alianza de Pedro", [("Acepto la alianza de Ñandúes",)]),
        ("Comercio en Cuna (dados: +4)", [("Comercio en Cuna",)]),
    ],
)
def test_a_message_is_orders_doubts_and_chatter(message, readings):
    assert understood(message, context()) == readings


def test_second_thoughts_ask_about_the_orders_of_earlier_messages():
    message = "Olvida lo anterior:\nDefensas en Cuna"
    assert understood(message, context(after((KRAAN, TRADE)))) == [("Borro mis órdenes",), "Defensas en Cuna"]
    assert understood(message, context()) == [None, "Defensas en Cuna"]


def test_brought_dice_count_only_at_a_table_that_takes_them():
    clean, state = "Comercio en Cuna (dados: +4)", after((KRAAN, TRADE))
    with pytest.raises(Refusal, match="dice_not_taken"):
        ORDERS.moves(clean, context(state))
    given = context(state, brought_dice=True)
    assert ORDERS.understand(clean, given) == [Order(clean, clean, "+4")]
    dice, log = Dice(3, phase=GAME.prompt(state).id, supplied=ORDERS.rolls(clean, given)), Log()
    GAME.apply(state, KRAAN, *ORDERS.moves(clean, given), dice, log)
    GAME.expire(state, dice, log)
    first, second = (
        entry.event.roll.dice for entry in log.entries if isinstance(entry.event, ActionResolved)
    )
    assert first != second == 4


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize(
    "move",
    [
        *(removal_of([TRADE, DEFEND, TRADE], place) for place in range(3)),
        *(moves.RemoveOrder(1), moves.RestoreOrder(DEFEND), moves.Resume()),
        *(moves.SetOrders(()), moves.SetOrders((DEFEND, TRADE))),
        *(
            moves.MoveOrder(2, 0),
            moves.MoveOrder(order=TRADE, by=2),
            moves.MoveOrder(order=TRADE, copy=1, by=-1),
        ),
        moves.OfferAlliance(RHEAS, Pact.MILITAR),
        moves.Accept(RHEAS, 1),
        moves.OfferTrade(RHEAS, Goods(money=1)),
    ],
)
def test_changes_to_the_list_and_dealings_read_back(move, language):
    offer = RHEAS, moves.OfferAlliance(KRAAN, Pact.MILITAR)
    given = context(after((KRAAN, TRADE), (KRAAN, DEFEND), (KRAAN, TRADE), offer), language)
    (order,) = ORDERS.understand(ORDERS.clean_form(move, given), given)
    assert ORDERS.moves(order.clean, given) == [move]


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize(
    "move", [moves.ChooseRace("warriors", "Flota 2", "Ur"), moves.DesignRace(Levels(flota=1), leader="Horda")]
)
def test_a_race_is_founded_with_its_names(move, language):
    given = context(position(POSITION_TEXT.replace("turn = 5", "turn = 0")).state, language)
    assert ORDERS.moves(ORDERS.clean_form(move, given), given) == [move]


def test_the_same_deal_from_both_sides_is_struck_and_a_player_can_resign():
    given = context(after((RHEAS, moves.OfferAlliance(KRAAN, Pact.MILITAR))))
    assert ORDERS.moves("Propongo una alianza militar a Ñandúes", given) == [moves.Accept(RHEAS, 1)]
    assert ORDERS.moves("Me rindo", given) == [Resign()]
