"""No order is played that its empire did not give, whole and in its own words."""

import textwrap

import pytest

from astrolabio.forum.markup.writers import Format, write
from astrolabio.games.imperios import moves
from astrolabio.games.imperios.referee import minutes
from astrolabio.games.imperios.referee.galaxy import new_galaxy
from astrolabio.games.imperios.referee.papers import papers
from astrolabio.games.imperios.referee.position.writing import write_position
from astrolabio.games.imperios.referee.summary import summary
from astrolabio.games.imperios.text.orders.faults import Unusable
from tests.games.imperios.referee.helpers import (
    CUNA,
    GAME,
    MENOR,
    PARAMO,
    POSITION_TEXT,
    RHEAS,
    START,
    ZETA,
    complaints,
    position,
    reading,
    resolved,
    said,
    transcript_of,
)

IN_THE_DARK = POSITION_TEXT.replace("money = 4", "money = 4\nknows = []")


def orders_in(text, start=START):
    transcript = transcript_of(text, start)
    assert [str(problem.refusal) for problem in transcript.problems] == []
    return [(statement.seat, statement.intent) for statement in transcript.statements]


@pytest.mark.parametrize(
    "order",
    [
        "Invadir Zeta-9 desde Cuna Menor con 3 de población y 2 de levas (dados: + + - 0)",
        "Espiar Bastión desde Puerta del Sol: robar tecnología y sabotaje, con refuerzo",
        "Investigar Comercio en Cuna Menor con cobayas y con producción, llamado «Velas de luz»",
        "Ofrezco a Los Sin Nombre 3$ y Puerta del Sol a cambio de 2 de población en Cuna Menor",
        "Levas en Cuna, Cuna Menor y Puerta del Sol",
        "Renombrar Cuna Menor como Nueva Esperanza",
        "Invade Zeta-9 from Cuna Menor with 3 population, species Ñandúes",
    ],
)
def test_an_order_that_is_wrapped_anywhere_is_joined_or_refused_and_never_halved(order):
    whole, words = said(order), order.split()
    joined = 0
    for cut in range(1, len(words)):
        wrapped = f"{' '.join(words[:cut])}\n{' '.join(words[cut:])}"
        transcript = transcript_of(f"Imperio: Kra'an\n1. {wrapped}\n2. Paso")
        if not transcript.problems:
            assert [(s.intent, s.dice) for s in transcript.statements][:-1] == [(whole.intent, whole.dice)], (
                wrapped
            )
            joined += 1
    assert joined >= len(words) - 2


@pytest.mark.parametrize(
    "rest", ["Menr", "con 3 de poblasion", "Menor con 3 de población, gracias majo", "si no se defiende"]
)
def test_an_order_whose_second_line_is_not_understood_is_refused_whole(rest):
    transcript = transcript_of(f"Imperio: Kra'an\nInvadir Zeta-9 desde Cuna\n{rest}")
    assert (transcript.statements, len(transcript.problems)) == ([], 1)


@pytest.mark.parametrize(
    "quoted",
    [
        "[quote]1. Comercio en Cuna[/quote]",
        "> 1. Comercio en Cuna",
        "[quote=Luis]Imperio: Ñandúes\nMe rindo[/quote]",
        "Ñandúes escribió:\n> Imperio: Ñandúes\n> Me rindo",
        "<del>Comercio en Cuna</del>",
    ],
)
def test_what_is_quoted_or_struck_out_is_not_played_and_changes_no_sender(quoted):
    text = f"Imperio: Kra'an\n{quoted}\nOlvida eso, mejor:\n1. Defensas en Cuna"
    assert orders_in(text) == [(0, moves.Defend(CUNA))]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("> Comercio en Cuna", "dentro de una cita"),
        ("[quote]Imperio: Ñandúes\nMe rindo[/quote]", "dentro de una cita"),
        ("Comercio en Cuna\nOlvida eso, mejor:\nDefensas en Cuna", "retirar alguna orden"),
        ("Si me atacan:\nDefensas en Cuna", "una condición"),
        ("Este turno no voy a\ninvadir Zeta-9 desde Cuna", "No se entiende"),
        ("Comercio en Cuna\n-----Mensaje original-----\nDefensas en Cuna", "de quién son"),
        ("Cita de: Pedro\nImperio: Ñandúes\nMe rindo", "dentro de una cita"),
        ("Defensas en Cuna\nSolo si me atacan.", "una condición"),
        ("Ñandúes, me rindo", "No se entiende"),
        ("[s]Comercio en Cuna\nImperio: Ñandúes\nDefensas", "le falta el principio o el final"),
    ],
)
def test_what_may_not_be_meant_stops_and_asks(text, told):
    (complaint,) = complaints(f"Imperio: Kra'an\n{text}")
    assert told in complaint


@pytest.mark.parametrize(
    "opening",
    [
        *("Los Sin Nombre escribió:", "Los Sin Nombre (Pedro)", "Hola, soy Los Sin Nombre. Este turno:"),
        *(
            "Asunto: Los Sin Nombre, turno 5",
            "Kraam",
            "Kran (Pedro)",
            "De: Pedro",
            "Pedro dijo:",
            "Hola máster",
        ),
        *("Contra Kra'an:", "~~Imperio: Kra'an~~", "Kra'an here, sorry that I am late", "@Kra'an"),
        *("Pedro:", "Sin Nombre", "Kra'an, 30 dic 2026, 10:15", "Kraam: Explorar 3,3"),
    ],
)
def test_orders_under_what_may_be_anothers_heading_go_to_nobody(opening):
    transcript = transcript_of(f"Imperio: Ñandúes\n1. Comercio\n\n{opening}\nExplorar 3,3")
    assert [statement.intent for statement in transcript.statements] == [moves.Commerce(ZETA)]
    assert [(problem.line.number, problem.seat) for problem in transcript.problems] == [(4, None)]


