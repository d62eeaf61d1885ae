import re
from itertools import groupby

import pytest
from msgspec.structs import replace

from astrolabio import Match
from astrolabio.engine import Text
from astrolabio.forum.reading.orders import Doubt, context_of
from astrolabio.games.retribution import moves
from astrolabio.games.retribution.terms import Assertion, Item
from tests.games.retribution import helpers as seats
from tests.games.retribution.helpers import GAME, Voyage, night_one
from tests.games.retribution.orders.scenes import _SCENES, NAMES, ORDERS, scene, understood
from tests.games.retribution.orders.test_messages import cases

AWKWARD_NAMES = [
    "Hangar", "No", "Protector", "Mato", "Al", "Si", "007", "¿Quién?", "Ana y Eva", "Voy",
    "La", "Nadie", "J. R.", "Médico", "Yo", "Mejor", "Dos", "I", "Alien", "Listo",
]  # fmt: skip


def reads_back(move, context):
    clean = ORDERS.clean_form(move, context)
    assert ORDERS.moves(clean, context) == [move], clean
    assert [one.clean for one in ORDERS.understand(clean, context)] == [clean]


@pytest.mark.parametrize("name", _SCENES)
@pytest.mark.parametrize(("language", "names"), [("es", NAMES), ("en", AWKWARD_NAMES), ("es", AWKWARD_NAMES)])
def test_every_choice_reads_back(name, language, names):
    voyage, seat = _SCENES[name]()
    context = context_of(GAME, voyage.state, seat, language, names)
    # Two of each kind, and other ones in each scene.
    for _, alike in groupby(context.choices, type):
        alike = list(alike)
        for move in {alike[len(name) % len(alike)], alike[-1]}:
            reads_back(move, context)


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_moves_that_choices_only_sample_read_back(language):
    context = scene("assassin", language)
    for move in (
        *map(moves.Withdraw, moves.OrderKind),
        *(moves.Claim(assertion, 2) for assertion in Assertion if assertion is not Assertion.ROLE),
        moves.Claim(Assertion.ROLE, 2, "protector"),
        moves.Kill(2, seats.DESTROYER),
        moves.Aim(1, None),
        moves.Aim(2, 4),
        moves.GivePieces(2, 1),
        moves.NotReady(),
    ):
        reads_back(move, context)


def test_every_word_of_a_message_is_in_some_reading():
    for name, message, _ in cases():
        if "[" not in message:
            shown = " ".join(one.words for one in ORDERS.understand(message, scene(name)))
            words = set(re.findall(r"[^\W\d_]{2,}", message)) - {"and"}
            assert words <= set(re.findall(r"[^\W\d_]+", shown)), message


def test_a_message_that_waits_is_what_a_later_one_corrects():
    assert understood("mejor a Eva", scene("protector", waiting=("Protejo a Ana",))) == ["target Eva"]
    assert understood("Escaneo a Eva", scene("tinkerer", waiting=("Fabrico un Escáner de rol",))) == [
        "use role_scanner Eva"
    ]


def test_all_the_pieces_are_counted_when_the_gift_is_played():
    v = night_one()
    (order,) = ORDERS.understand("Doy todas mis piezas a Eva", context_of(GAME, v.state, 3, "es", NAMES))
    v[3].pieces = 9
    assert ORDERS.moves(order.clean, context_of(GAME, v.state, 3, "es", NAMES)) == [moves.GivePieces(2, 9)]


def test_a_variant_s_role_is_read_by_its_own_name():
    roles = [
        replace(role, name=Text("Almirante")) if role.id == "captain" else role for role in GAME.content.roles
    ]
    game = type(GAME)(replace(GAME.content, roles=tuple(roles)))
    context = context_of(game, Voyage(game=game).state, seats.TRAITOR, "es", NAMES)
    assert understood("Mato a Ana, es la almirante", context) == ["hunt Ana captain"]


def test_a_doubt_tells_a_seat_nothing_that_it_does_not_know():
    messages = [
        "Matamos a Eva, va Bruno",
        "Mato a Lucas",
        "Le doy algo a Brunp",
        "Mi heredero es Olga",
        "a Bruno",
    ]

    def answers(aliens):
        v = night_one(aliens=aliens)
        v[seats.PROTECTOR].items = (Item.MEDKIT,)
        context = context_of(GAME, v.state, seats.PROTECTOR, "es", NAMES)
        readings = [one for message in messages for one in ORDERS.understand(message, context)]
        return [
            (context.voice.explain(one.why), one.guesses) if isinstance(one, Doubt) else one
            for one in readings
        ]

    assert answers(seats.ALIENS) == answers((seats.LUCKY, seats.SOLDIER, seats.TINKERER))


def test_a_mess_raises_nothing():
    match = Match.new(GAME, 20, 1)
    context = context_of(GAME, match.state, match.state.team.members[0], "es", NAMES)
    words = " ".join(message for _, message, _ in cases()).split()
    for step in range(1, 400):
        message = " ".join(words[(step * 37 * n) % len(words)] for n in range(1, step % 12 + 2))
        for reading in ORDERS.understand(message, context):
            assert reading.words.strip()
