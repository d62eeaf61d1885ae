"""Position files: what is filled in, what is forgiven, what is refused, and that nothing is lost."""

import random

import pytest

from astrolabio import Match
from astrolabio.engine.codec import clone, members
from astrolabio.games.imperios.moves import Order
from astrolabio.games.imperios.referee.position.layout import ORDER, layout
from astrolabio.games.imperios.referee.position.model import Position
from astrolabio.games.imperios.referee.position.writing import write_position
from astrolabio.games.imperios.referee.wording import Spokesman
from astrolabio.games.imperios.state import Empire, Planet, State
from astrolabio.games.imperios.terms import NATIVES, Attribute
from astrolabio.games.imperios.text.orders.faults import Unusable
from tests.games.imperios.referee.helpers import (
    BASTION,
    CUNA,
    GAME,
    KRAAN,
    MENOR,
    PARAMO,
    POSITION_TEXT,
    RHEAS,
    START,
    position,
)


def edited(old, new):
    assert old in POSITION_TEXT
    return POSITION_TEXT.replace(old, new, 1)


def complaints(text, language="en"):
    with pytest.raises(Unusable) as caught:
        position(text)
    return [Spokesman(GAME, language).problem(problem) for problem in caught.value.problems]


def test_what_a_file_leaves_out_is_filled_in():
    state = START.state
    assert (state.turn, state.turn_limit) == (5, None)
    assert state.empires[RHEAS].attributes == dict.fromkeys(Attribute, 0)
    assert (state.planets[CUNA].population, state.planets[MENOR].population) == (
        {KRAAN: 6},
        {KRAAN: 2, RHEAS: 1},
    )
    assert (state.planets[MENOR].first_owner, state.planets[PARAMO].first_owner) == (KRAAN, None)
    assert sorted(state.empires[KRAAN].reports) == [3, 4, 5, 6]
    assert state.empires[KRAAN].contacts == [1, 2]


def test_contact_follows_from_what_is_known_and_is_mutual():
    text = POSITION_TEXT.replace("money = 20", 'money = 20\nknows = ["Bastión"]')
    state = position(
        text.replace("money = 9", "money = 9\nknows = []").replace("money = 4", "money = 4\nknows = []")
    ).state
    assert [empire.contacts for empire in state.empires] == [[1], [0], []]
    assert list(state.empires[KRAAN].reports) == [BASTION]


def test_people_with_no_owner_are_natives():
    assert position(edited('"Páramo"', '"Páramo"\npopulation = 2')).state.planets[PARAMO].population == {
        NATIVES: 2
    }


def test_factions_keep_their_names():
    text = edited("money = 20", 'money = 20\nfaction = "Liga"').replace(
        "money = 4", 'money = 4\nfaction = "LIGA"'
    )
    start = position(text.replace("money = 9", "money = 9\nfaction = 7"))
    assert [empire.faction for empire in start.state.empires] == [0, 1, 0]
    assert position(write_position(start, GAME.content)).factions == ("Liga", 7)


@pytest.mark.parametrize(
    "text",
    [
        POSITION_TEXT.replace(' "', " “").replace('["', "[“").replace('"', "”"),
        POSITION_TEXT.replace(' "', " «").replace('["', "[«").replace('"', "»"),
        POSITION_TEXT.replace("= -1", "= −1").replace(" = ", "\u00a0= "),
        f"Aquí va la posición:\n[code]{POSITION_TEXT}[/code]\nSaludos",
        f"```toml\n{POSITION_TEXT}```\n",
        edited("organizacion", "Organización").replace('"Ñandúes" = 1', "ñandues = 1"),
        POSITION_TEXT.replace("money", "Dinero")
        .replace("size", "tamaño")
        .replace("[[planets]]", "[[planetas]]"),
        edited('owner = "Kra\'an"', 'owner = "KRA’AN"').replace("leader_age", "Leader Age"),
        edited("money = 20", 'money = "20$"\nleader_alive = True\nfaction = ""'),
        edited("flota = 2", "fleet = +2, ciencia = 0"),
    ],
)
def test_a_file_that_people_have_handled_is_the_same_position(text):
    assert position(text) == START


