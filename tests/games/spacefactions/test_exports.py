from astrolabio.engine import Onlooker
from astrolabio.forum.writers import Format, write
from astrolabio.widgets import Page
from astrolabio.widgets.exports import exports_of
from tests.games.spacefactions.helpers import GAME, battle

EXPORTS = exports_of(GAME)


def pages():
    match = battle("J10:mina K10", "C7:escudo")
    return Page.of_match(match, Onlooker.SPECTATOR, "es"), Page.of_match(match, 0, "es")


def test_each_piece_stands_under_its_column_and_beside_its_row():
    columns, *rows = EXPORTS.board(pages()[0]).blocks[0].lines

    def at(column, row):
        return rows[row - 1][columns.index(column) :][:2].strip()

    assert [at("J", 10), at("K", 10), at("C", 7), at("L", 10), at("A", 1)] == ["A1", "A2", "B1", ".", ""]


def test_a_face_down_card_is_only_on_its_owners_board_and_picture():
    public, own = pages()
    texts = {
        each.id: write(each.document, Format.PLAIN) for each in EXPORTS.everything(public, own, "turn-1")
    }
    assert "Mina, boca abajo" in texts["own_board"]
    assert "Mina" in EXPORTS.picture_for("own_board", public, own)
    assert "Mina" not in texts["board"] + EXPORTS.picture_for("board", public, own)
    assert "Escudo" not in texts["own_board"] + EXPORTS.picture_for("own_board", public, own)
