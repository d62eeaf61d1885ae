"""A máster runs a turn from the site's page, and moves the campaign to a table."""

from playwright.sync_api import expect

from tests.browser.site import scrolls_sideways

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def test_from_a_new_galaxy_to_a_posted_turn_and_a_table(visitor):
    page = visitor("en", width=360, permissions=CLIPBOARD)
    page.goto("/")
    page.get_by_role("link", name="Referee a turn").click()
    page.get_by_role("link", name="Make a galaxy").click()
    page.fill("[name=empires]", "Ana [x] = Horde\nZhurn")
    page.click("[name=found]")
    page.click("[name=advance]")

    page.fill("textarea[name=orders]", "Empire: Ana [x]\nHello!\n1. Trade (dice: + + + +)\n2. Reserch Flota")
    page.click("[name=check]")
    expect(page.locator(".refused")).to_contain_text("The nearest is research.")
    expect(page.locator("#chatter")).to_contain_text("Hello!")
    page.fill("textarea[name=orders]", "Empire: Ana [x]\n1. Trade (dice: + + + +)\nEmpire: Zhurn")
    page.click("[name=resolve]")
    expect(page.locator("#report-0 .preview")).to_contain_text("critical")
    assert not scrolls_sideways(page)

    page.click("#news [data-copy-text]")
    expect(page.locator("#toast")).to_contain_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("[b][u]News: Turn 1[/u][/b]")
    assert "Ana ［x］" in copied
    page.get_by_label("Markdown", exact=True).check()
    page.click("#news [data-copy-text]")
    assert page.evaluate("navigator.clipboard.readText()").startswith("## News: Turn 1")
    with page.expect_download() as saved:
        page.click("[data-save-text]")
    assert saved.value.suggested_filename == "turn-02.toml"
    assert "turn = 2\n" in saved.value.path().read_text(encoding="utf-8")

    page.click("[name=advance]")
    page.click("#open-table summary")
    page.fill("[name=nickname]", "Marta")
    page.click("[name=open_table]")
    expect(page.locator("[data-table]")).to_be_visible()


def test_a_tables_board_is_downloaded_as_a_png(visitor):
    page = visitor()
    page.goto("/")
    page.locator("#spacefactions button.primary").click()
    page.get_by_role("link", name="Copiar para el foro").click()
    with page.expect_download() as saved:
        page.click("#board [data-as-png]")
    picture = saved.value.path().read_bytes()
    assert saved.value.suggested_filename.endswith(".png")
    assert picture.startswith(b"\x89PNG")
    assert 10_000 < len(picture) < 500_000
