"""A small club, through its own pages."""

from playwright.sync_api import expect

from tests.browser.site import assert_accessible, click


def member(visitor, name, **window):
    page = visitor(**window)
    page.goto("/account/signup/")
    page.fill("[name=name]", name)
    page.fill("[name=password]", "un secreto muy largo")
    page.locator("main button.primary").click()
    expect(page.locator(".own-name")).to_contain_text(name)
    return page


def test_a_challenge_is_played_rated_and_followed_by_a_season(visitor):
    olga, pau = member(visitor, "Olga", width=360), member(visitor, "Pau")
    olga.get_by_role("link", name="Club").click()
    assert_accessible(olga)
    olga.get_by_role("link", name="Pau").click()
    olga.locator("#challenge").get_by_role("button", name="Imperium").dblclick()
    expect(olga.get_by_text("Esperando a Pau")).to_be_visible()

    pau.goto("/notices/")
    pau.get_by_role("link", name="Te retan").click()
    pau.get_by_role("button", name="Aceptar y sentarme").click()
    expect(pau.locator("#rated")).to_have_text("Puntuable")
    pau.click("#own-seat > summary")
    click(pau, "form[data-action$='/resign/'] button")
    expect(pau.locator("#ending")).to_be_visible()

    olga.goto("/club/")
    olga.get_by_role("link", name="Pau").click()
    expect(olga.locator("#score dd")).to_contain_text("1 – 0")
    expect(olga.locator(".chart polyline")).to_be_visible()
    assert_accessible(olga)

    olga.goto("/club/seasons/new/imperium/")
    olga.check("[name=rules][value=duel]")
    olga.get_by_role("button", name="Abrir la inscripción").click()
    expect(olga.locator("#entrants")).to_be_visible()
    pau.goto(olga.url)
    pau.get_by_role("button", name="Apuntarme").click()
    expect(pau.locator("#entrants")).to_contain_text("Pau")
    olga.get_by_role("button", name="Empezar").click()
    expect(olga.get_by_role("link", name="Ir a la mesa")).to_be_visible()
    assert_accessible(olga)
