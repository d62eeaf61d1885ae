"""A máster makes variants, clumsily, and tries and plays them."""

import re

from playwright.sync_api import expect

from tests.browser.site import ROOT, assert_accessible, click

NAME, COST = "[name='part.name.es']", "[name='part.cost']"
TRIALS_MS = 150_000


def sign_up(page, author):
    page.goto("/account/signup/")
    page.fill("[name=name]", author)
    page.fill("[name=password]", "un secreto largo")
    page.click("main button.primary")
    expect(page.locator(".own-name")).to_contain_text(author)


def new_variant(page, author, game, *pack):
    sign_up(page, author)
    page.goto(f"/variants/new/?game={game}")
    page.fill("[name=name]", "La mía")
    page.set_input_files("[name=pack]", pack)
    page.click("main button.primary", no_wait_after=True)
    expect(page.locator("h1")).to_have_text("La mía", timeout=TRIALS_MS)
    return page.url


def saved(page):
    expect(page.locator("#saving")).to_have_text("Guardado")


def test_a_card_is_made_on_a_phone_and_nothing_typed_is_lost(visitor):
    page = visitor(width=360, height=740)
    home = new_variant(page, "Artesana", "imperium")
    page.goto(f"{home}edit/cards/")
    page.fill("#add [name=name]", "Zarza")
    page.click("#add button")
    page.get_by_role("checkbox", name="Ciudad").check()

    # An error stands beside its field, in a row that was added after one that was removed.
    effects = page.locator("[data-rows='part.agent']")
    for _ in range(2):
        effects.locator("> p > [data-add-row]").click()
    effects.locator("> .form-row > [data-remove-row]").first.click()
    row = effects.locator("> .form-row").last
    row.locator("[data-untuck]:visible").select_option(label="Especia")
    spice = effects.get_by_role("spinbutton", name="Especia")
    spice.fill("999")
    row.locator("[data-raise-row]").last.click()
    expect(effects.locator(".form-row").first.locator(".problem")).to_contain_text("Debe estar entre")
    assert_accessible(page)
    spice.fill("2")
    expect(page.locator("#picture")).to_contain_text("2 de especia")
    saved(page)

    # With no signal, and then a closed tab.
    address, context = page.url, page.context
    context.set_offline(True)
    page.fill(NAME, "Zarza <b>ardiente</b>")
    expect(page.locator("#saving")).to_contain_text("Sin conexión")
    page.close()
    context.set_offline(False)
    page = context.new_page()
    page.goto(address)
    expect(page.locator("h1")).to_have_text("Zarza <b>ardiente</b>")

    # A tab that was left open asks before it overwrites.
    other = context.new_page()
    other.goto(address)
    other.fill(COST, "3")
    saved(other)
    page.fill(COST, "4")
    page.click("#unsaved [value=discard]")
    expect(page.locator(COST)).to_have_value("3")

    # Leaving at once loses nothing either.
    page.fill(COST, "5")
    page.click(".trail a >> nth=1")
    expect(page.locator(".change").get_by_role("img", name="Cuesta 5")).to_be_visible()
    assert_accessible(page)

    # A thousand matches would take the lab many minutes.
    page.click("text=Probarla")
    page.select_option("[name=count]", "1000")
    page.click("main button.primary", no_wait_after=True)
    expect(page.locator("#played")).to_have_text(re.compile("^[1-9]"), timeout=TRIALS_MS)
    page.get_by_role("button", name="Parar").click()
    expect(page.locator("#verdict")).to_contain_text("Qué cambia: se añade Zarza <b>ardiente</b>.")
    assert_accessible(page)


