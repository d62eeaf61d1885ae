"""Whole files of orders: headings, pasted messages, dealings between empires, and warnings."""

import pytest

from astrolabio.forum.files import Why
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.events import ActionResolved, InitiativeRolled
from astrolabio.games.imperios.referee.galaxy import new_galaxy
from astrolabio.games.imperios.referee.summary import summary
from astrolabio.games.imperios.referee.wording import voice_for
from astrolabio.games.imperios.terms import Alliance, Pact
from astrolabio.games.imperios.text.orders.faults import Fault
from tests.games.imperios.referee.helpers import (
    CUNA,
    GAME,
    KRAAN,
    MENOR,
    NAMELESS,
    POSITION_TEXT,
    PUERTA,
    RHEAS,
    ZETA,
    complaints,
    position,
    reading,
    resolved,
    transcript_of,
)

CLEAN = """\
Iniciativa: Ñandúes, Kra'an, Los Sin Nombre

Imperio: Kra'an
1. Comercio en Cuna (dados: +1)
2. Invadir Zeta-9 desde Cuna con 2 de población (dados: -1)

Imperio: Ñandúes
1. Defensas en Zeta-9

Imperio: Los Sin Nombre
"""
AS_SENT = [
    """\
[b]Orden de iniciativa:[/b] ñandues (+3) > KRA’AN (+1) > los sin nombre (−2)
[spoiler="Marta"]Hola, máster:

Aquí va mi turno, que no llego.
[size=150][b]Órdenes de los Kra'an – turno 5[/b][/size]
[list=1][*]comercio en cuna [i](+ + − 0)[/i][*][s]Defensas en Cuna[/s]
[*]Invasión de zeta 9 desde CUNA, con dos de población. Tirada: –1[/list]
Un saludo,
Kra'an[/spoiler]
----
[code]== ÑANDÚES ==
defiendo zeta-9[/code]
[hr]
Imperio Los Sin Nombre (Luis)
Paso
""",
    """\
**Initiative:** Ñandúes, Kra'an and Los Sin Nombre

## Empire: Kra'an
Hi there,

```
1. Trade on Cuna (dice: +1)
1. Invade Zeta\\-9 from Cuna with 2 population (roll: 0 0 0 -)
```
~~Defend Cuna~~

Thanks!

### Orders for Ñandúes
- *Defend* Zeta-9

**Los Sin Nombre:**
""",
]


def test_a_turn_comes_out_as_the_rules_say():
    result = summary(resolved(CLEAN))
    assert result["initiative"] == ["Ñandúes", "Kra'an", "Los Sin Nombre"]
    trade, invasion = result["actions"]["Kra'an"]
    # +1 dice, +1 Comercio, +1 Recursos and +1 at home; it yields the total plus 1.
    assert (trade["dice"], trade["total"], trade["difficulty"], trade["result"]) == (1, 4, 0, "success")
    # −1 dice, +1 Combate, +1 troops, +1 at home and −1 Defensas, against +2 for eight cells.
    assert (invasion["total"], invasion["difficulty"], invasion["result"]) == (1, 2, "failure")
    assert [empire["money"] for empire in result["empires"].values()] == [20 + 5 - 3, 9, 4 - 2]
    assert result["planets"]["Cuna"] == {"owner": "Kra'an", "population": {"Kra'an": 4}}
    assert result["planets"]["Páramo"] == {"owner": None, "population": {}}
    assert result["next"]["planets"]["Cuna"]["population"] == {"Kra'an": 5}


@pytest.mark.parametrize("text", AS_SENT)
def test_pasted_messages_give_the_same_turn_as_the_clean_form(text):
    assert summary(resolved(text)) == summary(resolved(CLEAN))
    assert resolved(text).next == resolved(CLEAN).next


def test_chatter_and_what_is_struck_out_are_both_reported():
    read = reading(AS_SENT[0])
    assert [line.number for line in read.transcript.chatter] == [2, 4, 8]
    assert [(remark.what, remark.line.number) for remark in read.transcript.remarks] == [("struck", 6)]


def test_every_problem_is_told_with_its_line_its_empire_and_its_words():
    text = "Comercio en Cuna\nÑandúes\nDefensas en Zeta-9 x3\nKra'an\nColonizar Cunna desde Cuna"
    assert [complaint.partition("»: ")[0] for complaint in complaints(text)] == [
        "línea 1, «Comercio en Cuna",
        "línea 3, Ñandúes, «Defensas en Zeta-9 x3",
        "línea 5, Kra'an, «Colonizar Cunna desde Cuna",
    ]


