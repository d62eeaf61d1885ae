from dataclasses import replace
from xml.etree import ElementTree

from astrolabio.engine import Onlooker
from astrolabio.forum.document import Paragraph
from astrolabio.forum.markup.writers import Format, write
from astrolabio.games.spacefactions.corrections import SetCount
from astrolabio.games.spacefactions.moves import EndTurn
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.exports import exports_of
from astrolabio.widgets.page import WIDGET_WORDS
from tests.games.spacefactions.helpers import GAME, battle, board, fly, jump, play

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


def test_names_stay_text_in_the_picture_and_on_the_board():
    page = Page.of_match(battle("J10", "J11"), 0)
    names = ['<script>"Ana"', "B&B"]
    page = replace(page, names=names, voice=GAME.voice("es", page.view, names, [WIDGET_WORDS]))
    assert names[0] in ElementTree.fromstring(exports_of(GAME).picture(page)).itertext()
    assert "<script>" not in screen_of(GAME).board(page)


def test_the_final_standings_say_what_decided_and_where_the_points_came_from():
    match = play(battle("J13:asalto", "J14 C8", round=60), jump(1, "J14", "J15"), board(1, "J17"), EndTurn())
    match.correct(SetCount(1, 2))
    page = Page.of_match(play(match, fly(2, "C9"), EndTurn()), Onlooker.SPECTATOR, "en")
    sentences = [
        "Player 1 wins on the count, 9 to 2.",
        "Player 1 scores 1 for ships brought down, 4 for ships sunk with their mothership"
        " and 4 for motherships.",
        "Player 2 scores 2 by the máster’s adjustments.",
    ]
    assert exports_of(GAME).standings(page).blocks[-3:] == [*map(Paragraph, sentences)]
