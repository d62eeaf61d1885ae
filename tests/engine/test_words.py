import pytest

from astrolabio.engine import Text, Voice
from astrolabio.engine.words import phrasebook


def said(phrase, language="es", **facts):
    extra = {"it": Text(phrase, phrase), "role.cook": Text("Cocinera", "Cook")}
    return Voice({**phrasebook(), **extra}, language).say("it", **facts)


@pytest.mark.parametrize(("count", "expected"), [(0, "naves"), (1, "nave"), (2, "naves"), (("a",), "nave")])
def test_a_count_or_a_list_chooses_the_plural(count, expected):
    assert said("{n:nave|naves}", n=count) == expected


def test_a_kind_is_named_by_its_phrase_in_each_language():
    assert [said("{who:role}", language, who="cook") for language in ("es", "en")] == ["Cocinera", "Cook"]


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (["Ana"], "Ana"),
        (["Ana", "Bea", "Eva"], "Ana, Bea y Eva"),
        (["Ana", "Inés"], "Ana e Inés"),
        (["agua", "hierro"], "agua y hierro"),
    ],
)
def test_a_list_reads_as_spanish_does(items, expected):
    assert said("{items}", items=items) == expected


def test_numbers_take_a_real_minus_and_peoples_text_is_never_a_template():
    assert said("{n:+d} {name}", n=-2, name="{n}-{0.__class__}") == "−2 {n}-{0.__class__}"


def test_a_phrase_in_one_language_only_is_refused_with_its_file_and_key(tmp_path):
    (tmp_path / "lonely.toml").write_text('[event]\nwon.es = "Ganas"')
    with pytest.raises(ValueError, match=r"lonely\.toml: event\.won"):
        phrasebook(tmp_path)
