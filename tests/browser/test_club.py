"""A small club, through its own pages."""

from playwright.sync_api import expect

from tests.browser.site import assert_accessible, click, join, open_table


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


def test_a_reported_post_is_hidden_and_its_author_muted(visitor, site):
    moderator = member(visitor, "Queta", width=360)
    site.command("user", "admin", "Queta")
    ana, bea = visitor(width=360), visitor()
    open_table(ana, "vaults", players=2)
    join(bea, ana, "Bea")
    bea.fill(".composer textarea", "Compra en mi tienda")
    click(bea, ".composer .primary")

    ana.locator("#posts li", has_text="Compra en mi tienda").locator(".flag").click()
    ana.fill("[name=reason]", "Es <b>publicidad</b>")
    assert_accessible(ana)
    ana.locator("main button.primary").dblclick()
    expect(ana.locator("[data-table]")).to_be_visible()

    moderator.goto("/moderation/")
    expect(moderator.locator("#queue li")).to_have_count(1)
    moderator.get_by_role("link", name="Es <b>publicidad</b>").click()
    moderator.check("[name=hide]")
    moderator.check("[name=kind][value=mute]")
    moderator.fill("[name=note]", "Aquí no se vende")
    assert_accessible(moderator)
    moderator.locator("#decide button.primary").click()
    expect(moderator.locator("#log")).to_contain_text("Aquí no se vende")
    expect(ana.locator("#posts")).to_contain_text("La moderación ha ocultado este mensaje")
    expect(ana.locator("#posts")).not_to_contain_text("Compra en mi tienda")

    bea.fill(".composer textarea", "Y en la otra")
    click(bea, ".composer .primary")
    expect(bea.locator(".composer textarea")).to_have_value("Y en la otra")
    ana.reload()
    expect(ana.locator("#posts")).not_to_contain_text("Y en la otra")
