"""A galaxy is drawn in the workshop, and played."""

from playwright.sync_api import expect

from tests.browser.site import assert_accessible, scrolls_sideways
from tests.browser.test_workshop import new_variant, saved


def cell(page, x, y):
    return page.locator(f".sketch .cell[x='{40 * x - 20}'][y='{40 * y - 20}']")


def test_a_galaxy_is_drawn_by_tapping_and_then_played(visitor):
    page = visitor(width=360, height=740)
    home = new_variant(page, "Cartógrafa", "imperios")
    for x, y in ((2, 3), (16, 3)):
        page.goto(f"{home}edit/galaxy/")
        cell(page, x, y).click()
        page.check("[name='part.home']")
        saved(page)
    expect(page.locator("main")).to_contain_text("No se puede llegar aquí desde Acamar")
    assert not scrolls_sideways(page)
    assert_accessible(page)
    cell(page, 9, 5).click()
    expect(page.locator("[name='part.x']")).to_have_value("9")
    expect(page.locator("main")).not_to_contain_text("No se puede llegar")

    page.goto(home)
    page.click("[value=play]")
    page.click(".race[value=pioneers]", timeout=90_000)
    expect(page.locator(".star-chart .body")).to_have_count(2, timeout=30_000)