@pytest.mark.parametrize(
    "message",
    [
        "Hola, espero que Kra'an no me ataque este turno.\nComercio\nExplorar 3,3",
        "1. Comercio\nOjalá Kra'an no llegue antes que yo.\n2. Explorar 3,3",
        "Comercio\n¡Muerte a Kra'an!\nExplorar 3,3 desde Zeta-9",
        "De: Marta\nAsunto: turno 5\nComercio\nExplorar 3,3\nUn saludo,\nMarta",
    ],
)
def test_talk_about_a_rival_stops_nothing(message):
    expected = [(RHEAS, moves.Commerce(ZETA)), (RHEAS, moves.Explore(ZETA, PARAMO))]
    assert orders_in(f"Imperio: Ñandúes\n{message}") == expected


EVENTFUL = """Imperio: Kra'an
Invadir Zeta-9 desde Cuna con 2 de población
Producción en Cuna
Levas en Cuna, Puerta del Sol
Espiar Bastión desde Cuna: agenda y biología (dados: +4)
Alianza militar con Los Sin Nombre
Ofrezco a Los Sin Nombre 1$
No integrar en Cuna Menor
Imperio: Los Sin Nombre
Acepto la alianza de Kra'an
Comercio
"""
PASTINGS = {
    "pasted": str,
    "quoted": lambda report: f"[quote=Máster]{report}[/quote]",
    "mailed": lambda report: textwrap.indent(report, "> "),
    "wrapped": lambda report: "\n".join(textwrap.fill(line, 66) for line in report.splitlines()),
}


@pytest.mark.parametrize("pasting", PASTINGS)
@pytest.mark.parametrize(("language", "markup"), [("es", each) for each in Format] + [("en", Format.PLAIN)])
def test_our_own_report_and_news_are_skipped(language, markup, pasting):
    turn = resolved(EVENTFUL)
    news, report, *_ = (write(paper.document, markup) for paper in papers(GAME, turn, language))
    text = f"Imperio: Kra'an\n{PASTINGS[pasting](news + report)}\nDefensas en Cuna Menor"
    assert orders_in(text, turn.next) == [(0, moves.Defend(MENOR))]
    assert transcript_of(text, turn.next).initiative is None


def test_the_list_of_races_in_a_report_chooses_none():
    founded = new_galaxy(GAME, ["Vorlak", "Zhurn"], {}, seed=1, design=True)
    report = write(list(papers(GAME, founded, "es"))[1].document, Format.PLAIN)
    text = f"Imperio: Vorlak\n{report}\nRaza: Horda, llamada «Vor», líder «Ur»"
    assert orders_in(text, founded.next) == [(0, moves.ChooseRace("warriors", "Vor", "Ur"))]


@pytest.mark.parametrize(
    "order",
    [
        *("Invadir Paramp", "Invadir Páramo", "Colonizar Páramo", "Comercio en Bastión", "Destruir Páramo"),
        *("Pido a Los Sin Nombre Motor fro por 1$", "Renombrar Zeta-9 como Páramo"),
    ],
)
def test_what_is_said_of_an_order_is_the_same_whatever_the_empire_does_not_know(order):
    twin = IN_THE_DARK.replace("Páramo", "Otro").replace("Bastión", "Muro").replace("Motor frío", "Vela")
    text = f"Imperio: Ñandúes\n{order}"
    assert complaints(text, position(IN_THE_DARK)) == complaints(text, position(twin))


def test_a_planet_that_the_empire_has_only_heard_of_can_be_explored():
    assert reading("Imperio: Ñandúes\nExplorar Páramo", position(IN_THE_DARK)).problems == []


def test_two_planets_that_were_given_one_name_survive_a_position():
    later = resolved("Imperio: Ñandúes\nRenombrar Zeta-9 como Páramo", position(IN_THE_DARK))
    assert {"Páramo (5,5)", "Páramo (3,3)"} <= set(summary(later)["planets"])
    assert position(write_position(later.next, GAME.content)) == later.next


def test_a_new_position_must_say_what_each_empire_knows():
    with pytest.raises(Unusable) as unusable:
        position("format = 2\n" + IN_THE_DARK)
    assert [problem.path[1] for problem in unusable.value.problems] == ["Kra'an", "Los Sin Nombre"]
    assert position("format = 1\n" + POSITION_TEXT) == START


def test_the_master_sees_which_dice_were_brought():
    turn = resolved("Imperio: Kra'an\nDefensas en Cuna\nComercio en Cuna\nComercio en Cuna (dados: +4)")
    assert [action.get("brought") for action in summary(turn)["actions"]["Kra'an"]] == [None, False, True]
    told = write(minutes.results(GAME, turn, "es"), Format.PLAIN)
    assert (
        told.index("- Defender")
        < told.index("- Tira Astrolabio: Comerciar")
        < told.index("- Dados del jugador: ")
    )


def test_dice_under_a_wrapped_order_are_its_own():
    assert sum(said("Invadir Zeta-9 desde Cuna con 3\nde población\n(dados: +1)").dice) == 1
