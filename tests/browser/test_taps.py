"""Taps that come too early, twice, or just as the page changes."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.site import click, join, open_table, settle, wait_for_turn

# The kind and the place of a control whose kind is not among `tried`. Moves come before picks.
AN_UNTRIED_CONTROL = """tried => {
  const kindOf = (control) => control.dataset.move ? `move ${JSON.parse(control.dataset.move).type}`
    : control.form ? `form ${control.form.id} ${control.form.className} ${control.form.elements.type?.value}`
    : `pick ${[...new URLSearchParams(control.getAttribute("href")).keys()]}`;
  const canBeTapped = (control) => {
    control.scrollIntoView({block: "center"});
    const {x, y, width, height} = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return control.contains(top) && !control.disabled && control.form?.checkValidity() !== false;
  };
  const all = (selector) => [...document.querySelectorAll(`#board :is(${selector}):not([data-why-not])`)];
  const control = [...all("[data-move], [data-move-form] button:not([type=button])"), ...all("a[href^='?']")]
    .find((control) => !tried.includes(kindOf(control)) && canBeTapped(control));
  const box = control?.getBoundingClientRect();
  return control && [kindOf(control), box.x + box.width / 2, box.y + box.height / 2];
}"""


@contextmanager
def before_the_scripts_arrive(page):
    held = []
    page.route("**/main.*.js", lambda route: held.append(route), times=1)
    with page.expect_request("**/main.*.js"):
        page.reload(wait_until="commit")
    page.wait_for_selector("#toast", state="attached")
    yield
    held[0].continue_()
    page.wait_for_load_state()


def test_rules_asked_for_early_open_over_the_board(visitor):
    page = visitor()
    open_table(page, "imperium", players=2, bots=1)
    table = page.url
    with before_the_scripts_arrive(page):
        page.locator("#open-rules").press("Enter")
    expect(page.locator("#rules-sheet")).to_be_visible()
    assert page.url == table


def test_a_move_and_a_draft_made_early_are_sent_once(visitor):
    page = visitor()
    open_table(page, "vaults", players=2, bots=1)
    assert wait_for_turn(page)
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    with page.expect_response("**/note/"), before_the_scripts_arrive(page):
        page.fill(".composer textarea", "antes de tiempo")
        for _ in range(2):
            page.locator("#board [data-move]").first.click()
    settle(page)
    assert len([url for url in sent if "/move/" in url]) == 1
    page.reload()
    expect(page.locator(".composer textarea")).to_have_value("antes de tiempo")


def moves_sent(page):
    sent = []
    page.on("request", lambda request: "/move/" in request.url and sent.append(request.post_data))
    return sent


def lift_shields(page):
    page.evaluate("document.querySelectorAll('.shield').forEach((shield) => shield.remove())")


@pytest.mark.parametrize("game", ["imperios", "imperium", "retribution", "spacefactions"])
def test_each_kind_of_control_acts_once_however_often_it_is_tapped(visitor, game):
    """It is tapped again while its request is on the way, and again just after the page has changed."""
    page = visitor(has_touch=True, reaction="600000ms")
    page.goto("/")
    page.locator(f"#{game}").get_by_role("button", name="Jugar ya contra bots").click()
    sent, tried = moves_sent(page), []
    for _ in range(16):
        if not wait_for_turn(page):
            break
        lift_shields(page)
        if not (found := page.evaluate(AN_UNTRIED_CONTROL, tried)):
            click(page, "#ask-hint")
            lift_shields(page)
            click(page, "#hint [data-move]")
            continue
        kind, *place = found
        tried.append(kind)
        sent.clear()
        for _ in range(2):
            page.touchscreen.tap(*place)
        settle(page)
        page.touchscreen.tap(*place)
        settle(page)
        assert len(sent) == (0 if kind.startswith("pick") else 1), (kind, sent)
    assert len([kind for kind in tried if not kind.startswith("pick")]) >= 2, tried


def test_a_double_tap_at_700_ms_of_latency_plays_once(visitor):
    page = visitor(has_touch=True, reaction=None)
    open_table(page, "vaults", players=2, bots=1)
    assert wait_for_turn(page)
    link = {"offline": False, "latency": 700, "downloadThroughput": -1, "uploadThroughput": -1}
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", link)
    sent, box = moves_sent(page), page.locator("#board [data-move]").first.bounding_box()
    with page.expect_response("**/move/*"):
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    settle(page)
    expect(page.locator(".shield")).to_have_count(0)
    assert len(sent) == 1


def test_a_move_that_slides_under_the_finger_is_not_played_and_the_page_says_why(visitor):
    ana, bea = visitor(reaction="600000ms"), visitor()
    open_table(ana, "vaults", players=2)
    join(bea, ana, "Bea")
    assert wait_for_turn(ana)
    sent, button = moves_sent(ana), ana.locator("#board [data-move]").first
    # She is looking at another move than the one that the next update draws there.
    button.evaluate("button => button.dataset.move = '{}'")
    # A post redraws only a board that the page does not say it has.
    ana.locator("#board").evaluate("board => board.removeAttribute('data-steady')")
    bea.fill(".composer textarea", "hola")
    click(bea, ".composer .primary")
    expect(ana.locator(".shield").first).to_be_attached()
    button.click(force=True)
    expect(ana.locator("#toast")).to_contain_text("acaba de cambiar")
    assert sent == []


def test_an_update_never_cuts_off_the_answer_to_sitting_down(visitor):
    """Until that answer brings their cookie, a new guest is a stranger to a table that has just started."""
    ana, bea, cid = visitor(), visitor(), visitor()
    open_table(ana, "vaults", players=4)
    bea.goto(ana.input_value("#invitation"))
    bea.fill("[name=nickname]", "Bea")
    sitting = []
    bea.route("**/sit/", lambda route: sitting.append(route))
    bea.route(bea.url, lambda route: route.fulfill(status=404), times=1)
    with bea.expect_response(lambda response: response.status == 404):
        bea.evaluate("setTimeout(() => document.querySelector('#sit button.primary').click())")
        join(cid, ana, "Cid")
    ana.wait_for_timeout(500)
    sitting[0].continue_()
    expect(bea.locator(".own-name")).to_be_visible()
