"""One line at a time: the ways in which people write the same order, and the lines that must be refused."""

import pytest

from astrolabio.games.imperios import moves
from astrolabio.games.imperios.terms import NATIVES, Attribute, Goods, Levels, Mission, Pact
from astrolabio.games.imperios.text.orders.lexicon import Word, senses
from astrolabio.games.imperios.text.orders.statements import Answer, Reply, Resignation
from tests.games.imperios.referee.helpers import (
    AGENDA,
    BASTION,
    CUNA,
    KRAAN,
    MENOR,
    NAMELESS,
    PARAMO,
    POSITION_TEXT,
    PUERTA,
    RHEAS,
    START,
    ZETA,
    complaints,
    position,
    said,
    transcript_of,
)

LANCES = START.state.empires[KRAAN].advances[0].id
ENGINE = START.state.empires[NAMELESS].advances[0].id

WAYS = {
    moves.Commerce(CUNA): [
        "Comercio en Cuna",
        "1. COMERCIO EN CUNA.",
        "1) comerciar en cuna",
        "1.- Comercio planetario en el planeta Cuna",
        "1º Comercio en Cuna",
        "1 - Comercio en Cuna",
        "1 Comercio en Cuna",
        "#1 Comercio en Cuna",
        "(1) Comercio en Cuna",
        "a) Comercio en Cuna",
        "IV. Comercio en Cuna",
        "- Comercio en Cuna",
        "– Comercio en Cuna",
        "• Comercio en Cuna",
        "* Comercio en Cuna",
        "+ Comercio en Cuna",
        "[ltr]1. [ICODE]Comercio en Cuna[/ICODE][/ltr]",
        "||Comercio en Cuna||",
        "[HEADING=3]Comercio en Cuna[/HEADING]",
        "Acción 1: Comercio en Cuna",
        "1ª acción: comercio en Cuna",
        "Primera acción: hago comercio en mi mundo natal, Cuna",
        "Primero, comercio en Cuna, por favor",
        "En Cuna: comercio",
        "Comercio (Cuna)",
        "Comercio en “Cuna”",
        "«Comercio en Cuna»",
        "Comercio\ten\u00a0Cuna",
        "[*][b]Comercio[/b] en [color=#ff0000]Cuna[/color]",
        "**Comercio** en _Cuna_",
        "`Comercio en Cuna`",
        "| 1 | Comercio | Cuna |",
        "Comercio en Cuna // a ver si hay suerte",
        "Comercio en Cuna 😀",
        "Comercio en 1,1",
        "Trade on Cuna",
        "1st: Trade on Cuna",
        "b. Comerciaré en Cuna xD",
        "<li><b>Comercio</b> en Cuna</li>",
        "Commerce at Cuna",
    ],
    moves.Commerce(MENOR, production=2): [
        "Comercio en Cuna Menor, con 2 de producción",
        "Comercio en cuna menor usando dos puntos de producción",
        "Comercio en Cuna Menor (producción: 2)",
        "Comercio en Cuna Menor, +2 de producción",
        "Trade on Cuna Menor with 2 production points",
    ],
    moves.Defend(PUERTA): [
        "Defensas en Puerta del Sol",
        "defiendo puerta del sol",
        "Construyo defensas en la Puerta del Sol",
        "Fortify Puerta del Sol",
        "Defenses on Puerta del Sol",
    ],
    moves.Research(CUNA, Attribute.ORGANIZACION, guinea_pigs=True): [
        "Investigar Organización en Cuna, con cobayas",
        "investigacion de organizacion en cuna con cobayas voluntarias",
        "Investigo en Cuna Organización (con 2 cobayas)",
        "Investigar Organizacio\u0301n en Cuna con cobayas",
        "Research organization on Cuna with guinea pigs",
    ],
    moves.Research(CUNA, Attribute.COMERCIO): [
        "Investigar Comercio en Cuna, sin cobayas",
        "Research trade on Cuna",
    ],
    moves.Research(MENOR, Attribute.FLOTA, True, Attribute.CIENCIA, "Velas de Cuna 2", RHEAS, 1): [
        "Investigar Flota en Cuna Menor, con cobayas, si sale crítico Ciencia, llamado «Velas de Cuna 2», "
        "especie Ñandúes, con 1 de producción",
        "Investigo Flota en Cuna Menor con cobayas ñandúes y producción (crítico: ciencia), "
        "nombre: Velas de Cuna 2",
    ],
    moves.Breed(PUERTA): ["Reproducción en Puerta del Sol", "Estimulo la natalidad en Puerta del Sol"],
    moves.Produce(CUNA): ["Producción en Cuna", "produccion industrial en Cuna", "Produce on Cuna"],
    moves.Bombard(CUNA, BASTION, boost=True): [
        "Bombardear Bastión desde Cuna, con refuerzo",
        "Bombardeo de Bastion desde Cuna con 2$ extra",
        "Desde Cuna bombardeo el planeta Bastión, con refuerzos",
        "Bombard Bastión from Cuna with a boost",
    ],
    moves.Bombard(CUNA, BASTION, species=NATIVES): [
        "Bombardear Bastión desde Cuna, primero a los nativos",
        "Bomb Bastión from Cuna, natives first",
    ],
    moves.Colonize(MENOR, PARAMO): [
        "Colonizar Páramo desde Cuna Menor",
        "colonizo paramo desde cuna menor",
        "Colonización de Páramo desde Cuna Menor, con 1 de población",
        "Colonizar: Cuna Menor → Páramo",
        "Cuna Menor coloniza Páramo",
        "En Cuna Menor: colonizar Páramo",
        "Colonize Paramo from Cuna Menor",
    ],
    moves.Spy(CUNA, ZETA, (Mission.STEAL, Mission.AGENDA)): [
        "Espiar Zeta-9 desde Cuna: robar tecnología y agenda",
        "Espionaje en Zeta 9 desde Cuna (robo de tecnologia, agenda)",
        "Mando espías a Zeta–9 desde Cuna. Misiones: «robar tecnología» + «agenda»",
        "Spy on zeta9 from Cuna: steal technology and agenda",
    ],
    moves.Explore(CUNA, AGENDA): [
        "Explorar Agenda desde Cuna",
        "Explorar 8,1 desde Cuna",
        "Exploro la casilla (8, 1) desde Cuna",
        "Exploración del Sector 8·1 desde Cuna",
        "Explore [8,1] from Cuna",
    ],
    moves.Invade(CUNA, ZETA, 3): [
        "Invadir Zeta-9 desde Cuna con 3 de población",
        "Invasión de Zeta-9 desde Cuna con tres niveles de población",
        "invado zeta-9 con 3 desde cuna",
        "Invadir Zeta-9 con 3 tropas de Cuna",
        "Invadir Zeta-9 desde Cuna con ~~2~~ 3 de población",
        "Invade Zeta-9 from Cuna with 3 troops",
    ],
    moves.Invade(CUNA, ZETA): ["Invadir Zeta-9 desde Cuna", "Lanzo una invasión contra Zeta-9 desde Cuna"],
    moves.Invade(CUNA, ZETA, 5, 2): [
        "Invadir Zeta-9 desde Cuna con 3 de población y 2 de levas",
        "Invadir Zeta-9 desde Cuna con 5 de población, 2 de ellos de levas",
        "Invade Zeta-9 from Cuna with 5 population including 2 levies",
    ],
    moves.Invade(CUNA, ZETA, 2, 2): ["Invadir Zeta-9 desde Cuna con 2 levas"],
    moves.Transport(CUNA, MENOR, 2): [
        "Transportar 2 de Cuna a Cuna Menor",
        "Traslado 2 de población a Cuna Menor desde Cuna",
        "Envío dos niveles de población de Cuna a Cuna Menor",
        "Transport 2 from Cuna to Cuna Menor",
    ],
    moves.Levy((CUNA, MENOR, PUERTA)): [
        "Levas en Cuna, Cuna Menor, Puerta del Sol",
        "Levas forzosas en Cuna, en Cuna Menor y en Puerta del Sol",
        "Levas en todos mis planetas",
        "Levies on Cuna, Cuna Menor and Puerta del Sol",
    ],
    moves.Oppress((CUNA, PUERTA), (CUNA, CUNA)): [
        "Opresión en Cuna, Puerta del Sol, pagando Cuna",
        "Oprimo Cuna y Puerta del Sol (pago 2 de población de Cuna)",
        "Oppress Cuna and Puerta del Sol, paid by Cuna",
    ],
    moves.Oppress((CUNA, PUERTA), (CUNA, PUERTA)): [
        "Opresión en Cuna y Puerta del Sol, pagando Cuna y Puerta del Sol"
    ],
    moves.OfferAlliance(RHEAS, Pact.CIENTIFICA): [
        "Propongo una alianza científica a Ñandúes",
        "Alianza cientifica con los nandues",
        "Offer a scientific alliance to Ñandúes",
    ],
    moves.OfferAlliance(RHEAS, Pact.COMERCIAL): ["Trade alliance with Ñandúes"],
    moves.OfferTrade(NAMELESS, Goods(3, (LANCES,), (PUERTA,)), Goods(0, (ENGINE,), (), 2, CUNA)): [
        "Ofrezco a Los Sin Nombre: 3$, el avance «Lanzas de luz» y el planeta Puerta del Sol "
        "a cambio de Motor frío y 2 de población con destino a Cuna",
        "Offer $3, Lanzas de luz and Puerta del Sol to Los Sin Nombre for Motor frio "
        "and 2 population to Cuna",
    ],
    moves.OfferTrade(RHEAS, Goods(money=2)): ["Doy 2$ a Ñandúes", "Ofrezco a Ñandúes 2 $ a cambio de nada"],
    moves.OfferTrade(RHEAS, Goods(planets=(PUERTA,)), Goods(money=4)): [
        "Pido a Ñandúes 4$ por Puerta del Sol",
        "Ask Ñandúes for 4$ in exchange for Puerta del Sol",
    ],
    Answer(Reply.ACCEPT, RHEAS): ["Acepto la oferta de Ñandúes", "I accept the offer from Ñandúes"],
    Answer(Reply.ACCEPT, RHEAS, alliance=True, pact=Pact.MILITAR): [
        "Acepto la alianza militar de los Ñandúes"
    ],
    Answer(Reply.DECLINE, RHEAS, 2, alliance=False): [
        "Rechazo el trato 2 de Ñandúes",
        "No acepto el trato nº 2 de Ñandúes",
    ],
    Answer(Reply.WITHDRAW, RHEAS): ["Retiro mi oferta a Ñandúes"],
    moves.SetUpkeep(RHEAS, pays=False): ["Rompo la alianza con Ñandúes", "No pago la alianza con Ñandúes"],
    moves.SetUpkeep(RHEAS, pays=True): ["Mantengo la alianza con Ñandúes", "Keep the alliance with Ñandúes"],
    moves.SetGrowth(MENOR, converts=False): [
        "Crecimiento en Cuna Menor: añadir población",
        "No integrar en Cuna Menor",
    ],
    moves.SetGrowth(MENOR, converts=True): ["Integrar a los extranjeros en Cuna Menor"],
    moves.DeclareAbsence(2): ["Estaré ausente dos turnos", "Ausente hasta el turno 6", "Away for 2 turns"],
    moves.DeclareAbsence(0): ["Fin de la ausencia", "I'm back"],
    moves.NamePlanet(MENOR, "Nueva Cuna, la 2"): [
        "Renombrar Cuna Menor como Nueva Cuna, la 2",
        "Rename Cuna Menor to “Nueva Cuna, la 2”",
    ],
    moves.NameLeader("Ur el Sabio"): ["Renombro a mi líder como **Ur el Sabio**."],
    moves.NameRace("Kra"): ["Renombrar la raza como Kra"],
    moves.NameAdvance(LANCES, "Picas"): ["Renombrar Lanzas de luz como Picas"],
    moves.Ready(): ["Paso", "Paso este turno.", "No orders"],
    Resignation(): ["Me rindo"],
}


