"""The site's own pages, for a screen reader and a narrow phone. Each game's tests cover its board."""

import pytest
from playwright.sync_api import expect

from astrolabio.engine.registry import game_ids
from tests.browser.site import assert_accessible, click, join, open_table, wait_for_turn


def check(page, *addresses):
    for address in addresses:
        page.goto(address)
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        assert_accessible(page)


def test_the_pages_around_the_tables(visitor, site):
    page = visitor(width=360)
    check(page, "/", "/lobby/", "/mine/", "/nowhere/", "/verify/", "/games/imperios/new/")
    check(page, "/games/imperios/tools/", "/account/login/", "/account/forgot/", "/account/signup/")
    page.fill("[name=name]", "Axelle")
    page.fill("[name=password]", "una frase bien larga")
    page.click("main button.primary")
    site.command("user", "admin", "Axelle").check_returncode()
    check(page, "/account/", "/notices/", "/admin/", "/admin/settings/", "/admin/people/", "/privacy/")


def test_a_table_from_its_gathering_to_its_end(visitor):
    master, ana = visitor("en", 360), visitor(width=360)
    open_table(master, "vaults", nickname="Mar", players=2, bots=1, role="master")
    table = master.url
    check(master, table)
    join(ana, master, "Ana")
    assert wait_for_turn(ana)
    ana.fill(".composer textarea", "> una cita\n\n**hola** @Ana, ||secreto|| y #1")
    click(ana, ".composer .primary")
    check(ana, f"{table}?hint=1", f"{table}forum/", "/mine/", "/lobby/")
    check(master, table, f"{table}console/")
    master.locator("#end-game button").click()
    check(ana, f"{table}?replay=round-1", table)
    ana.locator(".roster a").click()
    assert_accessible(ana)


@pytest.mark.parametrize("game", game_ids())
def test_a_games_rules_pages(visitor, game):
    page = visitor(width=360)
    page.goto(f"/games/{game}/rules/")
    check(page, *page.locator(".rules nav a").evaluate_all("links => links.map(link => link.href)"))


@pytest.mark.parametrize("language", ["es", "en"])
def test_each_games_summary_opens_over_the_board_on_one_screen_and_gives_the_focus_back(visitor, language):
    page = visitor(language)
    for game in game_ids():
        page.goto("/")
        page.locator(f"#{game} button.primary").click()
        page.wait_for_url("**/tables/**")
        page.locator("#open-rules").press("Enter")
        expect(page.locator("dialog .chapter-summary")).to_be_visible()
        hidden = page.locator("#rules-sheet-body").evaluate("body => body.scrollHeight - body.clientHeight")
        assert (game, hidden) == (game, 0)
        page.keyboard.press("Escape")
        expect(page.locator("#open-rules")).to_be_focused()
