import pytest

from astrolabio.engine import Refusal
from astrolabio.forum.files import MOST_BYTES, Why, decode, read_text, write_all

TEXT = "Opresión en “Confín” –1\nfin\n"


def why(function, *arguments):
    with pytest.raises(Refusal) as caught:
        function(*arguments)
    return caught.value.code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_every_usual_encoding_and_line_end_gives_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "f") == TEXT


@pytest.mark.parametrize("text", ["«PERÚ»", "Ñu", "¿Sí?", "Peña", "«É»\n", "€ 5 … º ª", ""])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_short_file_is_never_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding), "f") == text


def test_big_endian_files_are_known_by_their_bom():
    assert [decode(f"\ufeff{TEXT}".encode(name), "f") for name in ("utf-16-be", "utf-32-be")] == [TEXT] * 2


def test_files_that_were_joined_may_keep_a_bom_each():
    assert decode(TEXT.encode("utf-8-sig") * 2, "f") == TEXT * 2


@pytest.mark.parametrize(
    "data",
    [
        b"PK\x03\x04word/",
        b"{\\rtf1 hola}",
        b"\x89PNG\r\n\x1a\n\0\0",
        b"\xff\xfea\0b",
        TEXT.encode("utf-16-le"),
    ],
)
def test_what_is_not_text_is_refused(data):
    assert why(decode, data, "f") == Why.FILE_NOT_TEXT


def test_a_megabyte_is_the_limit():
    assert len(decode(b"a" * MOST_BYTES, "f")) == MOST_BYTES
    assert why(decode, b"a" * (MOST_BYTES + 1), "f") == Why.FILE_TOO_BIG


def test_a_missing_file_and_a_folder_are_told_apart(tmp_path):
    assert (why(read_text, tmp_path / "none"), why(read_text, tmp_path)) == (
        Why.FILE_MISSING,
        Why.FILE_UNREADABLE,
    )


def test_an_input_is_known_under_another_name(tmp_path):
    (tmp_path / "input").write_text("mine")
    (tmp_path / "link").symlink_to(tmp_path / "input")
    assert why(write_all, {tmp_path / "link": "new"}, [tmp_path / "input"], True) == Why.FILE_IS_INPUT


def test_writing_the_same_again_is_no_loss(tmp_path):
    for _ in range(2):
        write_all({tmp_path / "new" / "a": TEXT})
    assert read_text(tmp_path / "new" / "a") == TEXT


def test_when_one_file_cannot_be_written_none_is(tmp_path):
    (tmp_path / "wall").write_text("a file, not a folder")
    assert why(write_all, {tmp_path / "a": "one", tmp_path / "wall" / "b": "two"}) == Why.FILE_UNWRITABLE
    assert [path.name for path in tmp_path.iterdir()] == ["wall"]
