from playwright.sync_api import expect

from tests.browser.site import (
    assert_accessible,
    click,
    learn,
    lesson,
    open_table,
    scrolls_sideways,
    settle,
    wait_for_turn,
)

# What an eager newcomer would touch first.
EAGERLY = (
    ".leaders .touch",
    "#confirm",
    ".question [data-move]",
    ".market .lit",
    ".scheme.open",
    ".space.lit",
    ".hand:not(:has(.picked)) .held.open",
    ".deploy:last-of-type",
    ".actions [data-move]:not([aria-pressed])",
    "#end-turn[data-move]",
)
MOST_STEPS = 80
PLACE_OF_END_TURN = """() => {
  const {right, bottom} = document.getElementById("end-turn").getBoundingClientRect();
  return `${Math.round(right)} ${Math.round(bottom + scrollY)}`;
}"""
# Whatever can be played now, and is not wholly in the window or is hidden by a box that scrolls.
OUT_OF_SIGHT = """() => [...document.querySelectorAll("#imperium :is(.touch, .buy, [data-move])")]
  .filter((control) => control.checkVisibility())
  .filter((control) => {
    const {x, y, width, height, bottom} = control.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return bottom + scrollY > innerHeight || !(control.contains(top) || top?.matches(".shield"));
  })
  .map((control) => control.id || control.textContent)"""


def next_step(page):
    return page.evaluate("selectors => selectors.find(each => document.querySelector(each))", list(EAGERLY))


def test_a_game_against_bots_is_played_to_the_end_on_a_phone(visitor):
    page = visitor(width=360, height=740, reduced_motion="reduce")
    open_table(page, "imperium", players=3, bots=2, **{"options.goal": 5})
    places = set()
    unchecked = {
        "#combat-result",
        "#confirm",
        ".leaders .touch",
        ".space.lit",
        ".market .lit",
        ".question [data-move]",
    }
    while wait_for_turn(page):
        assert not scrolls_sideways(page)
        if (step := next_step(page)) in unchecked:
            unchecked.remove(step)
            assert_accessible(page)
        if step != ".leaders .touch":
            places.add(page.evaluate(PLACE_OF_END_TURN))
            assert page.evaluate(OUT_OF_SIGHT) == []
        if page.is_visible("#combat-result") and "#combat-result" in unchecked:
            unchecked.remove("#combat-result")
            assert (
                page.locator("#combat-result").evaluate("box => box.getBoundingClientRect().bottom + scrollY")
                < 740
            )
        click(page, step)
    assert "#combat-result" not in unchecked
    assert len(places) == 1
    expect(page.locator(".podium tbody tr")).to_have_count(3)
    points = [int(cell) for cell in page.locator(".podium tbody td:nth-child(2)").all_inner_texts()]
    assert points == sorted(points, reverse=True)
    assert points[0] >= 5 or "Ronda 10" in page.text_content("#conflict")
    assert_accessible(page)


def test_the_guide_is_followed_to_its_end_and_the_summary_fits_the_screen(visitor):
    page = visitor(reduced_motion="reduce")
    learn(page, "imperium")
    taught = []
    while wait_for_turn(page) and (shown := lesson(page)) != "farewell":
        if shown in ("pick_space", "buy") and shown not in taught:
            assert_accessible(page)
        taught.append(shown)
        assert len(taught) < MOST_STEPS, taught
        if page.is_visible("#lesson-read .primary"):
            click(page, "#lesson-read .primary")
        else:
            click(page, ".lesson-spot" if shown else next_step(page))
    assert {"goal", "leader", "cards", "pick_card", "pick_space", "influence", "conflict"} <= set(taught)
    click(page, "#guide-off button")
    expect(page.locator("#lesson")).to_have_count(0)

    page.click("#open-rules")
    expect(page.locator(".chapter-summary")).to_contain_text("Enviar un agente")
    assert page.locator("#rules-sheet-body").evaluate("body => body.scrollHeight <= body.clientHeight")


def test_two_rounds_are_played_with_the_enter_key_and_the_focus_is_never_lost(visitor):
    page = visitor("en", reduced_motion="reduce")
    open_table(page, "imperium", players=3, bots=2)
    assert wait_for_turn(page)
    page.locator(".leaders .touch").first.focus()
    for _ in range(MOST_STEPS):
        if "Round 3" in page.text_content("#conflict"):
            break
        expect(page.locator("#imperium :is(a, button):focus")).to_have_count(1)
        page.keyboard.press("Enter")
        settle(page)
        assert wait_for_turn(page)
    expect(page.locator("#conflict")).to_contain_text("Round 3")


def test_a_card_lights_its_spaces_a_dim_space_says_why_and_the_hand_is_in_sight_on_a_laptop(visitor):
    page = visitor("en", height=700)
    open_table(page, "imperium", players=3, bots=2, **{"options.random_leaders": True})
    assert wait_for_turn(page)
    bottom = page.locator(".held").first.evaluate("card => card.getBoundingClientRect().bottom + scrollY")
    assert bottom <= 700
    # Any five starting cards include one that reaches a space which two agents cannot have shut.
    click(page, ".held.open")
    expect(page.locator(".held.picked").first).to_be_visible()

    click(page, "#space-old_cistern")
    expect(page.locator("#advice")).to_contain_text("you need 2 or more influence with the Nomads")

    space = page.locator(".space.lit").first
    name = space.get_attribute("id")
    click(page, space)
    expect(page.locator("#foreseen")).to_contain_text("sends an agent")
    expect(page.locator(f"#{name} .agent")).to_have_count(0)
    click(page, "#confirm")
    expect(page.locator(f"#{name} .agent")).to_be_visible()


def test_a_market_card_and_the_deck_list_open_to_be_read(visitor):
    page = visitor("en")
    open_table(page, "imperium", players=2, bots=1, **{"options.random_leaders": True})
    assert wait_for_turn(page)
    page.locator("[id^=offer-spice_must_flow] .touch").click()
    expect(page.locator("#explanation")).to_contain_text("When acquired: Gain 1 point.")
    page.keyboard.press("Escape")
    page.locator("#own-deck").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".sheet h3", has_text="Whole deck")).to_contain_text("10")
    expect(page.locator(".sheet").get_by_role("link", name="Close")).to_be_focused()
    assert_accessible(page)