@pytest.mark.parametrize("heading", ["Imperio: Ñandús", "Órdenes de Ñandús", "Empire: Emus"])
def test_orders_under_an_unknown_empire_do_not_go_to_the_one_above(heading):
    text = f"Imperio: Kra'an\n{heading}\nComercio en Cuna"
    assert not transcript_of(text).statements
    (complaint,) = complaints(text)
    assert "No hay ningún imperio" in complaint


def test_a_sentence_that_may_be_a_heading_is_asked_about_only_if_orders_follow():
    above = "Imperio: Ñandúes\nHola, aquí van las órdenes de Los Sin Nombre\n"
    assert complaints(above + "Imperio: Los Sin Nombre\nInvestigo Flota") == []
    (complaint,) = complaints(above + "Investigo Flota")
    assert "No está claro de quién" in complaint


def test_a_second_message_from_one_empire_is_not_added_to_the_first():
    (complaint,) = complaints("Imperio: Kra'an\nComercio en Cuna\nImperio: Kra'an\nDefensas en Cuna")
    assert "ya tiene órdenes" in complaint


@pytest.mark.parametrize("line", ["Iniciativa: Kra'an, Ñandúes", "Iniciativa: Kra'an, Kra'an, Ñandúes"])
def test_initiative_names_every_empire_once(line):
    assert "una vez a cada imperio" in complaints(line)[0]


def test_the_given_initiative_holds_for_twelve_empires():
    start = new_galaxy(GAME, [""] * 12, {}, seed=1).next
    order = (7, 3, 11, 0, 5, 9, 1, 10, 2, 8, 4, 6)
    line = "Iniciativa: " + ", ".join(start.state.empires[seat].name for seat in order)
    rolled = [e.event.order for e in resolved(line, start).entries if isinstance(e.event, InitiativeRolled)]
    assert rolled == [order]


def test_each_of_two_equal_orders_keeps_its_own_dice():
    text = "Imperio: Kra'an\nComercio en Cuna (dados: -3)\nComercio en Cuna\nComercio en Cuna (dados: +4)"
    rolls = [e.event.roll.dice for e in resolved(text).entries if isinstance(e.event, ActionResolved)]
    assert (rolls[0], rolls[2]) == (-3, 4)


def test_only_the_number_of_lines_is_limited():
    assert complaints("Imperio: Kra'an\n" + "Paso\n" * 2_100) == []
    (complaint,) = complaints("Imperio: Kra'an\n" + "bla\n" * 10_000)
    assert "muchas más líneas" in complaint


def test_an_empty_file_resolves_nothing():
    assert "No hay órdenes de nadie" in complaints("Hola\n")[0]


def test_a_heading_alone_is_a_pass_and_no_heading_is_a_missed_turn():
    first = resolved("Imperio: Kra'an\nImperio: Ñandúes")
    assert [empire.missed for empire in first.next.state.empires] == [0, 1, 0]
    second = reading("Imperio: Kra'an\nImperio: Ñandúes", first.next)
    assert [(remark.what, remark.seat) for remark in second.remarks] == [("falls", NAMELESS)]
    fallen = resolved("Imperio: Kra'an\nImperio: Ñandúes", first.next).next
    assert fallen.state.empires[NAMELESS].out
    assert "eliminado" in complaints("Imperio: Los Sin Nombre\nPaso", fallen)[0]


def test_the_master_is_warned_of_what_is_legal_but_odd():
    text = "Turno 4\nKra'an\nLos Sin Nombre\nDefensas (dados: +1)\nÑandúes\nInvadir Cuna con 2"
    remarks = [remark.what for remark in reading(text).remarks]
    assert remarks == ["other_turn", "needless_dice", "emptied", "knows_all"]


@pytest.mark.parametrize("answer", ["Acepto el trato de Ñandúes", "Ofrezco a Ñandúes Puerta del Sol por 3$"])
def test_a_deal_is_struck_in_one_turn_whichever_message_comes_first(answer):
    one, other = f"Imperio: Kra'an\n{answer}\n", "Imperio: Ñandúes\nOfrezco a Kra'an 3$ por Puerta del Sol\n"
    for text in (one + other, other + one):
        state = resolved(text).closed
        assert (state.planets[PUERTA].owner, state.empires[KRAAN].money, state.empires[RHEAS].money) == (
            RHEAS,
            23,
            1,
        )


