"""What a player does on the page is what was meant, and its result shows where it was done."""

import html
import re
from dataclasses import replace
from datetime import UTC, datetime

from hypothesis import given
from hypothesis import strategies as st

from astrolabio.games.retribution.moves import Examine, GiveItem, Go, Kill, Target, Use
from astrolabio.games.retribution.terms import Item, Room
from astrolabio.widgets import Page, Picks, screen_of
from tests.games.retribution.helpers import (
    ALL,
    CHIEF,
    DESTROYER,
    GAME,
    LUCKY,
    MEDIC,
    PROTECTOR,
    ROLE_UNDERTAKER,
    SEER,
    SLIPPERY,
    TRAITOR,
    Voyage,
    day_two,
    night_one,
)

SCREEN = screen_of(GAME)


def page_of(v, seat, tab="orders"):
    return Page.of_match(v.match, seat, "en", f"tab={tab}")


def results(v, seat, tab, place):
    found = re.search(rf'<ul id="results-{place}".*?</ul>', SCREEN.board(page_of(v, seat, tab)), re.S)
    return html.unescape(re.sub(r"<[^>]*>", "", found[0]))


CHIEFS_PAGE = page_of(Voyage(), CHIEF)


@given(st.permutations(ALL), st.lists(st.integers(1, 20), unique=True))
def test_the_chief_gets_every_place_that_he_types_and_the_others_keep_their_order(seats, places):
    typed = dict(zip(seats, places, strict=False))
    form = Picks("type=reorder" + "".join(f"&seat={seat}&place-{seat}={typed.get(seat, '')}" for seat in ALL))
    order = SCREEN.read_move(form, CHIEFS_PAGE).order
    assert {seat: order.index(seat) + 1 for seat in typed} == typed
    assert [seat for seat in order if seat not in typed] == [seat for seat in ALL if seat not in typed]


def test_a_scanner_a_returned_gift_and_a_corpse_answer_beside_their_controls():
    v = night_one().play(DESTROYER, Kill(LUCKY)).dawn(stores=[SEER, PROTECTOR, CHIEF])
    v[CHIEF].items = (Item.TOOL, Item.TOOL)
    v.play(SEER, Use(Item.SIDE_SCANNER, DESTROYER)).play(PROTECTOR, GiveItem(CHIEF, Item.SHIELD))
    v.play(ROLE_UNDERTAKER, Examine(LUCKY))
    assert "Player 8: Alien" in results(v, SEER, "items", "hands")
    assert "Player 2" in results(v, PROTECTOR, "items", "gifts")
    assert "Lucky One" in results(v, ROLE_UNDERTAKER, "orders", "powers")
    assert results(v.dusk(), SEER, "items", "hands") == ""


def test_the_line_on_top_names_a_power_that_is_still_unsent():
    v = Voyage().play(PROTECTOR, Go(Room.STORES)).play(TRAITOR, Go(Room.STORES))
    assert SCREEN.wanted(page_of(v, PROTECTOR)).startswith("you can still send")
    assert SCREEN.wanted(page_of(v, TRAITOR)) == "you can still send your Role + Player kill"
    assert "ready" in SCREEN.wanted(page_of(v.play(PROTECTOR, Target(SEER)), PROTECTOR))


def test_the_quick_wits_control_shows_his_deadline_until_it_has_passed():
    v, noon = day_two(), datetime(2027, 3, 1, 12, tzinfo=UTC)
    assert noon.isoformat() in SCREEN.board(replace(page_of(v, SLIPPERY), next_mark_at=noon))
    v.match.expire()
    assert noon.isoformat() not in SCREEN.board(replace(page_of(v, SLIPPERY), next_mark_at=noon))


def test_only_a_use_that_is_known_to_be_a_waste_asks_first():
    def warned(seat):
        return re.findall(r'data-warning="[^"]*">([^<]*)', SCREEN.board(page_of(v, seat, "items")))

    v = Voyage().play(SEER, Target(LUCKY)).dawn()
    assert (warned(MEDIC), warned(SEER)) == (["Player 7"], ["Player 17"])
    v[MEDIC].vote = 6
    assert warned(MEDIC) == []
