"""The ship as a castle."""

import re

import pytest

from astrolabio import Match
from astrolabio.forum.reading.orders import context_of, orders_of
from astrolabio.games.retribution.bot.study import RetributionStudy
from astrolabio.games.retribution.moves import Craft, Go
from astrolabio.games.retribution.renaming.renamer import renamer
from astrolabio.games.retribution.terms import Item, Room
from astrolabio.lab.report.naming import Naming
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.rules_pages import chapters, render_chapter
from tests.games.retribution.variants.packs import CASTLE, variant

OURS = {
    "es": "naves?|casco|motor(es)?|pársecs?|Caronte|tripulación|Xeno|Aliens?|Puente|Almacenes|Enfermería"
    "|Sala de (armas|motores|descanso)|Hangar|piezas?|tarjetas?|Escáner|Botiquín|Herramienta|Blásters?"
    "|Bombas?|a bordo|pc|Armas|espacio profundo",
    "en": "ship|hull|engines?|parsecs?|Caronte|crew|Xeno|Aliens?|Bridge|Lounge|weapons room|Sickbay|Hangar"
    "|pieces?|Scanner|Medkit|Blasters?|Bombs?|aboard",
}


@pytest.mark.parametrize(
    ("ours", "hers"),
    [
        ("Ve al Hangar.", "Ve a las Caballerizas."),
        ("la puerta de la Sala de descanso", "la puerta del Gran Salón"),
        ("los votos del **Puente**", "los votos de la **Torre del Homenaje**"),
        ("Los Almacenes dan piezas.", "La Despensa da doblones."),
        ("El casco pierde 2 y queda en 5.", "Las murallas pierden 2 y quedan en 5."),
        ("Toda la nave lo vio a bordo.", "Todo el castillo lo vio en el castillo."),
        ("el blanco del segundo Bláster", "el blanco de la segunda Ballesta"),
        ("con una Herramienta o dos Herramientas", "con un Hacha o dos Hachas"),
        ("las Herramientas y los Botiquines", "las Hachas y las Pociones"),
        ("los {left} pársecs hasta Caronte", "las {left} jornadas hasta la primavera"),
        ("La Retribution llega.", "Peñaoscura llega."),
        ("con la Sala de motores abierta", "con el Patio de las Hogueras abierto"),
        ("{pieces} {pieces:pieza|piezas}", "{pieces} {pieces:doblón|doblones}"),
    ],
)
def test_articles_contractions_adjectives_and_verbs_agree(ours, hers):
    assert renamer(CASTLE.content.names, "es")(ours) == hers


def test_english_has_its_a_and_an_and_its_plurals():
    names = variant(
        '[names]\nalien.en = "Werewolf"\nmedkit.en = "an Elixir"\nbridge.en = "Battlements"'
    ).content.names
    said = renamer(names, "en")("An Alien uses a Medkit. The Bridge locks the Aliens in.")
    assert said == "A Werewolf uses an Elixir. The Battlements lock the Werewolves in."


@pytest.mark.parametrize("language", OURS)
def test_none_of_our_names_is_left_in_a_phrase_or_a_rules_page(language):
    voice = CASTLE.voice(language)
    phrases = [
        voice.phrases[key].in_(language) for key in voice.phrases if not key.startswith(("content.", "flaw."))
    ]
    pages = [render_chapter(CASTLE, chapter, language) for chapter in chapters(CASTLE, language)]
    prose = re.sub(r"\{[^{}|]*\}|\{\w+:|<[^>]*>", "", "\n".join([*phrases, *pages]))
    assert re.findall(rf".{{0,30}}\b(?:{OURS[language].replace('(', '(?:')})\b.{{0,20}}", prose) == []


def test_the_plan_is_a_castle_with_her_names_inside_its_rooms():
    board = screen_of(CASTLE).board(Page.of_match(Match.new(CASTLE, 8, 2), 0, "es"))
    assert ("battlements" in board, 'class="hull"' in board) == (True, False)
    assert {"Almenas", "Patio de", "Hogueras", "Torre del", "Homenaje"} <= set(
        re.findall(r">([^<]*)</text>", board)
    )


def test_the_lab_counts_a_renamed_item_as_the_same_one_and_reports_it_in_her_words():
    [(heading, item)] = RetributionStudy(CASTLE).uses(Craft(Item.BLASTER))
    naming = Naming(CASTLE.voice("es"), CASTLE.content, CASTLE.content)
    assert (item, naming.name(heading), naming.row(heading, item)) == (
        "Blaster",
        "Objetos fabricados",
        "Ballesta",
    )


def test_a_role_with_a_power_and_no_text_says_what_the_power_does():
    game = variant(
        'names.alien.es = "la Bruja"\nroles = [{id = "a", name.es = "A", power = "side_radiologist"}]'
    )
    assert game.catalog.roles["a"].text.es.endswith("al amanecer sabrás si es Bruja.")


def test_her_own_texts_stay_as_she_wrote_them_and_ours_are_renamed():
    game = variant(
        'names.ship.es = "el castillo"\nnames.alien.es = "la Bruja"\nstory.nightfall.es = "La nave {mayor}."'
    )
    assert game.voice("es").say("event.night_fell.1", day=1) == "Noche 1. La nave {mayor}."
    assert game.voice("es").name("gene", "assassin") == "Bruja Asesina"
    assert "votando a una Bruja" in game.catalog.roles["traitor"].text.es


@pytest.mark.parametrize("language", OURS)
def test_orders_are_read_in_her_words(language):
    match, orders = Match.new(CASTLE, 8, 2), orders_of(CASTLE)
    names = ["Ana", "Bea", "Cid", "Dani", "Eva", "Fede", "Gala", "Hugo"]
    assert orders.moves("me voy a la torre", context_of(CASTLE, match.state, 0, language, names)) == [
        Go(Room.BRIDGE)
    ]
    tried = set()
    while match.outcome is None:
        seat = match.waiting_for[0]
        context = context_of(CASTLE, match.state, seat, language, names)
        for move in context.choices:
            if (kind := re.sub(r"\d", "", repr(move))) not in tried and "Hunt" not in kind:
                tried.add(kind)
                assert orders.moves(orders.clean_form(move, context), context) == [move]
        match.play(seat, match.hint(seat))
