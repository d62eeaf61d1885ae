import pytest
from msgspec import Struct

from astrolabio.engine import ContentError, read_content


class Card(Struct, forbid_unknown_fields=True):
    id: str
    cost: int


class Deck(Struct):
    cards: list[Card]


def test_a_file_from_notepad_is_read(tmp_path):
    file = tmp_path / "deck.toml"
    file.write_bytes('[[cards]]\r\nid = "espía"\r\ncost = 2\r\n'.encode("utf-8-sig"))
    assert read_content(file, Deck) == Deck([Card("espía", 2)])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'[[cards]]\nid = "a"\ncost = 1\n[[cards]]\nid = "spy"\ncost = "two"', r"spy: Expected `int`.*cost"),
        (b"cards = [", "Invalid value"),
        ('[[cards]]\nid = "espía"'.encode("cp1252"), "not UTF-8"),
    ],
)
def test_a_wrong_file_is_named_with_its_item_and_cause(tmp_path, data, cause):
    file = tmp_path / "deck.toml"
    file.write_bytes(data)
    with pytest.raises(ContentError, match=rf"deck\.toml: .*{cause}"):
        read_content(file, Deck)