@pytest.mark.parametrize(
    ("line", "meant"), [(line, meant) for meant, lines in WAYS.items() for line in lines]
)
def test_every_way_of_writing_an_order_gives_that_order(line, meant):
    statement = said(line)
    assert (statement.intent, statement.dice) == (meant, None)


@pytest.mark.parametrize(
    ("dice", "total"),
    [
        ("(dados: +2)", 2),
        ("(dados: 2)", 2),
        ("(Dados:−3)", -3),
        ("(dados: – 1)", -1),
        ("[dados: 0]", 0),
        ("dados -4", -4),
        (", tirada de +4", 4),
        ("(tirada de dados: -1)", -1),
        (". He sacado un +3", 3),
        ("(dice: +1)", 1),
        ("- roll: -2", -2),
        ("(4dF: +1)", 1),
        ("(+2)", 2),
        ("(0)", 0),
        ("-1", -1),
        ("(dados: + + - 0)", 1),
        ("(dados: + + − 0)", 1),
        ("(dados: 0 0 0 0)", 0),
        ("(dados: - - - -)", -4),
        ("(dados: +1, +1, -1, 0)", 1),
        ("(dados: 1 1 -1 0)", 1),
        ("(dados: + + - 0 = +1)", 1),
        ("(+ + + 0)", 3),
        ("++-0", 1),
        ("0 - - +", -1),
        ("[+][+][-][0]", 1),
        ("\nDados: -2", -2),
        ("\n+ + + -", 2),
        ("\n- - + 0", -1),
        ("\n- - - - - -\n(dados: ±0)", 0),
    ],
)
@pytest.mark.parametrize(
    "order", ["Comercio en Cuna", "Invadir desde Cuna Zeta-9", "Invadir Zeta-9 desde Cuna con 3"]
)
def test_dice_are_a_sum_or_four_faces(order, dice, total):
    statement = said(f"{order} {dice}")
    assert statement.intent == said(order).intent
    assert sum(statement.dice) == total


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Comercio en Cunna", "No hay ningún planeta «Cunna». Se parece"),
        ("Comercio en Cuna Nueva", "«Cuna Nueva». Se parece: Cuna"),
        ("Comercio en Puerta", "Puerta del Sol"),
        ("Invadir Zeta desde Cuna", "Zeta-9"),
        ("Invadir Zeta-8 desde Cuna", "«Zeta-8». Se parece: Zeta-9"),
        ("Explorar 3,4 desde Cuna", "no hay ningún planeta. Se parecen: 1,4 y 3,3"),
        ("Colonisar Páramo desde Cuna", "Se parece: colonizar"),
        ("Comerico en Cunna", "Se parece: comercio"),
        ("Construir una estrella de la muerte en Cuna", "no se reconoce la acción"),
        ("Destruir Bastión", "no se reconoce la acción"),
        ("2. Lo que sea", "no se reconoce la acción"),
        ("Ataco Bastión desde Cuna", "invadir o bombardear"),
        ("No invadir Bastión desde Cuna", "No se entiende «No»"),
        ("¿Invado Bastión desde Cuna?", "No se entiende"),
        ("Comercio en Cuna y defensas en Cuna", "No se entiende «defensas en Cuna»"),
        ("Investigar Flota en Cuna con cobaias", "Se parece: cobayas"),
        ("Investigar Flotta en Cuna", "Se parece: flota"),
        ("Investigar en Cuna", "Falta el atributo"),
        ("Comercio", "Tienes Cuna, Cuna Menor y Puerta del Sol"),
        ("Colonizar Páramo", "desde cuál"),
        ("Colonizar desde Cuna", "Falta el planeta de destino"),
        ("Transportar 1 Cuna, Puerta del Sol", "No está claro si sale"),
        ("Transportar de Cuna a Cuna Menor", "Falta cuánta población"),
        ("Bombardear Zeta-9 de los Ñandúes desde Cuna", "No se entiende «Ñandúes»"),
        ("Invadir Zeta-9 desde Cuna con 3 de población, 2 de levas", "si las levas se suman"),
        ("Invadir Zeta-9 desde Cuna (3)", "No se entiende «3»"),
        ("Espiar Zeta-9 desde Cuna: agenda", "dos misiones"),
        ("Comercio en Cuna (dados: +5)", "no es una tirada"),
        ("Comercio en Cuna (dados: + + -)", "no es una tirada"),
        ("Comercio en Cuna (+ + - 0 +)", "no es una tirada"),
        ("Comercio en Cuna (dados: + + - 0 = 3)", "suman +1"),
        ("Comercio en Cuna (dados: +1) (dados: +2)", "una sola tirada"),
        ("Comercio en Cuna x2 (dados: +1)", "una sola tirada"),
        ("Bombardear Bastión desde Cuna con refuerzo (+1)", "los dados o la bonificación"),
        ("Dados: +2", "de qué acción son"),
        ("- - - -", "de qué acción son"),
        ("con 3 de población", "va entera en su línea"),
        ("con cobayas", "va entera en su línea"),
        ("terrorismo y asesinato", "va entera en su línea"),
        ("desde Cuna", "va entera en su línea"),
        ("Que Cuna comercie", "no se reconoce la acción"),
        ("P.D.: si puedo, colonizo Páramo", "No se entiende «si puedo»"),
        ("Comercio en Marte", "No hay ningún planeta «Marte»."),
        ("Alianza con Ñandúes", "tipo de alianza"),
        ("Alianza militar con Ñandues Rojos", "Se parece: Ñandúes"),
        ("Acepto la oferta de Ñandúes", "ninguna oferta pendiente"),
        ("Ausente la semana que viene", "cuánto dura"),
        ("Repito las órdenes", "no guarda órdenes anteriores"),
        ("Renombrar Cuna como páramo", "ya está en uso"),
        ("Comercio en Bastión", "no es tuyo"),
    ],
)
def test_a_line_that_cannot_be_read_is_an_error_and_never_a_guess(line, told):
    (complaint,) = complaints(f"Imperio: Kra'an\n{line}")
    assert complaint.startswith(f"línea 2, Kra'an, «{line}»: ")
    assert told in complaint


