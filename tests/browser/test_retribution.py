import re
import time

from playwright.sync_api import TimeoutError as Timeout
from playwright.sync_api import expect

from tests.browser.site import assert_accessible, click, join, open_table, settle

PATIENCE_SECONDS = 240


def seat_people(visitor):
    ana, bea, cid = visitor(), visitor("en", 360, 740), visitor()
    open_table(ana, "retribution", players=8, bots=5)
    join(bea, ana, "Bea")
    join(cid, ana, "Cid")
    for page in (ana, bea, cid):
        expect(page.locator("#briefing")).to_be_visible()
    return ana, bea, cid


def reach(page, phase):
    expect(page.locator("#live")).to_have_attribute("data-prompt", phase)


def take_turn(page):
    """Votes with the crowd, or heads for the Stores, and says ready. The phase may end meanwhile."""
    leaders = page.locator(".candidates button:has(b):not([data-confirm])")
    others = page.locator(".candidates button:not([data-confirm])")
    try:
        for target in (leaders if leaders.count() else others, page.locator("#room-stores[data-move]")):
            if target.count():
                target.first.click(timeout=2000)
                settle(page)
        page.locator("#ready.primary").click(timeout=2000)
    except Timeout:
        return
    settle(page)


def play_to_the_end(people):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not all(page.locator("#ending").count() for page in people):
        assert time.monotonic() < deadline
        for page in people:
            if page.locator("#ready.primary").count():
                take_turn(page)
            page.wait_for_timeout(40)


def test_three_people_and_five_bots_play_from_night_zero_to_a_victory(visitor):
    people = ana, bea, cid = seat_people(visitor)

    # Night 0: one by the plan, one by keyboard, one by the form.
    expect(ana.locator("#unsent")).to_contain_text("la sala")
    click(ana, "#room-hangar")
    expect(ana.locator("#unsent")).not_to_contain_text("la sala")
    cid.locator("#room-sickbay").press("Enter")
    expect(cid.locator("#room-sickbay")).to_have_attribute("aria-pressed", "true")
    bea.select_option("#order-room-move", label="Lounge")
    expect(bea.locator("#order-room")).to_contain_text("Saved")
    assert_accessible(ana)
    assert_accessible(bea)
    for page in people:
        click(page, "#ready")

    # Day 1: nobody dies before all are ready, so all three can speak and vote.
    for page in people:
        reach(page, "day-1")
    expect(bea.locator("#room-lounge")).to_have_class(re.compile("here"))
    ana.fill(".composer textarea", "> Voto: Cid\nNo, eso era una cita.\n\n**Voto: bea**")
    click(ana, ".composer .primary")
    expect(cid.locator("#live-count li", has_text="Ana").filter(has_text="Bea")).not_to_have_count(0)
    expect(ana.locator("#vote-1")).to_have_attribute("aria-pressed", "true")
    bea.select_option("#claim-subject", label="Ana")
    bea.select_option("#claim [name=what]", "trust")
    click(bea, "#claim button")
    expect(cid.locator(".said.seat-1")).to_contain_text("Ana")

    assert_accessible(ana)
    for tab in ("items", "crew", "notebook", "orders"):
        click(bea, f"#tab-{tab}")
        assert_accessible(bea)

    click(cid, "#tab-notebook")
    with cid.expect_response("**/note/"):
        cid.check("#suspicion-0 .grade-suspect")
    cid.reload()
    expect(cid.locator("#suspicion-0 .grade-suspect")).to_be_checked()
    click(cid, "#tab-orders")

    play_to_the_end(people)
    # A dying shot can leave nobody alive, which is no victory.
    while not ana.locator("#ending .player").count():
        people = ana, bea, cid = seat_people(visitor)
        play_to_the_end(people)

    for page in people:
        expect(page.locator("#who-was-who > li")).to_have_count(8)
        expect(page.locator("#who-was-who > .side-xeno")).to_have_count(2)
        expect(page.locator("#chapter-night-0")).to_contain_text("Xeno Team")
    assert ana.locator("#ending .player").count() in (2, 6)
    assert_accessible(bea)


def test_a_saved_note_is_still_there_after_a_look_at_another_tab(visitor):
    page = visitor()
    open_table(page, "retribution", players=8, bots=6)
    join(visitor(), page, "Bea")
    click(page, "#tab-notebook")
    with page.expect_response("**/note/"):
        page.fill("#notes", "Bea calla demasiado")
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.startsWith('notes:'))")
    click(page, "#tab-role")
    click(page, "#tab-notebook")
    assert page.input_value("#notes") == "Bea calla demasiado"


def test_a_medkit_on_a_whole_vote_asks_first_and_its_result_shows_beside_it(visitor):
    page, asked = visitor(width=360, height=740), []
    open_table(page, "retribution", preset="forum", role="practice")
    table = page.url
    page.goto(f"{table}?view_as=master&tab=story")
    medic = page.locator("#who-was-who > li", has_text="Médico").locator("bdi").first.inner_text()
    seat = int(medic.split()[-1]) - 1
    page.goto(f"{table}?view_as={seat}&tab=items")
    page.on("dialog", lambda dialog: asked.append(dialog.message))
    page.select_option("#order-use-1medkit-move", label=medic)
    click(page, "#order-use-1medkit button")
    expect(page.locator("#results-hands")).to_contain_text("Usas un Botiquín")
    expect(page.locator("#results-hands")).to_be_in_viewport()
    assert ["ya está entero" in question for question in asked] == [True]
