"""Taps that come too early."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.site import open_table, settle, wait_for_turn


@contextmanager
def before_the_scripts_arrive(page):
    held = []
    page.route("**/main.js", lambda route: held.append(route), times=1)
    with page.expect_request("**/main.js"):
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
