from playwright.sync_api import expect

from tests.browser.site import click, open_table


def test_a_person_talks_to_the_bots_and_is_understood_and_answered(visitor):
    ana = visitor()
    open_table(ana, "retribution", players=8, bots=7)
    click(ana, "#ready.primary")
    expect(ana.locator("#live")).to_have_attribute("data-prompt", "day-1")

    ana.locator(".composer textarea").fill("Rigel es Alien. Altair, ¿de quién sospechas?")
    expect(ana.locator(".understood")).to_have_text("Los bots entienden que afirmas que Rigel es Alien.")
    click(ana, ".composer .primary")
    expect(ana.locator("#talk")).to_contain_text("Queda anotado")
