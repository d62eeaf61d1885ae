"""What a table does on a phone's link: picks with no request, moves in one, no signal, sheets and motions."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import click, join, open_table, settle, wait_for_turn

PHONE = {"width": 360, "height": 740, "has_touch": True}
# Its ids, classes, links, moves and words.
LOOK_OF_THE_BOARD = """() => [...document.querySelectorAll("#board *")].map((element) => [
  element.id, element.getAttribute("class"), element.getAttribute("href"), element.dataset.move,
  element.dataset.whyNot, element.childElementCount ? "" : element.textContent.trim(),
].join(" "))"""
NOTE_A_CARD_IN_MOTION = """() => new MutationObserver(() => {
  if (document.querySelector(".in-motion .card")) document.body.classList.add("moved");
}).observe(document.body, {childList: true})"""


def requests_of(page):
    asked = []
    page.on("request", lambda request: "/tables/" in request.url and asked.append(request.method))
    return asked


def sticking_out(page):
    """If the page scrolls sideways, the elements that end furthest right."""
    return page.evaluate("""() => {
      const {scrollWidth, clientWidth} = document.documentElement;
      return [...document.querySelectorAll(scrollWidth > clientWidth ? "html, body *" : ":not(*)")]
        .filter((one) => one.matches("html") || one.getBoundingClientRect().right > scrollWidth - 2)
        .map((element) => `${element.tagName} ${element.id} ${element.getAttribute("class")}`);
    }""")


def two_at_imperium(visitor, **options):
    """Whoever plays first comes first."""
    ana, bea = visitor(**PHONE, **options), visitor(**PHONE, **options)
    open_table(ana, "imperium", players=2, **{"options.random_leaders": True})
    join(bea, ana, "Bea")
    for page in (ana, bea):
        expect(page.locator(".held").first).to_be_visible()
    return (ana, bea) if ana.locator("[data-my-turn]").count() else (bea, ana)


def pick_a_placement(page):
    click(page, ".held.open")
    click(page, ".space.lit")
    return page.locator(".space.picked").get_attribute("id")


@pytest.mark.parametrize(
    ("game", "picks"),
    [
        ("imperium", [".held.open", ".space.lit"]),
        ("imperios", [".body.unexplored", ".body.mine"]),
        ("spacefactions", [".sf-spot.pickable"]),
        ("retribution", ["#tab-role"]),
    ],
)
def test_a_pick_needs_no_request_and_looks_as_the_server_would_draw_it(visitor, game, picks):
    page = visitor(reduced_motion="reduce")
    page.goto("/")
    page.locator(f"#{game}").get_by_role("button", name="Jugar ya contra bots").click()
    while wait_for_turn(page) and not page.locator(picks[0]).count():
        click(page, "#ask-hint")
        click(page, "#hint [data-move]")
    page.context.set_offline(True)
    before = page.evaluate(LOOK_OF_THE_BOARD)
    for pick in picks:
        page.locator(pick).first.dispatch_event("click")
    assert page.locator("#live[aria-busy]").count() == 0
    picked = page.evaluate(LOOK_OF_THE_BOARD)
    assert picked != before
    page.context.set_offline(False)
    page.reload()
    # Where all move at once, the bots may have moved meanwhile.
    if game in ("imperium", "spacefactions"):
        assert page.evaluate(LOOK_OF_THE_BOARD) == picked


def assert_is_as_if_drawn_whole(page, pick):
    page.locator(pick).first.dispatch_event("click")
    pieced_together = page.evaluate(LOOK_OF_THE_BOARD)
    page.reload()
    assert page.evaluate(LOOK_OF_THE_BOARD) == pieced_together


def test_a_board_of_imperium_that_updates_have_pieced_together_is_whole(visitor):
    ana, bea = two_at_imperium(visitor, reduced_motion="reduce")
    space = pick_a_placement(ana)
    click(ana, "#confirm")
    for page in (bea, ana):
        expect(page.locator(f"#{space} .agent")).to_be_visible()
        assert_is_as_if_drawn_whole(page, ".space:not(.taken)")


def test_a_board_of_imperios_that_updates_have_pieced_together_is_whole(visitor):
    ana, bea = visitor(reduced_motion="reduce"), visitor(reduced_motion="reduce")
    open_table(ana, "imperios", players=2)
    join(bea, ana, "Bea")
    for page in (ana, bea):
        click(page, ".race")
    click(ana, ".body.mine")
    click(ana, ".quick")
    assert_is_as_if_drawn_whole(ana, ".body.unexplored")


def test_a_move_takes_one_request_and_is_seen_to_move_on_both_phones(visitor):
    ana, bea = two_at_imperium(visitor)
    asked, space = requests_of(ana), pick_a_placement(ana)
    for page in (ana, bea):
        page.evaluate(NOTE_A_CARD_IN_MOTION)
    click(ana, "#confirm")
    for page in (bea, ana):
        expect(page.locator(f"#{space} .agent")).to_be_visible()
        expect(page.locator("body.moved")).to_be_attached()
        expect(page.locator(".in-motion")).to_have_count(0)
    assert asked == ["POST"]


@pytest.mark.parametrize(("motion", "plays"), [("no-preference", True), ("reduce", False)])
def test_what_was_missed_plays_on_coming_back_until_a_tap_skips_it(visitor, motion, plays):
    ana, bea = two_at_imperium(visitor, reduced_motion=motion)
    table = bea.url
    bea.goto("/mine/")
    pick_a_placement(ana)
    click(ana, "#confirm")
    bea.context.new_cdp_session(bea).send("Animation.setPlaybackRate", {"playbackRate": 0.001})
    bea.goto(table)
    assert bea.locator("#missed").count() == plays
    if plays:
        expect(bea.locator("#missed p").first).to_contain_text("envía un agente")
        bea.touchscreen.tap(100, 300)
        expect(bea.locator("#missed, .in-motion, .picked")).to_have_count(0)


def test_with_no_signal_a_move_waits_and_is_sent_once_even_if_its_answer_was_lost(visitor):
    ana, bea = two_at_imperium(visitor)
    space = pick_a_placement(ana)
    ana.context.set_offline(True)
    click(ana, "#confirm")
    expect(ana.locator("#waiting")).to_contain_text("Enviar agente: Sin señal", use_inner_text=True)
    expect(ana.locator(f"#{space} .agent")).to_have_count(0)

    ana.route("**/move/*", lambda route: (route.fetch(), route.abort()), times=1)
    ana.context.set_offline(False)
    expect(bea.locator(f"#{space} .agent")).to_be_visible()
    expect(ana.locator("#waiting")).to_be_hidden()
    expect(ana.locator(f"#{space} .agent")).to_be_visible()
    expect(ana.locator("#toast")).to_be_empty()


@pytest.mark.parametrize(("answer", "moves"), [("#waiting-send", 2), ("#waiting-drop", 1)])
def test_a_move_that_waited_through_a_reload_asks_if_the_board_has_changed(visitor, answer, moves):
    ana = visitor(**PHONE)
    open_table(ana, "vaults", players=2)
    join(visitor(), ana, "Bea")
    assert wait_for_turn(ana)
    elsewhere = visitor(storage_state=ana.context.storage_state())
    elsewhere.goto(ana.url)
    ana.route("**/move/*", lambda route: route.abort())
    click(ana, "#board [data-move]")
    expect(ana.locator("#waiting")).to_be_visible()
    played = []
    for page in (ana, elsewhere):
        page.on("response", lambda response: "/move/" in response.url and played.append(response.ok))
    click(elsewhere, elsewhere.locator("#board [data-move]").nth(1))

    ana.unroute("**/move/*")
    ana.reload()
    expect(ana.locator("#waiting-send")).to_be_visible()
    settle(ana)
    click(ana, answer)
    expect(ana.locator("#waiting")).to_be_hidden()
    assert sum(played) == moves


def test_back_closes_a_sheet_a_tap_explains_and_the_land_zooms(visitor):
    page, _ = two_at_imperium(visitor, reduced_motion="reduce")
    click(page, ".held.open")
    table = page.url
    for opener, sheet in (("#open-market", "#market"), (".house", "#sheet"), ("#open-rules", "#rules-sheet")):
        click(page, opener)
        expect(page.locator(sheet)).to_be_visible()
        page.evaluate("history.back()")
        expect(page.locator(sheet)).to_be_hidden()
        expect(page).to_have_url(table)

    page.locator(".rewards li").first.tap()
    expect(page.locator("#explanation")).to_contain_text("Gana")

    space = page.locator("#space-rostrum")
    whole = space.bounding_box()["width"]
    pinch = {"x": 180, "y": 350, "scaleFactor": 2, "gestureSourceType": "touch"}
    page.context.new_cdp_session(page).send("Input.synthesizePinchGesture", pinch)
    assert space.bounding_box()["width"] > 1.3 * whole
    assert page.evaluate("visualViewport.scale") == 1
    expect(page).to_have_url(table)


def test_a_post_leaves_the_board_as_it_is_and_its_picks_still_instant(visitor):
    ana, bea = two_at_imperium(visitor, reduced_motion="reduce")
    click(ana, ".held.open")
    bea.fill(".composer textarea", "hola")
    click(bea, ".composer .primary")
    expect(ana.locator("#posts")).to_contain_text("hola")
    ana.context.set_offline(True)
    click(ana, ".space.lit")
    expect(ana.locator("#confirm")).to_be_visible()


def test_long_names_and_big_text_scroll_no_page_sideways(visitor):
    page = visitor(**PHONE, reduced_motion="reduce")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 26}})
    open_table(page, "imperium", nickname="W" * 30, title="M" * 60, players=3, bots=1, clock=86400)
    found = {"gathering": sticking_out(page)}
    join(visitor(), page, "M" * 30)
    expect(page.locator("#imperium")).to_be_visible()
    table = page.url
    others = "/ /mine/ /lobby/ /notices/ /games/imperium/new/ /games/imperium/rules/"
    for address in (table, f"{table}?sheet=0", f"{table}console/", *others.split()):
        page.goto(address)
        found[address] = sticking_out(page)
    assert not any(found.values()), str(found)
