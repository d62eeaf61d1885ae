import io
import zipfile

import pytest
from msgspec import Struct

from astrolabio.engine import ContentError, Text, read_content
from astrolabio.engine.content import merge_content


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


class Prices(Struct):
    ship: int
    base: int
    title: Text


class Box(Struct):
    cards: tuple[Card, ...]
    prices: Prices
    order: tuple[int, ...] = (1, 2, 3)


OWN = {
    "cards.toml": 'cards = [{ id = "spy", cost = 1 }, { id = "mine", cost = 2 }]',
    "prices.toml": 'ship = 1\nbase = 4\ntitle = { es = "Precios", en = "Prices" }',
}


def archive(files):
    """Text that was never on a disk."""
    zipped = zipfile.ZipFile(io.BytesIO(), "w")
    zipped.filename = "pack.zip"
    for name, text in files.items():
        zipped.writestr(name, text)
    return zipfile.Path(zipped)


def merged(pack, flaws=lambda content: ()):
    return merge_content(Box, archive(OWN), archive(pack), flaws)


def test_a_packs_item_replaces_the_one_with_its_id_in_place_or_else_is_added():
    pack = {"any.toml": 'cards = [{ id = "bomb", cost = 9 }, { id = "spy", cost = 5 }]'}
    assert merged(pack).cards == (Card("spy", 5), Card("mine", 2), Card("bomb", 9))


def test_a_pack_can_remove_an_item():
    assert merged({"any.toml": 'remove = ["spy"]'}).cards == (Card("mine", 2),)


@pytest.mark.parametrize("pack", [{"PRICES.TOML": "ship = 3"}, {"mine.toml": "[prices]\nship = 3"}])
def test_a_pack_gives_only_the_figures_that_it_changes(pack):
    assert merged(pack).prices == Prices(3, 4, Text("Precios", "Prices"))


def test_a_plain_list_is_replaced_whole():
    assert merged({"any.toml": "order = [7]"}).order == (7,)


def test_a_text_in_one_language_is_read_in_both_and_keeps_nothing_of_the_one_that_it_replaces():
    title = merged({"prices.toml": 'title.es = "Tarifas"'}).prices.title
    assert (title.in_("es"), title.in_("en")) == ("Tarifas", "Tarifas")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[prices]\nships = 3", "unknown field `ships`"),
        ("[price]\nship = 3", "unknown field `price`; use cards, order, prices"),
        ('[cards]\nid = "spy"', r"open each of its items with \[\[cards\]\]"),
        ("[[cards]]\ncost = 1", "item 1 of `cards` needs an `id`"),
        ('cards = [{ id = "bomb", cost = "9" }]', "bomb: Expected `int`, got `str` - at `cards.cost`"),
        ('cards = [{ id = "a", cost = 1 }, { id = "a", cost = 2 }]', "a: this id is already used"),
        ('remove = ["bomb"]', "bomb: there is nothing with this id"),
        ("order = " + "[" * 3000, "nested too deeply"),
    ],
)
def test_a_wrong_pack_is_refused_with_its_own_file_and_the_cause(text, cause):
    with pytest.raises(ContentError, match=rf"mine\.toml: .*{cause}"):
        merged({"fine.toml": "", "mine.toml": text})


def test_a_flaw_is_blamed_on_the_file_that_wrote_its_item():
    def flaws(content):
        return [(card.id, "too dear") for card in content.cards if card.cost > 5]

    with pytest.raises(ContentError, match=r"b\.toml: bomb: too dear"):
        merged({"b.toml": 'cards = [{ id = "bomb", cost = 9 }]', "c.toml": 'remove = ["spy"]'}, flaws)