def test_two_different_deals_are_two_offers_and_no_trade():
    text = "Kra'an\nOfrezco a Ñandúes Puerta del Sol por 4$\nÑandúes\nOfrezco a Kra'an 3$ por Puerta del Sol"
    state = resolved(text).closed
    assert (state.planets[PUERTA].owner, len(state.offers)) == (KRAAN, 2)


def test_an_advance_that_no_spy_has_seen_is_bought_when_both_sides_write_it_down():
    text = "Kra'an\nOfrezco a Los Sin Nombre 2$ por Motor frío\n"
    text += "Los Sin Nombre\nOfrezco a Kra'an Motor frío por 2$"
    assert [each.name for each in resolved(text).closed.empires[KRAAN].advances] == [
        "Lanzas de luz",
        "Motor frío",
    ]


def test_an_accepted_trade_lets_its_passengers_sail_although_the_order_stands_above_it():
    text = (
        "Kra'an\nTransportar 2 de Cuna a Zeta-9\nAcepto la oferta de Ñandúes\n"
        "Ñandúes\nOfrezco a Kra'an 1$ a cambio de 2 de población en Zeta-9"
    )
    assert resolved(text).closed.planets[ZETA].population == {RHEAS: 2, KRAAN: 2}


def test_an_offer_is_answered_next_turn_and_by_its_number_when_there_are_two():
    later = resolved("Kra'an\nAlianza militar con Ñandúes\nDoy 1$ a Ñandúes").next
    (complaint,) = complaints("Ñandúes\nAcepto la oferta de Kra'an", later)
    assert "la 1 (una alianza militar (+1 Flota)) y la 2 (1$" in complaint
    state = resolved("Ñandúes\nAcepto la oferta 1 de Kra'an", later).next.state
    assert state.alliances == [Alliance((KRAAN, RHEAS), Pact.MILITAR, since=7)]


def test_last_turns_orders_can_be_repeated():
    later = resolved("Kra'an\nComercio en Cuna\nDefensas en Cuna Menor").next
    repeated = transcript_of("Kra'an\nRepito las órdenes del turno pasado", later).statements
    assert [each.intent for each in repeated] == [moves.Commerce(CUNA), moves.Defend(MENOR)]


def test_a_renamed_planet_answers_to_the_name_that_each_empire_knows():
    later = resolved("Kra'an\nRenombrar Cuna Menor como Retoño\nComercio en Retoño").next
    assert later.state.planets[MENOR].name == "Retoño"
    assert transcript_of("Ñandúes\nBombardeo Cuna Menor", later).statements[0].intent == moves.Bombard(
        ZETA, MENOR
    )


def test_a_refusal_does_not_name_a_planet_that_the_empire_has_not_explored():
    start = position(POSITION_TEXT.replace("money = 4", "money = 4\nknows = []"))
    (complaint,) = complaints("Ñandúes\nColonizar 3,3", start)
    assert "explorar" in complaint
    assert "Páramo" not in complaint


def test_a_finished_game_takes_no_more_turns():
    last = resolved(CLEAN, position("turn_limit = 5\n" + POSITION_TEXT))
    assert (summary(last)["outcome"], summary(last)["next"]) == (
        {"winners": ["Kra'an"], "reason": "importance"},
        None,
    )
    assert complaints(CLEAN, last.next) == ["La partida ya ha terminado."]


def test_a_resignation_takes_effect_before_the_actions():
    state = resolved(
        "Kra'an\nBombardeo Zeta-9 desde Puerta del Sol (dados: -1)\nÑandúes\nDefensas\nMe rindo"
    ).closed
    assert (state.empires[RHEAS].out, state.empires[RHEAS].money, state.planets[ZETA].owner) == (
        True,
        4,
        None,
    )


def test_every_fault_is_worded():
    voice = voice_for(GAME, "es")
    codes = [*Why, *(fault for fault in Fault if fault is not Fault.IMPOSSIBLE)]
    assert [code for code in codes if not voice.knows(f"refusal.{code}")] == []
