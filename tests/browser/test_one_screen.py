"""At 360 by 740, the board and what a player can do now are in sight together."""

from playwright.sync_api import expect

from tests.browser.site import assert_accessible, click, open_table

PHONE = {"width": 360, "height": 740, "has_touch": True, "reduced_motion": "reduce"}
FREEZE_MOTIONS = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    animation.pause();
    animation.currentTime = timing.delay + timing.duration / 2;
    return animation;
  };
}"""


def assert_in_sight(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector).last).to_be_in_viewport(ratio=0.95)
    assert page.evaluate("scrollY") == 0


def test_imperios_is_played_without_scrolling_and_aimed_with_no_signal(visitor):
    page = visitor(**PHONE)
    open_table(page, "imperios", players=2, bots=1)
    assert_in_sight(page, ".race")
    click(page, ".race")
    click(page, ".body.mine")
    assert_in_sight(page, "#star-chart", ".option", "#orders .ready")
    click(page, "[data-action-name=explore] a")
    page.context.set_offline(True)
    page.locator(".body.lit").first.dispatch_event("click")
    assert_in_sight(page, "#star-chart", ".order-form .primary")
    expect(page.locator(".route.draft")).to_have_count(1)
    page.context.set_offline(False)
    click(page, ".order-form .primary")
    expect(page.locator("#open-order-list")).to_contain_text("1/2")
    click(page, "#open-order-list")
    assert_accessible(page)
    click(page, page.get_by_label("Quitar la orden 1"))
    assert_in_sight(page, "#orders .restorable button")


def test_a_fleet_crosses_the_chart_even_while_a_bot_plays_its_next_turn(visitor):
    page = visitor(width=360, height=740)
    open_table(page, "imperios", players=2, bots=1)
    for control in (".race", ".roll-call.unexplored a", "[data-action-name=explore] .quick"):
        click(page, control)
    page.evaluate(FREEZE_MOTIONS)
    click(page, "#orders .ready")
    expect(page.locator("#live")).to_have_attribute("data-prompt", "orders-2")
    page.locator("#tab-galaxy").dispatch_event("click")
    expect(page.locator(".standings .tag.good")).to_have_count(1)
    expect(page.locator(".star-chart .fleet")).to_be_visible()


def test_retribution_shows_the_ship_with_the_whole_ballot(visitor):
    page = visitor(**PHONE)
    open_table(page, "retribution", players=12, bots=11)
    assert_in_sight(page, "#deck-plan", "#order-room-move", "#ready")
    click(page, "#ready")
    expect(page.locator("#live")).to_have_attribute("data-prompt", "day-1")
    assert_in_sight(page, "#deck-plan", ".candidates button", "#ready")
    click(page, "#room-hangar")
    expect(page.locator("#explanation")).to_contain_text("Hangar")


def test_all_of_imperiums_leaders_are_in_sight_to_choose_from(visitor):
    page = visitor(**PHONE)
    open_table(page, "imperium", players=2, bots=1)
    assert_in_sight(page, "#leaders button")
    assert_accessible(page)
