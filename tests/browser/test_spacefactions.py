"""SpaceFactions Battles in a browser. The player here uses only what the page lights."""

import re

import pytest
from playwright.sync_api import expect

from astrolabio.games.spacefactions.content.grid import CENTRE, distance
from tests.browser.site import (
    assert_accessible,
    click,
    join,
    learn,
    lesson,
    open_table,
    scrolls_sideways,
    settle,
    wait_for_turn,
)

END_TURN = """#sf-bar [data-move*='"end_turn"']"""
TAKE_BACK = """#sf-bar [data-move*='"take_back"']"""


def has(page, selector):
    return page.locator(selector).count() > 0


def deploy(page):
    click(page, ".sf-spot.berth > g:last-child")
    click(page, "#sf-bar .primary")


def launch(page):
    click(page, page.locator(".sf-spot.launch").last)
    click(page, "button.sf-card")


def opening(page):
    """Deploys, and makes the two launches that are compulsory."""
    deploy(page)
    for _ in range(2):
        assert wait_for_turn(page)
        launch(page)
    assert wait_for_turn(page)


def play_turn(page):
    """Launches if it must; else attacks if it can, or heads for the far side. Returns the attacks made."""
    if has(page, ".sf-spot.launch"):
        launch(page)
        return 0
    attacked = has(page, ".sf-spot.target")
    if attacked:
        click(page, ".sf-spot.target")
        expect(page.locator(".sf-arrows.preview .sf-arrow")).to_have_count(1)
        click(page, ".sf-confirm")
    else:
        advance(page)
    if has(page, END_TURN):
        click(page, END_TURN)
    return attacked


def furthest_lit_cell(page):
    spots = page.locator(".sf-spot.reach")
    heights = spots.evaluate_all("spots => spots.map(spot => spot.getBoundingClientRect().y)")
    return spots.nth(heights.index(min(heights)))


def advance(page):
    for ship in page.locator(".sf-berth.flying[href]").all():
        click(page, ship)
        if has(page, ".sf-spot.reach"):
            return click(page, furthest_lit_cell(page))
    if has(page, ".sf-berth[href]:not(.flying)"):
        click(page, ".sf-berth[href]:not(.flying)")
        return launch(page)
    if has(page, ".sf-spot[href*='hull']"):
        click(page, ".sf-spot[href*='hull']")
        click(page, ".sf-spot.slide")
    return None


def test_a_two_player_game_is_played_to_its_end_against_a_bot(visitor):
    page = visitor()
    open_table(page, "spacefactions", preset="duel", bots=1, **{"options.last_round": 20})
    opening(page)
    while wait_for_turn(page):
        play_turn(page)
    expect(page.locator(".sf-count tr.won").first).to_be_visible()
    expect(page.locator("#ending")).to_contain_text("el recuento")
    expect(page.locator(".sf-count tbody tr")).to_have_count(2)
    assert_accessible(page)
    click(page, "#sf-replay")
    click(page, "#sf-step-left")
    expect(page.locator(".replaying .sf-told li").first).to_be_visible()
    assert "replay=" not in page.url, "stepping through the turns must leave the site's own replay alone"


def test_two_people_play_live_each_from_their_own_side_and_only_finished_turns_show(visitor):
    ana, bea = visitor(), visitor("en", width=360, height=740, has_touch=True)
    open_table(ana, "spacefactions", preset="live", clock=600, bots=0)
    join(bea, ana, "Bea")
    for page in (ana, bea):
        deploy(page)
    expect(ana.locator(".sf-pieces .sf-ship")).to_have_count(12)
    first, second = (ana, bea) if has(ana, "#live[data-my-turn]") else (bea, ana)
    for page in (first, second) * 2:
        assert wait_for_turn(page)
        launch(page)
    for page, seat in ((ana, 0), (bea, 1)):
        own, rival = (page.locator(f"#sf-hull-{s}-{s + 1}").bounding_box() for s in (seat, 1 - seat))
        assert own["y"] > rival["y"]
        expect(page.locator(".sf-berth.carded")).to_have_count(2)
        expect(page.locator(".sf-strip .face-down")).to_have_count(2)
    assert not scrolls_sideways(bea)

    assert wait_for_turn(first)
    advance(first)
    expect(first.locator("#sf-points strong")).to_contain_text("0")
    second.reload()
    expect(second.locator(".sf-arrow.flight")).to_have_count(0)
    click(first, TAKE_BACK)
    expect(first.locator("#sf-points strong")).to_contain_text("7")
    advance(first)
    click(first, END_TURN)
    expect(second.locator(".sf-arrow.flight")).to_have_count(1)

    assert wait_for_turn(second)
    advance(second)
    click(second, END_TURN)
    assert wait_for_turn(first)
    click(first, ".sf-spot.target")
    expect(first.locator(".sf-arrows.preview .sf-arrow")).to_have_count(1)
    for width, height in ((360, 740), (1280, 800)):
        first.set_viewport_size({"width": width, "height": height})
        assert_accessible(first)


def test_a_drag_moves_nothing(visitor):
    page = visitor(width=360, height=740)
    open_table(page, "spacefactions", preset="duel", bots=1, **{"options.truce_rounds": 5})
    opening(page)
    click(page, ".sf-berth.flying")
    page.click("[data-zoom-to=in]")
    lit = furthest_lit_cell(page)
    lit.hover()
    before = page.get_attribute("#sf-chart", "viewBox")
    box = lit.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"], box["y"] - 60, steps=4)
    page.mouse.up()
    settle(page)
    assert page.get_attribute("#sf-chart", "viewBox") != before
    expect(page.locator(TAKE_BACK)).to_have_count(0)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)
        assert page.evaluate("document.activeElement.closest('.sf-table') !== null"), f"{key} lost the focus"


