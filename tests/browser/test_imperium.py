from playwright.sync_api import expect

from tests.browser.site import click, open_table, scrolls_sideways, wait_for_turn

# What an eager newcomer would touch first.
EAGERLY = (
    ".leaders .touch",
    ".question [data-move]",
    ".market .buy",
    ".scheme [data-move]",
    "button.space.lit",
    ".held.open:not(.is-aiming *)",
    ".deploy:last-of-type",
    ".actions [data-move]:not(#take-back, #pass-combat)",
)


def take_a_step(page):
    wanted = page.evaluate("selectors => selectors.find(each => document.querySelector(each))", list(EAGERLY))
    click(page, wanted)


def test_a_game_against_bots_is_played_to_the_end_on_a_phone(visitor):
    page = visitor(width=360, height=740, reduced_motion="reduce")
    open_table(page, "imperium", players=3, bots=2, **{"options.goal": 6})
    while wait_for_turn(page):
        assert not scrolls_sideways(page)
        take_a_step(page)
    expect(page.locator(".podium tbody tr")).to_have_count(3)
    points = [int(cell) for cell in page.locator(".podium tbody td:nth-child(2)").all_inner_texts()]
    assert points == sorted(points, reverse=True)
    assert points[0] >= 6 or "Ronda 10" in page.text_content("#conflict")
    assert not scrolls_sideways(page)


def test_a_card_lights_its_spaces_a_dim_space_says_why_and_the_keyboard_sends_the_agent(visitor):
    page = visitor("en")
    open_table(page, "imperium", players=3, bots=2, **{"options.random_leaders": True})
    assert wait_for_turn(page)
    # Any five starting cards include one that reaches a space which two agents cannot have shut.
    page.locator(".held.open").first.focus()
    page.keyboard.press("Enter")
    expect(page.locator(".held.picked")).to_have_count(1)

    page.locator("#space-old_cistern").click(force=True)
    expect(page.locator("#toast")).to_contain_text("you need 2 or more influence with the Nomads")

    space = page.locator("button.space.lit").first
    name = space.get_attribute("id")
    space.focus()
    page.keyboard.press("Enter")
    expect(page.locator(f"#{name} .agent")).to_be_visible()


def test_a_market_card_and_the_deck_list_open_to_be_read(visitor):
    page = visitor("en")
    open_table(page, "imperium", players=2, bots=1, **{"options.random_leaders": True})
    assert wait_for_turn(page)
    page.locator("[id^=offer-spice_must_flow] .touch").click()
    expect(page.locator(".about:popover-open")).to_contain_text("When acquired: Gain 1 point.")
    page.keyboard.press("Escape")
    click(page, "#own-deck")
    expect(page.locator(".sheet h3", has_text="Whole deck")).to_contain_text("10")


def test_the_hand_is_in_sight_with_the_board_on_a_laptop(visitor):
    page = visitor(height=700)
    open_table(page, "imperium", players=4, bots=3, **{"options.random_leaders": True})
    assert wait_for_turn(page)
    assert (
        page.evaluate("document.querySelector('#hand .held').getBoundingClientRect().bottom + scrollY") <= 700
    )