def test_a_variant_is_tried_in_the_lab_and_played(visitor):
    page = visitor()
    home = new_variant(page, "Alquimista", "vaults")
    page.goto(f"{home}edit/digits/")
    page.fill("[name=part]", "1")
    page.click(".done a")
    page.click("text=Probarla")
    page.select_option("[name=count]", "50")
    page.click("main button.primary")
    expect(page.locator("#verdict")).to_contain_text("Su efecto, en 50 partidas", timeout=TRIALS_MS)
    assert_accessible(page)

    # A tab in which it is still listed does not publish it again.
    page.goto(home)
    page.check("[name=access][value=listed]")
    saved(page)
    old = page.context.new_page()
    old.goto(home)
    page.check("[name=access][value=private]")
    saved(page)
    old.fill("[name=description]", "Una sola cifra.")
    saved(old)
    page.reload()
    expect(page.locator(".description")).to_have_text("Una sola cifra.")
    expect(page.locator("[name=access][value=private]")).to_be_checked()

    page.click("[value=play]")
    page.click("#open-rules")
    expect(page.locator("#rules-sheet .change")).to_contain_text("6 → 1")


def cell(page, x, y):
    return page.locator(f".sketch .cell[x='{40 * x - 20}'][y='{40 * y - 20}']")


def test_a_galaxy_is_drawn_by_tapping(visitor):
    page = visitor(width=360, height=740)
    home = new_variant(page, "Cartógrafa", "imperios")
    for x, y in ((2, 3), (16, 3)):
        page.goto(f"{home}edit/galaxy/")
        cell(page, x, y).click()
        page.check("[name='part.home']")
        saved(page)
    expect(page.locator("main")).to_contain_text("No se puede llegar aquí desde Acamar")
    assert_accessible(page)
    cell(page, 9, 5).click()
    expect(page.locator("[name='part.x']")).to_have_value("9")
    expect(page.locator("main")).not_to_contain_text("No se puede llegar")


def test_holes_are_made_in_the_octagon_by_tapping(visitor):
    page = visitor(width=360, height=740)
    home = new_variant(page, "Minera", "spacefactions")
    page.goto(f"{home}edit/board/")
    for column in (4, 5, 6, 5):
        page.click(f"""[data-letter^='["rows.9",{column},']""")
    saved(page)
    page.reload()
    expect(page.locator("[name='part.rows.9']")).to_have_value("777.-.-.........333")
    assert page.get_attribute(".sf-holes", "d").count("M") == 2
    assert_accessible(page)


def test_an_event_of_the_castle_is_answered_in_words_and_resolved_by_hand(visitor):
    master, player = visitor(), visitor(width=360, height=740)
    new_variant(master, "Castellana", "retribution", *(ROOT / "examples/variants/retribution").iterdir())
    master.click("[value=table]")
    master.select_option("[name=clock]", "none")
    master.check("[name=role][value=master]")
    master.fill("[name=players]", "8")
    master.fill("[name=bots]", "7")
    master.click("main button.primary")
    table = master.get_attribute("[data-table]", "data-table")
    sign_up(player, "Beatriz")
    player.goto(master.input_value("#invitation"))
    player.click("#sit button.primary")
    expect(player.locator("#briefing")).to_be_visible()

    master.goto(f"{table}console/")
    master.click("#correct-set_next_incident summary")
    master.select_option("#correct-set_next_incident select", label="Presagios")
    master.click("#correct-set_next_incident button")
    master.locator("form[action$='/close/'] button").first.click()
    expect(player.locator("#live")).to_have_attribute("data-prompt", "day-1")
    player.goto(f"{table}?tab=today")
    player.fill("#order-answer", "Le doy <b>pan</b>")
    click(player, "form:has(#order-answer) button.button")

    master.goto(f"{table}console/")
    matter = master.locator("#awaited-incident-day-1")
    expect(matter).to_contain_text("Beatriz: «Le doy <b>pan</b>»")
    matter.locator("[name=result]").select_option("failure")
    matter.locator("[name=announcement]").fill("El cuervo se lleva el pan.")
    matter.locator("button").click()
    expect(matter).to_have_count(0)
    expect(player.locator("main")).to_contain_text("El cuervo se lleva el pan.")
