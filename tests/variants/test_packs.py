import io
import zipfile

import pytest
from msgspec.structs import replace

from astrolabio.conformance.variants import random_variant
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.variants.archives import pack_files, zipped
from astrolabio.variants.packing import write_pack
from astrolabio.variants.packs import read_pack, read_readme
from astrolabio.variants.problems import Unfit
from tests.variants.toy import OWN, Cards, labels

BAD_CARDS = """# cost = 1
[[cards]]
id = "fine"
name = { es = "Bien" }
cost = 1

[[cards]]
name = "Mal"
id = "bad"
cost = 10
colour = "red"

[[cards.effects]]
type = "gain"
coins = 2

[[cards.effects]]
type = "gain"
coins = "dos"
"""


def refusal(read, *arguments):
    with pytest.raises(Unfit) as unfit:
        read(*arguments)
    assert all(labels(language="es").problem(problem) for problem in unfit.value.problems)
    return unfit.value.problems


def archive(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as writer:
        for name, text in members.items():
            writer.writestr(name, text)
    return [("pack.zip", data.getvalue())]


def test_every_problem_is_given_with_its_file_its_line_and_the_way_to_its_field():
    problems = refusal(read_pack, Cards, {"mine.toml": BAD_CARDS, "deal.toml": "\nhand = 0"})
    assert sorted((one.file, one.line, one.cause.code) for one in problems) == [
        ("deal.toml", 2, "type.out_of_range"),
        ("mine.toml", 8, "type.not_a_table"),
        ("mine.toml", 10, "type.out_of_range"),
        ("mine.toml", 11, "pack.no_section"),
        ("mine.toml", 19, "type.not_a_number"),
    ]
    said = [labels(language="es").problem(one) for one in problems]
    assert "mine.toml, línea 10: Cartas › Bad › Coste: Debe estar entre 0 y 9." in said


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        ('[deal]\nhand = 1\njoker = "spy\n', 3, "file.not_toml"),
        ("\n\n[[cartas]]\nid = 'a'", 3, "pack.no_section"),
        ("[[cards]]\nid = 'a'\n[[cards]]\nid = 'a'", 4, "pack.id_twice"),
        ("[[cards]]\nid = 'a'\n[[cards]]\ncost = 1", 3, "pack.no_id"),
        ("\nremove = ['ghost']", 2, "pack.nothing_to_remove"),
        ("[deal]\nweights = { star = 1 }", 2, "type.not_listed"),
        ("[deal]\nweights = { sun = 99999999999999999999 }", 2, "type.out_of_range"),
        ("[deal]\nhand = 2027-01-01", 2, "type.not_a_number"),
        ("[[cards]]\nid = 'a'\nname = { es = 'A' }\neffects = [{ type = 'take', card = 'a' }]", 4, "loop"),
        ("[[cards]]\nid = 'a'\nname = { es = 'A' }\neffects = [{ coins = 1 }]", 4, "type.missing"),
        ("\n" + "a." * 100_000 + "a = 1", 2, "type.too_deep"),
        ("[" + "'a b' . " * 30_000 + "a]", 1, "type.too_deep"),
        ("a = " + "[" * 100_000, None, "type.too_deep"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_at_its_line(text, line, code):
    [problem] = refusal(read_pack, Cards, {"x.toml": text})
    assert (problem.file, problem.line, problem.cause.code) == ("x.toml", line, code)


def test_a_file_as_windows_saves_it_reads_the_same_and_control_characters_go():
    text = '\ufeff[[cards]]\r\nid = "spy"\r\nname = { es = "Es\\u0000pía" }\r\n'
    assert read_pack(Cards, {"a.toml": text}).cards[0].name.es == "Espía"


def test_a_pack_holds_only_what_changes():
    content = replace(OWN, cards=OWN.cards[:1], deal=replace(OWN.deal, hand=1))
    files = write_pack(OWN, content, "Corta", "Con una carta.")
    assert (files["cards.toml"], files["deal.toml"]) == ('remove = ["miner"]\n', "[deal]\nhand = 1\n")
    assert read_readme(files) == ("Corta", "Con una carta.")


@pytest.mark.parametrize(
    "content",
    [
        OWN,
        replace(OWN, cards=OWN.cards[::-1]),
        replace(OWN, deal=replace(OWN.deal, joker=None)),
        replace(OWN, deal=replace(OWN.deal, weights={"sun": 1})),
    ],
)
def test_what_merging_cannot_say_still_comes_back_from_a_pack(content):
    assert read_pack(Cards, pack_files([("a.zip", zipped(write_pack(OWN, content, "A", "")))])) == content


@pytest.mark.parametrize("name", game_ids())
def test_a_random_variant_comes_back_from_its_pack_on_the_site_and_from_a_folder(name, tmp_path):
    game = load_game(name)
    content = random_variant(game, seed=1, changes=15).content
    files = write_pack(game.content, content, "A", "")
    for file, text in files.items():
        (tmp_path / file).write_text(text, encoding="utf-8")
    assert read_pack(type(game), files) == load_game(name, tmp_path).content == content != game.content


def test_an_archive_of_a_folder_with_what_macos_adds_gives_its_toml_files():
    members = {"mi/a.toml": "x", "__MACOSX/mi/._a.toml": "y", "mi/.b.toml": "z", "mi/foto.png": "w"}
    assert pack_files(archive(members)) == {"a.toml": "x"}


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (archive({"../a.toml": ""}), "outside"),
        (archive({"/etc/a.toml": ""}), "outside"),
        ([("..\\a.toml", b"")], "outside"),
        (archive({"a.toml": "#" * 20_000_000}), "too_large"),
        (archive({"a.toml": "#" * 200_000, "b.toml": "#" * 200_000}), "too_large"),
        (archive({f"{number}.toml": "" for number in range(300)}), "too_many"),
        (archive({"a.toml": ""}, zipfile.ZIP_BZIP2), "bad_archive"),
        (archive({"a/x.toml": "", "b/x.toml": ""}), "twice"),
        (archive({"inner.zip": archive({"a.toml": ""})[0][1]}), "no_toml"),
        ([("pack.zip", archive({"a.toml": "x"})[0][1][:-9])], "bad_archive"),
        ([("a.toml", "# ñ".encode("latin-1"))], "not_utf8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_with_the_cause(sent, code):
    assert [problem.cause.code for problem in refusal(pack_files, sent)] == [f"file.{code}"]
