"""Imperios Alienígenas, played by clicking. The dice are a table's own, so nothing here depends on luck."""

from playwright.sync_api import expect

from tests.browser.site import click, join, open_table, scrolls_sideways, settle, wait_for_turn


def orders(page):
    return page.locator("#orders .order:not(.vacant)")


def open_home(page):
    click(page, "#tab-command")
    click(page, ".roll-call.own a")


def explore_from_home(page):
    """A planet, an action, and a target among those that the map lights."""
    open_home(page)
    click(page, "[data-action-name=explore] a")
    page.click("[data-zoom-to=fit]")
    click(page, ".body.lit.unexplored")
    expect(page.locator(".order-form .sure")).to_be_visible()
    click(page, ".order-form .primary")


def trade_and_end_turn(page):
    if page.locator(".order.vacant").count():
        open_home(page)
    while page.locator(".order.vacant").count():
        click(page, "[data-action-name=commerce] .quick")
    click(page, "#orders .ready")


def wait_for_orders(page, turn):
    expect(page.locator("#live")).to_have_attribute("data-prompt", f"orders-{turn}")
    assert wait_for_turn(page)


def test_a_newcomer_makes_a_first_move_in_two_clicks_and_plays_a_turn_on_a_phone(visitor):
    page = visitor("en", 360, 740)
    page.goto("/")
    page.locator("#imperios button.primary").click()
    assert not scrolls_sideways(page)
    click(page, ".race")
    wait_for_orders(page, 1)
    click(page, "#tab-command")
    click(page, ".roll-call.unexplored a")
    expect(page.locator("[data-action-name=colonize]")).to_contain_text("You must explore")
    click(page, "[data-action-name=explore] .quick")
    trade_and_end_turn(page)
    wait_for_orders(page, 2)
    expect(page.locator(".chronicle.actions")).to_contain_text("The report on")
    for tab in ("report", "empire", "diplomacy", "galaxy"):
        click(page, f"#tab-{tab}")
        assert not scrolls_sideways(page)


def test_two_people_and_two_bots_play_dos_bandos_to_its_end(visitor):
    ana, bea = visitor("es"), visitor("en")
    open_table(ana, "imperios", preset="dos_bandos", bots=2, **{"options.turn_limit": 3})
    join(bea, ana, "Bea")

    ana.fill("#ready-races [name=name]", "Pulpos")
    click(ana, ".race[value=sages]")
    bea.click("#own-race summary")
    expect(bea.locator("#design-race .primary")).to_be_disabled()
    click(bea, "[name='attributes.comercio'][value='2']")
    click(bea, "#design-race .primary")

    # Turn 1: the order form, and the list.
    wait_for_orders(ana, 1)
    open_home(ana)
    click(ana, "[data-action-name=research] a")
    ana.select_option(".order-form [name=field]", "flota")
    settle(ana)
    # Ciencia 2 and the home world against 2: dice of −1 or more, and then of −2 or more.
    expect(ana.locator("#chance")).to_have_text("81 %")
    click(ana, "[name=guinea_pigs]")
    expect(ana.locator("#chance")).to_have_text("94 %")
    click(ana, ".order-form .primary")
    click(ana, "[data-action-name=defend] .quick")
    expect(ana.locator("#hud-money b")).to_have_text("2")
    click(ana, ana.get_by_label("Adelantar la orden 2"))
    expect(orders(ana).first).to_contain_text("Defender")
    click(ana, ana.get_by_label("Quitar la orden 1"))
    expect(orders(ana)).to_have_count(1)

    # An alliance and a trade between the two, who are one faction.
    click(ana, "#tab-diplomacy")
    ana.select_option("#ally-1 [name=pact]", "cientifica")
    click(ana, "#ally-1 button")
    wait_for_orders(bea, 1)
    click(bea, "#tab-diplomacy")
    expect(bea.locator(".offer.incoming")).to_contain_text("Pulpos offers you a scientific")
    click(bea, ".offer.incoming .primary")
    bea.click("#trading-0 summary")
    bea.fill("#trade-0 [name='gives.money']", "2")
    click(bea, "#trade-0 button")
    click(ana, ".offer.incoming .primary")
    expect(bea.locator(".offer.agreed")).to_contain_text("2$")

    explore_from_home(bea)
    for page in (ana, bea):
        trade_and_end_turn(page)

    # Turn 2: the report comes first, and one click repeats the last turn.
    for page in (ana, bea):
        wait_for_orders(page, 2)
    expect(ana.locator(".chronicle.actions .roll .die")).to_have_count(8)
    expect(ana.locator(".chronicle.opening")).to_contain_text("Entra en vigor la alianza científica")
    expect(ana.locator(".chronicle.learnt")).to_contain_text("comparte contigo su informe")
    expect(ana.locator(".star-chart .date")).to_have_count(2)
    click(bea, "#orders .repeat")
    expect(orders(bea).last).to_contain_text("Trade on")
    open_home(ana)
    ana.click(".sheet summary")
    ana.fill(".sheet .rename [name=name]", "Nido")
    click(ana, ".sheet .rename button")
    expect(ana.locator(".body.mine .label")).to_contain_text("Nido")
    for page in (ana, bea):
        trade_and_end_turn(page)

    for page in (ana, bea):
        wait_for_orders(page, 3)
    for page in (ana, bea):
        trade_and_end_turn(page)

    for page in (ana, bea):
        expect(page.locator("#ending .player").first).to_be_visible()
        expect(page.locator(".chart polyline")).to_have_count(4)
        expect(page.locator(".body.unexplored")).to_have_count(0)
    expect(bea.locator("#ending")).to_contain_text("the highest Importancia wins")
