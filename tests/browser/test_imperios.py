"""Imperios Alienígenas, played by clicking. The dice are a table's own, so nothing here depends on luck."""

import re

from playwright.sync_api import expect

from tests.browser.site import (
    assert_accessible,
    click,
    join,
    learn,
    lesson,
    open_table,
    scrolls_sideways,
    settle,
    wait_for_turn,
)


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


def press(page, selector, key="Enter"):
    """Tabs to the first match, as somebody with no pointer would. The focus must survive the result."""
    target = page.locator(selector).first
    behind = target.evaluate(
        "target => document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING"
    )
    for _ in range(60):
        if target.evaluate("target => target === document.activeElement"):
            break
        page.keyboard.press("Shift+Tab" if behind else "Tab")
    expect(target).to_be_focused()
    page.keyboard.press(key)
    settle(page)
    assert page.evaluate("document.activeElement !== document.body"), selector


def test_a_newcomer_on_a_phone_follows_the_guide_to_its_end(visitor):
    page = visitor("es", 360, 740)
    learn(page, "imperios")
    assert lesson(page) == "race"
    assert not scrolls_sideways(page)
    click(page, ".race[value=pioneers]")
    wait_for_orders(page, 1)
    met, turn = [], 1
    while (now := lesson(page)) != "onwards":
        met.append(now)
        assert len(met) < 40, met
        if now in ("dice", "report"):
            assert_accessible(page)
        if now == "spend":
            open_home(page)
            click(page, "[data-action-name=commerce] .quick")
        elif page.locator("#lesson-read .primary").count():
            click(page, "#lesson-read button")
        else:
            click(page, ".lesson-spot:visible")
        if now == "end_turn":
            turn += 1
            wait_for_orders(page, turn)
    assert met[:11] == [
        *("goal", "actions", "pick_unknown", "explore", "pick_home", "research", "dice", "give_order"),
        *("list", "end_turn", "report"),
    ]
    assert {"pick_colony", "keep_looking"} & set(met)
    click(page, "#guide-off button")
    expect(page.locator("#lesson")).to_have_count(0)
    for tab in ("empire", "diplomacy", "galaxy"):
        click(page, f"#tab-{tab}")
        assert not scrolls_sideways(page)


def test_a_turn_is_played_from_the_keyboard_and_the_summary_fits_the_screen(visitor):
    page = visitor("en", reduced_motion="reduce")
    page.goto("/")
    page.locator("#imperios button.primary").click()
    press(page, ".race")
    wait_for_orders(page, 1)
    press(page, ".past-chart")
    press(page, ".roll-call.unexplored a")
    expect(page.locator("[data-action-name=colonize]")).to_contain_text("You must explore")
    assert page.evaluate("document.getAnimations().length") == 0
    press(page, "[data-action-name=explore] .quick")
    press(page, ".roll-call.own a")
    press(page, "[data-action-name=research] a")
    press(page, "[name=guinea_pigs]", "Space")
    assert_accessible(page)
    press(page, ".order-form .primary")
    press(page, "[aria-label='Move order 2 earlier']")
    # The focus has gone with the order, so another Enter cannot undo the move.
    page.keyboard.press("Enter")
    settle(page)
    expect(orders(page).first).to_contain_text("guinea pigs")
    assert orders(page).first.evaluate("order => order.contains(document.activeElement)")
    press(page, "#orders .ready")
    wait_for_orders(page, 2)
    expect(page.locator(".chronicle.actions")).to_contain_text("The report on")
    assert page.evaluate("document.activeElement !== document.body")
    press(page, "#open-rules")
    summary = page.locator(".rules-sheet > div:has(.chapter-summary)")
    assert summary.evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")


def test_two_people_and_two_bots_play_dos_bandos_to_its_end(visitor):
    ana, bea = visitor("es"), visitor("en")
    open_table(ana, "imperios", preset="dos_bandos", bots=2, **{"options.turn_limit": 3})
    join(bea, ana, "Bea")

    ana.fill("#ready-races [name=name]", "Pulpos")
    click(ana, ".race[value=sages]")
    bea.fill("#ready-races [name=name]", "Osos")
    bea.fill("#ready-races [name=leader]", "Yogui")
    click(bea, "#own-race summary")
    # Three levels of Ciencia cost 57 credits, out of 40.
    click(bea, "[name='attributes.ciencia'][value='3']")
    expect(bea.locator("#design-race .primary")).to_be_disabled()
    click(bea, "[name='attributes.ciencia'][value='0']")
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
    click(ana, "#orders .restorable button")
    expect(orders(ana).first).to_contain_text("Defender")
    click(ana, ana.get_by_label("Quitar la orden 1"))

    # An alliance and a trade between the two, who are one faction.
    click(ana, "#tab-diplomacy")
    ana.select_option("#ally-1 [name=pact]", "cientifica")
    click(ana, "#ally-1 button")
    wait_for_orders(bea, 1)
    click(bea, "#tab-empire")
    expect(bea.locator(".ruler")).to_contain_text(re.compile(r"Osos\s+Yogui"))
    click(bea, "#tab-diplomacy")
    expect(bea.locator(".offer.incoming")).to_contain_text("Pulpos offers you a scientific")
    click(bea, ".offer.incoming .primary")
    bea.click("#trading-0 summary")
    bea.fill("#trade-0 [name='gives.money']", "2")
    click(bea, "#trade-0 button")
    expect(ana.locator(".offer.incoming")).to_be_visible()
    ana.click("#trading-1 summary")
    assert_accessible(ana)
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
    assert_accessible(bea)
