import re
from dataclasses import replace
from typing import get_args

import pytest

from astrolabio import Match
from astrolabio.engine import Onlooker
from astrolabio.engine.progress import called_off
from astrolabio.games.spacefactions.content.grid import CENTRE, cell_at, each
from astrolabio.games.spacefactions.moves import EndTurn, TrustFortune
from astrolabio.games.spacefactions.screen import diagrams
from astrolabio.games.spacefactions.screen.chart import Chart
from astrolabio.games.spacefactions.screen.history import History
from astrolabio.games.spacefactions.screen.layout import Layout
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.rules_pages import chapters, render_chapter
from tests.games.spacefactions.helpers import CARDS, GAME, battle, board, counts, fly, play, where
from tests.games.spacefactions.screen.pages import aim, confirmed, drawn, spot

JUNK = "ship=9&hull=-1&target=999999&target=-4&target=x&attack=<b>&turn=-2&shape=%00"


@pytest.mark.parametrize("side", range(1, 9))
def test_my_side_faces_me(side):
    chart = Chart(GAME.catalog, side)
    xs, ys = zip(*map(chart.point, each(GAME.catalog.board.zones[side])), strict=True)
    assert sum(xs) == 0 if side % 2 else max(xs) < 0
    assert 0 in chart.point(CENTRE + 1), "a step must not look diagonal"
    assert min(ys) > chart.point(CENTRE)[1]


def test_picking_a_ship_lights_where_it_can_go_and_what_that_costs():
    html = drawn(battle("J10", "J11"), picks="ship=1")
    assert "Move to J12: 4 points" in spot(html, "J12")
    assert "Move to C10: 7 points" in spot(html, "C10")
    assert spot(html, "B10") == ""


def test_what_is_not_legal_says_why():
    html = drawn(battle("J5", "C12"), picks="ship=1")
    assert "None of your ships can attack there with 7 points" in spot(html, "C12")
    assert "entered only by attacking" in html
    assert "truce" in spot(drawn(battle("J10 J9", "J11", "", "", "", round=1)), "J11")


def test_picking_an_enemy_previews_the_cheapest_attack_and_picking_another_makes_it_a_flank():
    match = battle("J7", "K8 I10 K12")
    assert confirmed(drawn(match, picks=aim("K8")))["type"] == "jump"
    html = drawn(match, picks=aim("K8", "K12"))
    assert html.count('class="sf-strike"') == 2
    play(match, confirmed(html))
    assert (counts(match), where(match, 1, 2)) == ([2, 0], "I10")


def test_a_jumps_other_landings_can_be_picked():
    match = battle("J10", "J11")
    link = re.search(r'href="\?([^"]*)"', spot(drawn(match, picks=aim("J11")), "K11"))[1]
    assert where(play(match, confirmed(drawn(match, picks=link))), 0, 1) == "K11"


def test_any_set_of_targets_can_be_picked_in_a_swarm_that_the_choices_only_sample():
    swarm = [f"{column}{row}" for column in "DFHJLNP" for row in range(5, 16, 2)]
    fleets = [" ".join(swarm[first::7]) for first in range(7)]
    match = play(battle("K10 K4", *fleets, fortune=(6, 6)), TrustFortune())
    wanted = {cell_at(name) for name in ("J9", "H9", "F7", "F5")}
    assert wanted not in [set(getattr(move, "targets", ())) for move in match.choices(0)]
    assert set(confirmed(drawn(match, picks="ship=1&" + aim("J9", "H9", "F7", "F5")))["targets"]) == wanted


@pytest.mark.parametrize("picks", ["", "ship=1", aim("K8"), aim("K8", "I10")])
def test_a_flank_against_a_hidden_ancla_looks_like_any_other(picks):
    assert len({drawn(battle("J7", f"K8:{card} I10"), picks=picks) for card in CARDS}) == 1


def test_a_card_that_is_face_up_is_warned_of():
    match = battle("J7", "K8:ancla I10")
    match.state.factions[1].ships[0].revealed = True
    assert "the ship on K8 carries Anchor" in drawn(match, picks=aim("K8"))


def test_a_letrero_shows_its_cards_to_its_owner_and_the_master_alone():
    match = battle("J7", "K8:ancla I10")
    viewers = (0, 1, Onlooker.SPECTATOR, Onlooker.MASTER)
    assert ["K8, Anchor" in drawn(match, viewer) for viewer in viewers] == [False, True, False, True]