ALLIANCE = '\n[[alliances]]\nbetween = ["Kra\'an", "{}"]\ntype = "{}"\n'


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (
            edited("money = 9", "money = 9\nleader_aeg = 1"),
            "Los Sin Nombre › leader_aeg: There is no key “leader_aeg” here. The nearest are leader_age",
        ),
        (edited("flota = 2", "flotta = 2"), "attributes › flotta: “flotta” is none of these: combate, flota"),
        (edited("money = 9\n", ""), "empires › Los Sin Nombre: The key “money” is missing."),
        (edited("money = 9", "money = -1"), "money: It must be at least 0, and it is −1."),
        (edited("money = 9", "money = 1.5"), "It must be a whole number, and it is 1.5."),
        (edited("money = 9", "money = true"), "It must be a whole number, and it is true."),
        (edited("money = 9", "money = 9\ndinero = 3"), "dinero: It is there twice."),
        (edited("money = 9", "money = 9 9"), "line 14, “money = 9 9”: It is not valid TOML"),
        (edited("size = 8", "size = 11"), "planets › Cuna › size: It must be at most 10, and it is 11."),
        (
            edited("size = 8", "size = 5"),
            "Cuna › population: It has 6 population, and its size holds only 5.",
        ),
        (
            edited("population = 6", "population = 0"),
            "Cuna › population: A planet with an owner has at least 1",
        ),
        (edited("at = [3, 3]", "at = [1, 1]"), "Páramo › at: Cuna is already in that cell."),
        (edited("at = [3, 3]", "at = [3]"), "Páramo › at: It must have at least 2 items, and it has 1."),
        (edited('"Agenda"', '"PARAMO"'), "planets › PARAMO: Two have this name."),
        (
            edited('owner = "Ñandúes"', 'owner = "Ñandús"'),
            "There is no empire “Ñandús”. The nearest is Ñandúes.",
        ),
        (edited('home_of = "Ñandúes"', 'home_of = "Kra\'an"'), "already has a home world: Cuna."),
        (edited('"Ñandúes" = 1', "Emus = 1"), "population › Emus: There is no species “Emus”."),
        (edited('"Páramo"', '"Páramo"\ntraits = ["dragones"]'), "“dragones” is none of these: artefacts"),
        (
            edited("money = 4", "money = 4\nout = true"),
            "Zeta-9 › owner: An empire that is out holds no planet.",
        ),
        (edited("money = 4", 'money = 4\nknows = ["Cunna"]'), "knows: There is no planet “Cunna”."),
        (
            edited("money = 4", 'money = 4\nlast_orders = [{ action = "invade" }]'),
            "last_orders is incomplete",
        ),
        (POSITION_TEXT + ALLIANCE.format("Kra'an", "militar"), "It takes two different empires"),
        (POSITION_TEXT + ALLIANCE.format("Ñandúes", "eterna"), "type: “eterna” is none of these"),
        ("turn_limit = 4\n" + POSITION_TEXT, "turn_limit: It is below the turn being played, 5."),
        ("format = 3\nwarp = 1\n" + POSITION_TEXT, "The position is in format 3"),
    ],
)
def test_an_unknown_key_or_an_impossible_value_is_named(text, told):
    (complaint,) = complaints(text)
    assert told in complaint
    assert complaints(text, "es") != [complaint]


def test_every_problem_is_told_at_once():
    assert len(complaints(edited("money = 9", 'money = "mucho"').replace("size = 2", "sise = 2"))) == 3


def test_every_field_of_the_state_has_a_key():
    def stored(record):
        return {key.stored or key.name for key in record.keys}

    root = layout(GAME.content)
    inner = {key.name: key.shape.item for key in root.keys if key.name in ("empires", "planets")}
    # Those that are always empty when orders open have none.
    assert set(State.__struct_fields__) - stored(root) == {"trades"}
    assert set(Empire.__struct_fields__) - stored(inner["empires"]) == {
        "orders",
        "removed",
        "held_back",
        "ready",
    }
    assert set(Planet.__struct_fields__) - stored(inner["planets"]) == {"x", "y"}
    assert {field for kind in members(Order) for field in kind.__struct_fields__} < stored(ORDER)


@pytest.mark.parametrize(("seed", "options"), [(1, {}), (2, {"factions": 2, "alliances_stack": False})])
def test_every_turn_of_a_random_game_is_written_and_read_with_nothing_lost(seed, options):
    match, luck, turn = (
        Match.new("imperios", 4, seed, {"turn_limit": 25, **options}),
        random.Random(seed),
        None,
    )
    while True:
        if match.state.turn != turn or match.outcome:
            turn, state = match.state.turn, clone(match.state)
            for empire in state.empires:
                empire.ready = empire.ready and not match.outcome
            assert position(write_position(Position(state), GAME.content)).state == state
        if match.outcome:
            break
        seat = match.waiting_for[0]
        match.play(seat, luck.choice(match.choices(seat)) if luck.random() < 0.5 else match.hint(seat))
    assert turn > 10


def test_names_that_toml_would_trip_on_are_written_and_read_back():
    state = clone(START.state)
    state.planets[PARAMO].population = {NATIVES: 1, RHEAS: 1}
    for thing, name in zip(
        [*state.empires, *state.planets], ['"a" = \\', "“b” # −1", "Nativos", "[code]", "😀"], strict=False
    ):
        thing.name = name
    assert position(write_position(Position(state), GAME.content)).state == state
