import pytest

from astrolabio import Match
from astrolabio.engine import ContentError
from astrolabio.games.spacefactions.game import SpaceFactions
from tests.games.spacefactions.helpers import CARDS, GAME, counts, fly, jump, play, position, where

OWN = GAME.folder() / "content"
CARD = '[[cards]]\nid = "{id}"\nname = {{ es = "A", en = "A" }}\ntext = {{ es = "B", en = "B" }}\n{effect}\n'


def with_pack(pack, *fleets):
    return Match.new(SpaceFactions(GAME.load_content(pack)), 2, 1, position=position(*fleets))


def test_a_pack_replaces_cards_by_id_and_adds_the_rest(tmp_path):
    cards = CARD.format(id="interceptor", effect="extra_steps = 4") + CARD.format(id="senuelo", effect="")
    (tmp_path / "cards.toml").write_text(cards, encoding="utf-8-sig", newline="\r\n")
    match = with_pack(tmp_path, "J4:interceptor", "")
    assert [card.id for card in match.game.content.cards] == [*CARDS, "senuelo"]
    assert where(play(match, fly(1, "J15")), 0, 1) == "J15"


def test_a_pack_changes_the_count(tmp_path):
    (tmp_path / "count.toml").write_text((OWN / "count.toml").read_text().replace("\nship = 1", "\nship = 3"))
    assert counts(play(with_pack(tmp_path, "J10", "J11"), jump(1, "J11", "J12"))) == [3, 0]


def test_a_pack_can_put_holes_in_the_board(tmp_path):
    board = (OWN / "board.toml").read_text().replace("777.............333", "777......-......333")
    (tmp_path / "board.toml").write_text(board)
    assert play(with_pack(tmp_path, "I7", ""), fly(1, "K7")).view(0).turn.points_left == 7 - 4


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cards.toml", CARD.format(id="mina", effect='defence = "wall"'), "mina: Invalid enum value 'wall'"),
        ("cards.toml", CARD.format(id="mina", effect="") * 2, "mina: this id is already used"),
        ("count.toml", "ships = 1", "unknown field `ships`"),
        ("board.toml", 'rows = ["..."]', "19 rows, not 1"),
        ("board.toml", f"rows = {['.' * 19] * 18 + ['9' * 19]}", "row 19"),
        ("board.toml", f"rows = {['.' * 19] * 19}", "zone 1"),
        ("cartas.toml", "ship = 1", "unknown field `ship`; use board, cards, count"),
    ],
)
def test_a_wrong_file_is_named_with_its_item_and_cause(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(ContentError, match=f"{name}: .*{cause}"):
        GAME.load_content(tmp_path)


def test_a_pack_must_leave_a_card_for_every_ship(tmp_path):
    (tmp_path / "cards.toml").write_text('remove = ["mina"]')
    with pytest.raises(ContentError, match="each of the 6 ships, and there are 5"):
        GAME.load_content(tmp_path)