@pytest.mark.parametrize(
    "line",
    [
        "Hola, máster:",
        "Buenas, aquí van mis órdenes para este turno.",
        "Te envío mis órdenes, perdón por el retraso",
        "Paso a contarte lo que hago",
        "Acepto sugerencias",
        "Espero que la invasión salga bien.",
        "¡Viva Cuna!",
        "Saludos desde Cuna",
        "Un abrazo, Marta",
        "J. Pérez",
        "-- Marta, emperatriz de Cuna",
        "Enviado desde mi móvil",
        "25/12/2026 10:30",
        "Los dados me odian",
        "Hi! Here are my orders.",
        "Keep up the good work",
        "// Invadir Zeta-9 desde Cuna",
    ],
)
def test_chatter_is_listed_and_orders_nothing(line):
    transcript = transcript_of(f"Imperio: Kra'an\n{line}")
    assert (transcript.statements, transcript.problems) == ([], [])
    assert [(each.number, each.written) for each in transcript.chatter] == [(2, line)]


def test_an_empire_with_one_planet_can_leave_it_out():
    assert said("Colonizo Páramo", "Ñandúes").intent == moves.Colonize(ZETA, PARAMO)


def test_one_line_can_repeat_an_order_or_hold_several():
    transcript = transcript_of("Kra'an: comercio en Cuna x2; defensas en Cuna")
    assert [each.intent for each in transcript.statements] == [moves.Commerce(CUNA)] * 2 + [
        moves.Defend(CUNA)
    ]


