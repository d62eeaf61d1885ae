"""The site around any game, in a real browser, with the toy game."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.site import Site, click, join, open_table, scrolls_sideways, settle, wait_for_turn

TEXT = ".composer textarea"
SEND = ".composer .primary"


@pytest.fixture
def pair(visitor):
    ana, bea = visitor(), visitor("en", 360, 740)
    open_table(ana, "vaults", players=2, **{"options.rounds": 50})
    join(bea, ana, "Bea")
    assert wait_for_turn(ana)
    return ana, bea


def test_play_now_reaches_a_first_move_in_three_clicks_with_no_sign_up(visitor):
    page = visitor()
    page.goto("/")
    page.get_by_role("button", name="Jugar ya contra bots").first.click()
    assert wait_for_turn(page)
    with page.expect_response("**/move/*") as answer:
        page.locator("#board [data-move]:visible, #board [data-move-form] button:visible").first.click()
    assert answer.value.status == 200


def test_a_live_update_never_wipes_what_is_being_typed_and_the_draft_outlives_the_page(pair):
    ana, bea = pair
    bea.locator(TEXT).press_sequentially("half a tho")
    ana.fill(TEXT, "hola, @bea ||sorpresa||")
    click(ana, SEND)
    expect(ana.locator(TEXT)).to_have_value("")
    expect(bea.locator(".post.mentions-me .spoiler")).to_have_css("color", "rgba(0, 0, 0, 0)")
    with bea.expect_response(lambda response: "thought" in (response.request.post_data or "")):
        bea.keyboard.type("ught")
    bea.reload()
    expect(bea.locator(TEXT)).to_have_value("half a thought")
    assert not scrolls_sideways(bea)


def test_several_quotes_a_preview_a_permanent_link_and_a_search(pair):
    ana, bea = pair
    for number in range(1, 7):
        ana.fill(TEXT, f"idea {number}")
        click(ana, SEND)
    click(bea, "#post-3 [data-cite]")
    click(bea, "#post-7 [data-cite]")
    bea.keyboard.type("**both**")
    bea.click("[data-preview-at]")
    expect(bea.locator(".preview blockquote")).to_have_text(["Ana #3:\nidea 2", "Ana #7:\nidea 6"])
    click(bea, SEND)
    click(ana, "#post-8 blockquote a")
    expect(ana.locator(".post.linked")).to_contain_text("idea 2")
    ana.click("#talk-filter summary")
    ana.select_option("[name=author]", label="Bea")
    expect(ana.locator(".post")).to_have_count(1)


def test_a_reader_is_shown_what_is_new_and_stays_at_the_end_of_a_growing_thread(pair):
    ana, bea = pair
    for _ in range(3):
        ana.fill(TEXT, "línea\n" * 20)
        click(ana, SEND)
    expect(bea.locator("#more-below")).to_have_text("3 new messages")
    bea.locator(TEXT).focus()
    expect(bea.locator("#more-below")).to_be_hidden()
    ana.fill(TEXT, "otra\n" * 20)
    click(ana, SEND)
    expect(bea.locator("#post-5")).to_be_in_viewport()
    expect(bea.locator(TEXT)).to_be_in_viewport()


def test_the_focus_stays_near_a_control_that_a_move_takes_away(pair):
    ana, _ = pair
    click(ana, "[data-move]")
    ana.get_by_role("button", name="withdraw").press("Enter")
    expect(ana.get_by_role("button", name="withdraw")).to_have_count(0)
    expect(ana.locator("#board")).to_be_focused()


def test_a_double_click_sends_one_move(pair):
    ana, _ = pair
    sent = []
    ana.on("request", lambda request: "/move/" in request.url and sent.append(request))
    ana.locator("[data-move]").first.dblclick(delay=150)
    settle(ana)
    assert len(sent) == 1


def test_a_move_whose_answer_was_lost_is_not_shown_and_not_played_twice(pair):
    ana, _ = pair
    keys = []

    def lose_the_answer(route):
        keys.append(route.request.headers["x-key"])
        if len(keys) == 1:
            route.abort()
        else:
            route.continue_()

    ana.route("**/move/*", lose_the_answer)
    click(ana, "[data-move]")
    expect(ana.locator("#waiting")).to_be_visible()
    expect(ana.locator("[data-my-turn]")).to_have_count(1)
    expect(ana.locator("[data-my-turn]")).to_have_count(0)
    assert keys[0] == keys[1]


def test_a_tab_in_the_background_says_in_its_title_when_the_turn_has_come(visitor):
    ana, bea = visitor(), visitor()
    ana.clock.install()
    open_table(ana, "vaults", players=2)
    expect(ana).to_have_title("Vaults · Astrolabio")
    ana.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    ana.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    join(bea, ana, "Bea")
    ana.clock.fast_forward("00:30")
    expect(ana).to_have_title("● Te toca · Vaults · Astrolabio")


def test_more_tabs_than_a_browser_has_connections_all_stay_live(visitor, site):
    tabs, host = [visitor()], site.add_user("Host of many")
    tabs += [tabs[0].context.new_page() for _ in range(7)]
    tables = [host.post("/tables", {"game": "vaults", "players": 2})["id"] for _ in tabs]
    for tab, table in zip(tabs, tables, strict=True):
        tab.goto(f"/tables/{table}/")
    tabs.pop(0).close()
    for tab, table in zip(tabs, tables[1:], strict=True):
        host.post(f"/tables/{table}/messages", {"text": f"hola {table}", "key": "one"})
        expect(tab.locator("#posts")).to_contain_text(f"hola {table}")


def test_a_browser_with_no_shared_workers_stays_live(visitor, site):
    page, host = visitor(), site.add_user("Host of one")
    page.add_init_script("delete window.SharedWorker")
    table = host.post("/tables", {"game": "vaults", "players": 2})["id"]
    with page.expect_response("**/stream?*"):
        page.goto(f"/tables/{table}/")
    host.post(f"/tables/{table}/messages", {"text": "hola", "key": "one"})
    expect(page.locator("#posts")).to_contain_text("hola")


def test_times_are_shown_in_the_readers_own_zone(visitor):
    page = visitor("en-GB", timezone_id="Asia/Tokyo")
    page.goto("/games/vaults/new/")
    page.click("main summary")
    expect(page.locator("[name=zone]")).to_have_value("Asia/Tokyo")
    page.fill("[name=zone]", "Europe/Madrid")
    page.fill("[name=nickname]", "Ana")
    page.fill("[name=starts_at]", "2099-01-10T09:30")
    page.click("main button.primary")
    expect(page.locator(".gathering time")).to_contain_text("5:30")


def test_the_master_runs_a_table_from_the_console_and_a_player_replays_it(visitor):
    master, ana = visitor(), visitor()
    open_table(master, "vaults", nickname="Mar", players=2, bots=1, role="master", **{"options.rounds": 50})
    join(ana, master, "Ana")
    assert wait_for_turn(ana)
    master.locator("#looking").get_by_role("link", name="Consola").click()

    master.get_by_role("button", name="Pausar").click()
    expect(ana.locator("#status")).to_contain_text("En pausa")
    master.get_by_role("button", name="Reanudar").click()
    master.click("#correct-set_digit summary")
    master.fill("[name=digit]", "4")
    master.get_by_role("button", name="Aplicar").click()
    expect(ana.locator("#board")).to_contain_text("4 · —")
    master.get_by_role("button", name="Ver cómo se resolvería").click()
    expect(master.locator("#previewed")).to_contain_text("Acaba la ronda 1")
    master.get_by_role("link", name="Consola").click()
    master.locator("#rewind button").click()
    expect(ana.locator("#posts")).to_contain_text("al principio de «Ronda 1», con dados nuevos")
    master.locator("#end-game").get_by_label("Ana").check()
    master.locator("#end-game button").click()

    expect(ana.locator("#ending")).to_contain_text("¡Has ganado!")
    expect(ana.locator("#interventions")).to_contain_text("La cifra de Ana pasa a 4")
    click(ana, ana.locator("#ending").get_by_role("link", name="Repasar la partida"))
    expect(ana.locator("#status")).to_contain_text("Ronda 1")
    ana.select_option("[name=view_as]", "master")
    expect(ana.locator("#board dl")).not_to_contain_text("· —")
    click(ana, "#looking [rel=next]")
    ana.get_by_role("button", name="Revancha").click()
    assert wait_for_turn(ana)


def test_a_deadline_and_a_half_made_turn_survive_a_restart(browser, tmp_path):
    with Site(tmp_path) as site, browser.new_context(base_url=site.url, locale="es") as context:
        page = context.new_page()
        page.goto("/games/vaults/new/")
        page.evaluate("document.querySelector('[name=clock]').add(new Option('5', '5', true, true))")
        page.fill("[name=nickname]", "Ana")
        page.check("[name=role][value=practice]")
        page.click("main button.primary")
        click(page, "[data-move]")
        site.stop()
        site.start()
        assert httpx.get(f"{site.url}/healthz", trust_env=False).status_code == 200
        expect(page.locator("#posts")).to_contain_text("Acaba la ronda 1")
        page.goto(page.url.partition("?")[0] + "?view_as=0")
        expect(page.locator("#board")).to_contain_text("Pruebas el 1 con Jugador 2")