def test_the_turns_since_my_last_one_are_drawn_as_arrows():
    match = battle("J6 K6", "N10 N11", "F12 F13")
    for to in ("J7", "M10", "G12"):
        play(match, fly(1, to), EndTurn())
    for seat, movers in ((0, ["1", "2"]), (1, ["2"]), (2, ["2"])):
        assert re.findall(r"sf-arrow flight seat-(\d)", drawn(match, seat)) == movers


def test_stepping_back_shows_the_board_as_each_turn_left_it():
    match = Match.new(GAME, 4, 2)
    boards = {}
    while match.outcome is None:
        number, seat = match.state.turn.number, match.waiting_for[0]
        match.play(seat, match.hint(seat))
        boards[number] = match.view()
    del boards[0]
    for number in list(boards)[::5]:
        then = Layout.of(boards[number])
        then.rewind([])
        shown = History(Page.of_match(match, 0, "es", f"turn={number}")).layout()
        assert (shown.tokens, sorted(shown.hulls)) == (then.tokens, sorted(then.hulls))
        assert shown.playing == then.playing


def test_the_board_draws_for_everybody_at_any_moment_with_any_picks():
    match = Match.new(GAME, 3, 4, {"last_round": 12})
    moves = 0
    while match.outcome is None:
        seat = match.waiting_for[0]
        if moves < 8 or moves % 7 == 0:
            for viewer, picks in ((seat, JUNK), (seat, "ship=1&hull=0"), (Onlooker.MASTER, "turn=2")):
                assert "sf-chart" in drawn(match, viewer, picks, "es")
            assert "data-move" not in screen_of(GAME).board(replace(Page.of_match(match, seat), choices=()))
            assert screen_of(GAME).wanted(Page.of_match(match, seat))
        match.play(seat, match.hint(seat))
        moves += 1
    assert "Final count" in drawn(match, Onlooker.SPECTATOR)


@pytest.mark.parametrize(
    ("name", "wrecks"), [("jump", 2), ("flank", 2), ("zigzag", 3), ("escudo", 2), ("mina", 3), ("ancla", 0)]
)
def test_each_diagram_shows_what_its_caption_says(name, wrecks):
    assert len(diagrams.frames(GAME.catalog, name)[-1].traces.wrecks) == wrecks


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_rules_pages_draw_every_diagram(language):
    html = "".join(render_chapter(GAME, chapter, language) for chapter in chapters(GAME, language))
    assert html.count("<figure") == len(diagrams.EXAMPLES)


@pytest.mark.parametrize("language", ["es", "en"])
def test_each_choice_of_a_bots_game_has_an_instruction_of_its_own(language):
    match, kinds = Match.new(GAME, 2, 1), set()
    while match.outcome is None:
        seat = match.waiting_for[0]
        page = Page.of_match(match, seat, language)
        said = {screen_of(GAME).describe_move(move, page) for move in page.choices}
        assert len(said) == len(page.choices)
        kinds.update(map(type, page.choices))
        match.play(seat, match.hint(seat))
    assert kinds == set(get_args(GAME.move_type))


def test_a_suggestion_names_cells_as_the_board_does():
    page = Page.of_match(battle("J6", "J11"), 0, "es")
    assert screen_of(GAME).describe_move(fly(1, "J7"), page) == "Mueve la nave 1 a J7"


def test_steps_that_can_still_be_taken_back_are_drawn_as_one_flight():
    match = play(battle("J6", "C8"), fly(1, "J7"), fly(1, "J8"))
    assert len(re.findall(r'class="sf-arrow [^"]*flight', drawn(match))) == 1


def test_a_ship_that_comes_back_to_its_cell_is_not_told_as_going_anywhere():
    match = play(battle("J6", "C8"), fly(1, "J7"), fly(1, "J6"), EndTurn())
    assert match.chronicle(1)[-1].endswith("takes ship 1 out and back to J6.")


def test_a_boarding_is_told_in_words():
    match = play(battle("J15", "C8"), board(1, "I17"), EndTurn())
    html = drawn(match, 1)
    words = " ".join(re.search(r'id="sf-in-words".*?</section>', html, re.DOTALL)[0].split())
    assert "Empty slots: I1 and K2. Ship 1 boarding on I17. Ship 6 on G1." in words
    assert "holds the south. Mothership from I17 to K18. Empty slot: K18. Ship 1 on C8." in words


@pytest.mark.parametrize("match", [Match.new(GAME, 2, 1), battle("J6", "C8")], ids=["deploying", "playing"])
def test_a_game_that_the_master_called_off_shows_its_count_and_waits_for_nobody(match):
    page = replace(Page.of_match(match, 0, "en"), choices=(), outcome=called_off([1]))
    html = screen_of(GAME).board(page)
    assert html.count('class="won"') == 1
    assert "to play" not in html
    assert "Take back" not in html