def tab_to(page, selector):
    for _ in range(20):
        if has(page, f"{selector}:focus"):
            return
        press(page, "Tab")
    pytest.fail(f"Tab does not reach {selector}")


def test_the_first_turns_are_played_from_the_keyboard_and_the_focus_follows_them(visitor):
    page = visitor(reduced_motion="reduce")
    open_table(page, "spacefactions", preset="duel", bots=1, **{"options.truce_rounds": 5})
    assert wait_for_turn(page)
    page.locator(".sf-spot.berth").first.focus()
    press(page, "ArrowLeft", "Enter")
    expect(page.locator("#sf-bar .primary")).to_be_focused()
    press(page, "Enter")
    for _ in range(2):
        expect(page.locator(".sf-spot.launch:focus")).to_have_count(1)
        press(page, "Enter")
        expect(page.locator("#sf-hand :focus")).to_have_count(1)
        press(page, "Tab", "Enter")
    expect(page.locator(".sf-spot.in-flight:focus")).to_have_count(1)
    press(page, "Enter", *["ArrowUp"] * 4)
    cell = re.search(r"[A-S]\d+", page.get_attribute(".sf-spot.reach:focus", "aria-label"))[0]
    press(page, "Enter")
    expect(page.locator(".sf-spot.picked")).to_be_focused()
    expect(page.locator("#sf-in-words li").first).to_contain_text(f"en {cell}.")
    assert page.evaluate("document.getAnimations().length") == 0
    tab_to(page, END_TURN)
    press(page, "Enter")
    expect(page.locator(".sf-spot.in-flight:focus")).to_have_count(1)


def swipe(page, *fingers):
    """Each finger is a start and an end, in pixels. They move together."""
    screen = page.context.new_cdp_session(page)
    for step in range(7):
        points = [
            {"id": finger, "x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6}
            for finger, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    settle(page)


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def width_in_sight(page):
    return float(page.get_attribute("#sf-chart", "viewBox").split()[2])


def assert_in_sight(page, controls):
    """They and the whole board, with no scrolling."""
    assert page.evaluate("scrollY") == 0
    for element in page.locator(f"#sf-chart, {controls}").all():
        expect(element).to_be_in_viewport(ratio=0.95)


def test_on_a_phone_the_board_closes_in_on_what_is_lit_and_no_pinch_or_scroll_places_a_piece(visitor):
    page = visitor(width=360, height=740, has_touch=True, is_mobile=True)
    open_table(page, "spacefactions", preset="duel", bots=1)
    assert wait_for_turn(page)
    berth = page.locator(".sf-spot.berth > g:last-child").first
    assert berth.bounding_box()["width"] >= 24

    before = width_in_sight(page)
    x, y = middle(berth)
    swipe(page, ((x, y), (x - 10, y)), ((x + 40, y - 40), (x + 80, y - 80)))
    assert width_in_sight(page) < before

    page.click("[data-zoom-to=fit]")
    x, y = middle(berth)
    swipe(page, ((x, y), (x, y - 150)))
    page.wait_for_function("() => scrollY > 0")
    page.reload()
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".sf-pieces .sf-ship")).to_have_count(0)

    berth.tap()
    expect(page.locator(".sf-pieces .sf-ship")).to_have_count(6)
    assert_in_sight(page, "#sf-bar .primary")
    click(page, "#sf-bar .primary")
    for _ in range(2):
        assert wait_for_turn(page)
        click(page, page.locator(".sf-spot.launch").last)
        assert_in_sight(page, "#sf-hand button")
        click(page, "button.sf-card")
    assert wait_for_turn(page)
    assert_in_sight(page, ".sf-berth, #sf-bar button")
    page.tap("#open-sf-news")
    expect(page.locator("#sf-factions")).to_be_in_viewport()
    expect(page.locator("#sf-all-cards .sf-card")).to_have_count(6)


TASKS = {
    "deploy": ".sf-spot.berth > g:last-child",
    "launch": ".sf-spot.launch",
    "launch_again": ".sf-spot.launch",
    "card": ".lesson-spot button",
    "end_turn": END_TURN,
    "end": "#guide-off button",
    **dict.fromkeys(("confirm", "pick", "approach", "aim", "strike"), ".lesson-spot"),
}


def lit_cell_nearest_the_centre(page):
    """Whoever waits there soon has a rival in range."""
    spots = page.locator(".sf-spot.reach")
    cells = [int(name.rpartition("-")[2]) for name in spots.evaluate_all("all => all.map(spot => spot.id)")]
    return spots.nth(cells.index(min(cells, key=lambda cell: distance(cell, CENTRE))))


def follow(page, name):
    """Does what the lesson says."""
    click(
        page, lit_cell_nearest_the_centre(page) if name == "fly" else TASKS.get(name, "#lesson-read button")
    )


@pytest.mark.parametrize(("language", "width", "height"), [("es", 360, 740), ("en", 1280, 800)])
def test_a_newcomer_follows_the_guide_on_an_accessible_board(visitor, language, width, height):
    page, followed = visitor(language, width, height), []
    learn(page, "spacefactions")
    while wait_for_turn(page) and (name := lesson(page)):
        if name in ("deploy", "card", "fly") and name not in followed:
            assert_accessible(page)
        followed.append(name)
        assert len(followed) < 60, followed
        follow(page, name)
    by_doing = "deploy confirm launch card launch_again card pick fly end_turn"
    assert " ".join(followed).startswith(f"goal {by_doing} jump flank letrero boarding")
    assert followed[-3:] == ["aim", "strike", "end"]
