import pytest

from astrolabio.engine import Refusal
from astrolabio.forum.reading.signups import MOST_LETTERS, SignUp, read_signups

THREE = """
    Ana⏎Bruno⏎Eva
    ⏎ Ana ⏎⏎Bruno\u00a0⏎\u200bEva⏎
    1. Ana⏎2. Bruno⏎3. Eva⏎4.⏎5. (libre)⏎6. ---
    1.- Ana⏎2) Bruno⏎03 - Eva
    1.Ana⏎2-Bruno⏎3º Eva
    1\tAna⏎2\tBruno⏎3\tEva
    #1 Ana⏎#2 Bruno⏎#3 Eva
    - @Ana⏎- @Bruno⏎- @Eva
    @Ana @Bruno @Eva
    Ana, Bruno y Eva.
    Ana,⏎Bruno,⏎Eva
    Jugadores (3/20): Ana, Bruno, Eva
    1. Ana 2. Bruno 3. Eva
    [list=1][*][b]Ana[/b][*][color=#f00]Bruno[/color][*][USER=7]@Eva[/USER][/list]
    [b]Lista de jugadores[/b]⏎[url=https://foro.example/u1]Ana[/url]⏎**Bruno**⏎[@Eva](https://foro.example/u3)
    ¡Abrimos inscripciones!⏎Máster: Zoe⏎1. Ana⏎2. Bruno⏎3. Eva⏎Empezamos el lunes
    1. Ana (confirmada)⏎2. Bruno - solo por las tardes⏎3. Eva ✅
    1. Ana⏎2. [s]Zoe[/s] Bruno⏎3. ~~Rui~~⏎4. Eva⏎[s]5. Sol[/s]
    1. Ana⏎2. Zoe -> Bruno⏎3. Rui (sustituido por Eva)
    1. Ana⏎2. Bruno⏎3. Eva⏎4. ana
    [quote=Zoe]⏎1. Ana⏎2. Bruno⏎[/quote]⏎3. Eva
    Vivos:⏎Ana⏎Bruno⏎Eva⏎Muertos:⏎Rui
"""


def names(signups):
    return [signup.name for signup in signups]


@pytest.mark.parametrize("text", THREE.strip().split("\n    "))
def test_a_list_gives_the_same_players_however_it_is_typed(text):
    signups = read_signups(text.replace("⏎", "\n"))
    assert (names(signups.players), signups.reserves) == (["Ana", "Bruno", "Eva"], [])


@pytest.mark.parametrize(
    "below",
    [
        "Reservas:\n1. Rui\n2. Sol",
        "[u]SUPLENTES[/u]\nRui\nSol",
        "--- Replacements ---\n- Rui\n- Sol",
        "Lista de reservas (por orden): Rui y Sol",
        "Jugadores de reserva\nRui\nSol",
        "3. Rui (reserva)\n4. Sol - suplente",
    ],
)
def test_reserves_are_kept_apart(below):
    signups = read_signups(f"1. Ana\n2. Eva\n\n{below}")
    assert (names(signups.players), names(signups.reserves)) == (["Ana", "Eva"], ["Rui", "Sol"])


@pytest.mark.parametrize("mark", ["", "1. ", "@"])
def test_odd_names_stay_whole(mark):
    odd = [
        "[LX]Rui",
        "[B]Leo",
        "||Sol||",
        "O'Hara",
        "Sol_77",
        "_x_",
        "7up",
        "Ana María",
        "Dr. No",
        "-Neo-",
        "Peña",
        "Pena",
    ]
    assert names(read_signups("\n".join(mark + name for name in odd)).players) == odd


def test_a_known_name_is_not_taken_for_a_number_a_note_or_a_heading():
    known = ["50 Cent", "Ana (ES)", "Reserva"]
    assert names(read_signups("\n".join(known), known).players) == known


def test_a_player_can_go_by_other_names():
    assert read_signups("Ana (alias Anita, Nita)\nBruno / Bru").players == [
        SignUp("Ana", ("Anita", "Nita")),
        SignUp("Bruno", ("Bru",)),
    ]


def test_what_is_left_out_is_listed():
    assert read_signups("Hola a todos\n1. Ana\n2. [s]Zoe[/s]\n3. Eva\n4. Ana").skipped == [
        "Zoe",
        "Hola a todos",
        "Ana",
    ]


def test_a_list_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="list_too_long"):
        read_signups("a" * (MOST_LETTERS + 1))
