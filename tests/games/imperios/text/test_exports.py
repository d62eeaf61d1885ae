from astrolabio import Match
from astrolabio.engine import Onlooker
from astrolabio.forum.markup.writers import Format, write
from astrolabio.games.imperios import moves
from astrolabio.widgets import Page
from astrolabio.widgets.exports import exports_of
from tests.games.imperios.referee.helpers import CUNA, GAME, KRAAN, POSITION_TEXT, position

EXPORTS = exports_of(GAME)


def after_a_turn():
    start = position(POSITION_TEXT.replace("money = 20", 'money = 20\nknows = ["Zeta-9", "Páramo"]'))
    match = Match.new(GAME, 3, seed=1, position=start.state)
    match.play(KRAAN, moves.Defend(CUNA))
    for seat in range(3):
        match.play(seat, moves.Ready())
    match.play(KRAAN, moves.DeclareAbsence(1))
    return Page.of_match(match, Onlooker.SPECTATOR, "es"), Page.of_match(match, KRAAN, "es")


def test_the_report_is_of_the_last_turn_that_closed_and_of_the_one_that_opens():
    public, own = after_a_turn()
    key = EXPORTS.usual_episode(list(EXPORTS.episodes(own)), own)
    texts = {each.id: write(each.document, Format.PLAIN) for each in EXPORTS.everything(public, own, key)}
    assert texts["report"].startswith("Informe de Kra'an: Turno 5")
    # 20$, less 2$ of Defensas, and then 3$ + 2$ + 2$ of income. Three planets give four actions.
    assert "- Dinero: 25$\n- Acciones: 4\n" in texts["report"]
    assert "Bastión" not in texts["report"]
    assert "6,2 (a 4)" in texts["report"]
    assert "Cuna" not in texts["news"] + texts["standings"] + texts["board"]


def test_the_map_shows_each_planet_in_its_cell_as_the_reader_knows_it():
    public, own = after_a_turn()
    assert EXPORTS.board(own).blocks[0].lines == [
        "    1 2 3 4 5 6 7 8",
        "  1 A . A . . . . ?",
        "  2 . . . . . ? . .",
        "  3 . . o . . . . .",
        "  4 A . . . . . . .",
        "  5 . . . . C . . .",
    ]
    assert EXPORTS.board(public).blocks[0].lines[1] == "  1 ? . ? . . . . ?"


def test_the_standings_rank_by_importancia():
    rows = EXPORTS.standings(after_a_turn()[0]).blocks[0].rows
    # Each planet counts 1 + population + Recursos, and the leader its age.
    assert [row[:3] for row in rows] == [
        [1, "Kra'an", 8 + 4 + 4 + 2],
        [2, "Los Sin Nombre", 6],
        [3, "Ñandúes", 3],
    ]
