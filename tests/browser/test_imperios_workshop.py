"""A galaxy is drawn in the workshop."""

from playwright.sync_api import expect

from tests.browser.site import assert_accessible, scrolls_sideways


def new_variant(page):
    page.goto("/account/signup/")
    page.fill("[name=name]", "Cartógrafa")
    page.fill("[name=password]", "un secreto largo")
    page.click("main button.primary")
    expect(page.locator(".own-name")).to_contain_text("Cartógrafa")
    page.goto("/variants/new/?game=imperios")
    page.fill("[name=name]", "La mía")
    page.click("main button.primary")
    expect(page.locator("h1")).to_have_text("La mía")
    return page.url


def cell(page, x, y):
    return page.locator(f".sketch .cell[x='{40 * x - 20}'][y='{40 * y - 20}']")


def test_a_galaxy_is_drawn_by_tapping(visitor):
    page = visitor(width=360, height=740)
    home = new_variant(page)
    for x, y in ((2, 3), (16, 3)):
        page.goto(f"{home}edit/galaxy/")
        cell(page, x, y).click()
        page.check("[name='part.home']")
        expect(page.locator("#saving")).to_have_text("Guardado")
    expect(page.locator("main")).to_contain_text("No se puede llegar aquí desde Acamar")
    assert not scrolls_sideways(page)
    assert_accessible(page)
    cell(page, 9, 5).click()
    expect(page.locator("[name='part.x']")).to_have_value("9")
    expect(page.locator("main")).not_to_contain_text("No se puede llegar")
