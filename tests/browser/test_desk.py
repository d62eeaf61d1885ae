"""Whole games through the desk, as a máster on a phone runs them."""

from playwright.sync_api import expect

from astrolabio.engine import Onlooker
from astrolabio.games.retribution import moves
from tests.browser.desk import CLIPBOARD, NAMES, Forum, Master, bots_orders
from tests.browser.site import Site, assert_accessible

MOST_ACTIONS = 10
# Private copies do not count and take most of the time, so later ones are ticked all at once.
PHASES_COPIED_ONE_BY_ONE = 1
SIGNUPS = (
    "[b]Inscritos[/b]\n"
    + "\n".join(f"{n}. @{name}" for n, name in enumerate(NAMES, 1))
    + "\nReservas:\n- Sol"
)


def what_the_crew_writes(runner):
    """Private messages, and posts of the thread, in which each quotes the last vote and casts their own."""
    messages, posts = [], []
    for seat in runner.prompt.must:
        orders = bots_orders(runner, seat, until=lambda move: isinstance(move, moves.Ready))
        private = [clean for move, clean in orders if not isinstance(move, moves.Vote | moves.Claim)]
        if private:
            messages.append((NAMES[seat], ["¡Hola, máster!", *private, "Gracias"]))
        for move, _ in orders:
            if isinstance(move, moves.Vote):
                quotation = '<div class="bbCodeBlock bbCodeBlock--quote">Voto: Eva</div>'
                posts.append((NAMES[seat], f"{quotation}No me fío.<br><b>Voto: {NAMES[move.target]}</b>"))
    return messages, posts


def test_a_whole_retribution_of_twenty_takes_at_most_ten_actions_a_phase(visitor, site):
    master, forum = Master(visitor(width=360, **CLIPBOARD), site), Forum()
    master.open("retribution", SIGNUPS)
    cards = master.copy_all()
    assert {name for names, _ in cards for name in names} == set(NAMES)
    master.actions()

    actions = {}
    while (runner := master.runner()).outcome is None:
        phase, living = runner.prompt.id, runner.prompt.must
        messages, posts = what_the_crew_writes(runner)
        if phase.startswith("night"):
            # Somebody changes their mind, and not clearly.
            messages.append((NAMES[living[0]], ["cambio: voy al puente o al hangar"]))
        if messages:
            master.paste("messages", html=forum.inbox(messages))
        if posts:
            too_late = (NAMES[living[0]], f"Voto: {NAMES[living[1]]}")
            master.paste("thread", html="".join(forum.posts([*posts, too_late])))
            master.choose("#last-post select", index=len(posts))
        while master.page.locator("#doubts").count():
            master.tap("#doubts .guess, #doubts .discard")
        if phase == "day-1":
            assert_accessible(master.page)
        master.tap("#play button")

        played = master.runner()
        if posts:
            assert played.view(Onlooker.MASTER).board.votes == runner.view(Onlooker.MASTER).board.votes
        if phase == "day-1":
            # The victim of Night 0 dies some hours before the close, and the thread must be told.
            master.tap("#next-mark button")
            master.tap("#next-mark button")
            assert master.copy_all(".public")
        if played.outcome is None:
            master.tap("#preview button")
            master.tap("#close-phase button")
        assert master.runner().prompt.id != phase or master.runner().outcome
        if len(actions) < PHASES_COPIED_ONE_BY_ONE:
            assert [] in [names for names, _ in master.copy_all()]
        else:
            assert master.copy_all(".public")
        actions[phase] = master.actions()
        if master.page.locator("#tick-all").count() and master.page.locator("#all-sent").is_hidden():
            master.tap("#tick-all button")
            master.actions()

    assert len(actions) > 4
    assert max(actions.values()) <= MOST_ACTIONS, actions
    expect(master.page.locator("h1")).to_contain_text("Fin de la partida")


def test_a_clumsy_master_loses_nothing_and_plays_nothing_twice(visitor, site, vaults):
    master, forum = Master(visitor(width=360, **CLIPBOARD), site), Forum()
    page = master.page
    master.open("vaults", "Ana, Bruno y Eva")

    page.fill("#paste-messages textarea", "De: Ana\nPruebo el 1 con Brunp")
    page.reload()
    page.context.set_offline(True)
    master.tap("#paste-messages .read")
    expect(page.locator("#paste-messages .bad")).to_be_visible()
    page.context.set_offline(False)
    master.tap("#paste-messages .read")
    master.choose("#unconfirmed select", label="Eva")
    master.tap("#doubts .guess")

    inbox = forum.inbox([("Bruno", ["Pruebo el 2 con Ana"])]).encode()
    pages = [
        {"name": f"{n}.html", "mimeType": "text/html", "buffer": data}
        for n, data in enumerate([inbox, b"<p>?", inbox])
    ]
    page.set_input_files("#paste-messages [type=file]", pages)
    expect(page.locator("#paste-messages .bad")).to_contain_text("1.html")
    expect(page.locator("#pastes")).to_contain_text("0 nuevos, 1 ya leído")
    page.set_input_files("#paste-thread [type=file]", [pages[0]] * 201)
    expect(page.locator("#paste-thread .bad")).to_contain_text("200")

    page.dblclick("#play button")
    expect(page.locator(".message.played")).to_have_count(2)
    assert [guess and (guess.target, guess.digit) for guess in master.runner().state.guesses] == [
        None,
        (0, 2),
        (1, 1),
    ]
    expect(page.locator("#silent")).to_contain_text("Ana")
    master.copy_all()
    page.reload()
    expect(page.locator(".tick:not(.copied)")).to_have_count(0)

    page.click("#players > summary")
    page.click("#player-0 summary")
    page.click("#player-0 .seat-link")
    ana = visitor(width=360)
    ana.goto(master.clipboard())
    assert_accessible(ana)
    ana.click("[name=enter]")
    expect(ana.locator("#live")).to_have_attribute("data-seat", "0")
    master.tap("#player-0 .renew")
    expect(ana.locator("#live")).to_have_count(0)


def test_what_was_pasted_outlives_a_closed_tab_and_a_killed_server(browser, tmp_path):
    with Site(tmp_path) as site, browser.new_context(base_url=site.url, locale="es", **CLIPBOARD) as context:
        master = Master(context.new_page(), site)
        master.open("retribution", "\n".join(NAMES[:8]))
        inbox = Forum().inbox([("Ana", ["Voy al hangar"]), ("Eva", ["Voy al puente o al hangar"])])
        master.paste("messages", html=inbox)
        desk = master.page.url
        master.page.close()
        site.kill()
        site.start()

        page = context.new_page()
        page.goto(desk)
        expect(page.locator("#sheet-0 .line.order")).to_contain_text("Hangar")
        expect(page.locator("#doubts")).to_contain_text("Voy al puente")
