"""Writing and reading posts in a real browser: nothing typed is lost, and nothing moves under a reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import assert_accessible, click, join, open_table, settle, wait_for_turn

TEXT = ".composer textarea"
SEND = ".composer .primary"


@pytest.fixture
def pair(visitor):
    ana, bea = visitor(width=360, height=740), visitor()
    open_table(ana, "vaults", players=2, **{"options.rounds": 50})
    join(bea, ana, "Bea")
    assert wait_for_turn(ana)
    return ana, bea


def ask_the_site(page, route, forms):
    """Posts each form as the page's script would, without drawing the page again."""
    page.evaluate(
        """async ([route, forms]) => {
            const { post } = await import("/static/site/js/server.js");
            const address = `${document.getElementById("live").dataset.table}${route}/`;
            for (const form of forms) await post(address, form, { "X-Key": `${Math.random()}` });
        }""",
        [route, forms],
    )


def test_a_draft_outlives_a_lost_signal_and_what_is_typed_while_sending_stays(pair):
    ana, _ = pair
    ana.route("**/note/", lambda route: route.abort())
    ana.fill(TEXT, "sin cobertura")
    ana.reload()
    expect(ana.locator(TEXT)).to_have_value("sin cobertura")
    ana.unroute("**/note/")

    held = []
    ana.route("**/post/*", lambda route: held.append(route))
    with ana.expect_request("**/post/*"):
        ana.locator(TEXT).press("Control+Enter")
    ana.keyboard.press("End")
    ana.keyboard.type("Qué opinas")
    ana.keyboard.press("Control+Enter")
    ana.select_option("[data-mention]", "Bea")
    held[0].continue_()
    settle(ana)
    expect(ana.locator(TEXT)).to_have_value("Qué opinas @Bea ")
    expect(ana.locator(".post:not(.referee) .post-body")).to_have_text(["sin cobertura"])
    ana.wait_for_function("() => localStorage.length === 0")
    ana.reload()
    expect(ana.locator(TEXT)).to_have_value("Qué opinas @Bea ")


def test_a_private_draft_stays_in_its_box_when_its_channel_closes(pair):
    ana, bea = pair
    click(ana, ".tabs [data-channel='side:0']")
    ana.fill(TEXT, "mi secreto")
    ask_the_site(bea, "resign", [{}])
    expect(ana.locator(SEND)).to_be_disabled()
    expect(ana.locator(TEXT)).to_have_value("mi secreto")
    click(ana, ".tabs [data-channel=thread]")
    expect(ana.locator(TEXT)).to_have_value("")
    click(ana, ana.get_by_role("link", name="Canal cerrado"))
    expect(ana.locator(TEXT)).to_have_value("mi secreto")


def test_new_posts_never_push_off_the_one_that_is_being_read(pair):
    ana, bea = pair
    ask_the_site(bea, "post", [{"text": "hola"}] * 44)
    ana.reload()
    ana.locator("#post-8").scroll_into_view_if_needed()
    top = ana.locator("#post-8").bounding_box()["y"]
    ask_the_site(bea, "post", [{"text": "y más"}] * 7)
    expect(ana.locator("#post-52")).to_be_attached()
    assert ana.locator("#post-8").bounding_box()["y"] == pytest.approx(top, abs=2)


def test_the_composer_shows_the_vote_before_it_is_cast_and_a_doubt_is_settled_by_a_tap(visitor):
    ana = visitor(width=360, height=740)
    open_table(ana, "retribution", players=8, bots=7)
    click(ana, "#ready")
    expect(ana.locator("#live")).to_have_attribute("data-prompt", "day-1")
    ana.fill(TEXT, "No me fío. Voto a Antraes porque miente")
    expect(ana.locator(".vote-preview")).to_contain_text("Lo más parecido: Antares")
    assert_accessible(ana)
    ana.get_by_role("button", name="Voto: Antares").click()
    expect(ana.locator(".vote-preview")).to_have_text("Con este mensaje votas a Antares.")
    click(ana, SEND)
    expect(ana.locator("#vote-4")).to_have_attribute("aria-pressed", "true")
    expect(ana.locator(".vote-preview")).to_be_empty()


def test_the_language_button_keeps_what_is_typed_in_a_form(visitor):
    page = visitor()
    for address, field in (("/games/imperios/tools/referee/", "orders"), ("/games/vaults/new/", "title")):
        page.goto(address)
        language = page.locator("[name=language]").get_attribute("value")
        page.fill(f"[name={field}]", "Comercio en Vega")
        page.click("[name=language]")
        expect(page.locator("html")).to_have_attribute("lang", language)
        expect(page.locator(f"[name={field}]")).to_have_value("Comercio en Vega")
