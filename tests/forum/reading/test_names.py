import pytest

from astrolabio.forum.reading.lookalikes import as_it_shows, look_alike
from astrolabio.forum.reading.names import Directory

NAMES = ("Peña", "Pena", "Trikk-tar", "O'Hara", "Sol", "Sola", "Vega", "Vega Menor")
DIRECTORY = Directory((name, name) for name in NAMES)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Pena", ["Pena"]),
        ("PEÑA", ["Peña"]),
        ("Péna", ["Peña", "Pena"]),
        ("TRIKK TAR", ["Trikk-tar"]),
        ("o’hara", ["O'Hara"]),
        ("Vgea", []),
    ],
)
def test_an_exact_name_wins_and_a_near_miss_finds_nothing(typed, found):
    assert DIRECTORY.find(typed) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Vega Menor con 3", ["Vega Menor"]),
        ("Vega. Menor", ["Vega"]),
        ("Sol a ver", ["Sola", "Sol"]),
        ("Solo", None),
    ],
)
def test_the_longest_whole_name_begins_a_text(text, found):
    named = DIRECTORY.at(text)
    assert (named and named.values) == found


@pytest.mark.parametrize(
    "name",
    [
        *(
            "M\u0430rta",
            "m\u0430rta",
            "\u039carta",
            "Marta\u3164",
            "Marta \u200b",
            "Marta\u2800",
            "\U0001d40carta",
        ),
        *("Ｍａｒｔａ", "Ma\u00adrta", "Marta\ufe0f", "MARTA", "**Marta**", "Marta.", "[b]Marta", "Marta 😈"),
    ],
)
def test_what_passes_for_a_name_looks_like_it(name):
    assert look_alike(name, "Marta")


def test_letters_of_one_shape_look_alike_but_accents_and_other_letters_do_not():
    alike = [("Ian", "lan"), ("Olga", "0lga"), ("Carmen", "Carrnen"), ("O'Hara", "O’Hara"), ("Cap", "Сар")]
    unlike = [("Peña", "Pena"), ("Ian", "Lan"), ("Marta", "Marte"), ("Ana 1", "Ana 2"), ("李明", "李朋")]
    assert [look_alike(*pair) for pair in alike + unlike] == [True] * 5 + [False] * 5


def test_what_is_invisible_leaves_a_name_unless_an_emoji_is_drawn_with_it():
    assert as_it_shows("\u3164Mar\u200dta \u200b") == "Marta"
    assert as_it_shows("Ana ❤\ufe0f👩\u200d🚀") == "Ana ❤\ufe0f👩\u200d🚀"
