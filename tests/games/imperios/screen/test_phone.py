"""What the board sends for a phone: targets drawn ahead, motions and alerts."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as with_fields

from astrolabio.games.imperios.events import ActionResolved, Attacked
from astrolabio.games.imperios.moves import Bombard, Commerce, Ready
from astrolabio.games.imperios.terms import Raid, Result
from astrolabio.widgets import Page, screen_of
from astrolabio.widgets.steady import browser_holding
from tests.games.imperios.helpers import (
    ARRECIFE,
    GAME,
    NIDO,
    TRIKK,
    TROSKUM,
    URSA,
    galaxy,
    match_from,
    resolve,
)

SCREEN = screen_of(GAME)
# A cell is 40 wide. Arrecife is at 4·2, and Troskum-4 at 7·2.
AT_ARRECIFE, AT_TROSKUM = (160, 80), (280, 80)


def page_of(state, seat=TRIKK, picks=""):
    return replace(Page.of_match(match_from(state), seat, "es", picks), instant=SCREEN.instant)


def test_an_order_being_aimed_has_its_form_and_its_route_drawn_for_each_target():
    page = page_of(galaxy(), picks=f"at={ARRECIFE}&type=bombard")
    SCREEN.board(page)
    forms = {int(case["target"]): html for case, html, _ in page.ahead.parts["side"]}
    assert TROSKUM in forms
    assert NIDO not in forms
    assert f'<option value="{TROSKUM}" selected>' in forms[TROSKUM]
    assert 'id="chance"' in forms[TROSKUM]
    routes = [html for _, html, _ in page.ahead.parts["draft-route"]]
    assert len(set(routes)) == len(forms)
    assert all("route war draft" in route for route in routes)


def test_an_order_redraws_no_panel_whose_actions_it_leaves_as_they_were():
    match = match_from(galaxy())

    def drawings(held):
        page = replace(Page.of_match(match, TRIKK), instant=SCREEN.instant)
        with browser_holding({drawing.digest for drawing in held}):
            SCREEN.board(page)
        return page.ahead.parts["side"]

    before = drawings([])
    match.play(TRIKK, Commerce(ARRECIFE))
    after = {drawing.case["at"]: drawing.html for drawing in drawings(before)}
    assert all(drawing.html for drawing in before)
    assert after[str(TROSKUM)] is None


def test_another_empire_getting_ready_changes_only_the_board_that_shows_the_galaxy():
    match = match_from(galaxy())
    before = SCREEN.board_facts(Page.of_match(match, TRIKK))
    match.play(URSA, Ready())
    assert SCREEN.board_facts(Page.of_match(match, TRIKK)) == before is not None
    assert SCREEN.board_facts(Page.of_match(match, TRIKK, picks="tab=galaxy")) is None
    match.play(TRIKK, Ready())
    assert SCREEN.board_facts(Page.of_match(match, TRIKK)) != before


def test_a_bombardment_is_seen_to_fly_roll_and_hit_from_both_sides():
    played = resolve(galaxy(), [(Bombard(ARRECIFE, TROSKUM), 3)])
    (action,), (attack,) = played.actions(TRIKK), played.told(URSA, Attacked)
    fleet, dice, blast = SCREEN.motions(action, page_of(galaxy()))
    assert (fleet.kind, fleet.path) == ("travel", (AT_ARRECIFE, AT_TROSKUM))
    assert (dice.kind, dice.ghost.count("die plus"), dice.ghost.count("die blank")) == ("land", 3, 1)
    assert (blast.kind, blast.path) == ("fall", (AT_TROSKUM,))
    assert list(SCREEN.motions(attack, page_of(galaxy(), URSA))) == [fleet, blast]


def test_a_dropped_order_moves_nothing():
    dropped = ActionResolved(TRIKK, 0, Commerce(NIDO), Result.DROPPED)
    assert list(SCREEN.motions(dropped, page_of(galaxy()))) == []


@pytest.mark.parametrize(
    ("limit", "said"),
    [(5, []), (4, ["La partida acaba el turno que viene"]), (3, ["Último turno: gana la mayor Importancia"])],
)
def test_the_end_is_announced_a_turn_ahead(limit, said):
    page = page_of(galaxy())
    page = replace(page, view=with_fields(page.view, turn_limit=limit))
    assert list(SCREEN.alerts(page)) == said


def test_only_the_victim_is_alerted_and_only_to_the_last_turns_attack():
    state = galaxy()
    state.empires[TRIKK].raids = [Raid(1, URSA, TROSKUM, NIDO), Raid(2, URSA, TROSKUM, ARRECIFE)]
    assert list(SCREEN.alerts(page_of(state))) == ["Han atacado Arrecife"]
    assert list(SCREEN.alerts(page_of(state, URSA))) == []