def test_two_names_that_differ_by_a_hyphen_need_their_exact_spelling():
    start = position(POSITION_TEXT.replace('"Agenda"', '"Zeta 9"'))
    assert said("Explorar Zeta 9 desde Cuna", start=start).intent.target == AGENDA
    (complaint,) = complaints("Imperio: Kra'an\nExplorar Zeta9 desde Cuna", start)
    assert complaint.endswith("Se parecen: 5,5 y 8,1.")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Raza: Horda", moves.ChooseRace("warriors")),
        ("Elijo a los mercaderes", moves.ChooseRace("merchants")),
        ("Me pido los Sabios", moves.ChooseRace("sages")),
        ("I'll play as the Horde", moves.ChooseRace("warriors")),
        ("Race: Horde", moves.ChooseRace("warriors")),
        (
            "Raza: Comercio +2, Flota 1, Espionaje −1",
            moves.DesignRace(Levels(flota=1, comercio=2, espionaje=-1)),
        ),
        ("+3 Ciencia y -1 en Combate", moves.DesignRace(Levels(ciencia=3, combate=-1))),
    ],
)
def test_in_turn_0_a_race_is_chosen_or_designed(line, meant):
    assert said(line, start=position(POSITION_TEXT.replace("turn = 5", "turn = 0"))).intent == meant


def test_every_meaning_in_the_lexicon_is_one_that_the_grammar_knows():
    assert set().union(*senses().values()) <= {*Word, *Attribute, *Mission, *Pact}
