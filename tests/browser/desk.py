"""A máster at her desk, and the forum that she copies from."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from html import escape
from itertools import count

from playwright.sync_api import Page, expect

from astrolabio.engine import Dice, Sight
from astrolabio.engine.formats.stored import read_stored
from astrolabio.engine.registry import load_game
from astrolabio.engine.runner import Runner
from astrolabio.forum.reading.orders import context_of, orders_of
from tests.browser.site import settle

NAMES = [
    *("Ana", "Bruno", "Íñigo", "Eva", "Gael", "Lola", "Nuria", "Omar", "Pilar", "Quique"),
    *("Rosa", "Saúl", "Tomás", "Úrsula", "Vera", "Wences", "Ximo", "Yago", "O'Hara", "[LX]Rui"),
]
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}

# The browser itself counts each tap, paste and choice from a list. Copying a private message is free.
COUNTER = """
const count = () => sessionStorage.actions = Number(sessionStorage.actions ?? 0) + 1;
addEventListener("click", (event) => event.target.closest(".dispatch:not(.public) .tick") || count(), true);
addEventListener("paste", count, true);
addEventListener("change", (event) => event.target.matches("select, [type=file]") && count(), true);
const ask = confirm;
window.confirm = (question) => (count(), ask(question));
"""


class Forum:
    """Writes pages as XenForo does. Ids and times go on from one page to the next."""

    def __init__(self):
        self.ids = count(100)

    def posts(self, posts, kind="post"):
        """Each is an author and a body's HTML."""
        return [self._post(author, body, kind) for author, body in posts]

    def inbox(self, messages):
        """Each is an author and the lines that they wrote. The newest comes first."""
        bodies = [(author, "<br>".join(map(escape, lines))) for author, lines in messages]
        return "".join(reversed(self.posts(bodies, "conversationMessage")))

    def _post(self, author, body, kind):
        number = next(self.ids)
        at = datetime(2027, 3, 1, 18, tzinfo=UTC) + timedelta(minutes=7 * number)
        return (
            f'<article class="message message--{kind}" data-author="{escape(author)}" '
            f'data-content="post-{number}">'
            f'<header class="message-attribution"><time datetime="{at.isoformat()}">hoy</time></header>'
            f'<article class="message-body"><div class="bbWrapper">{body}</div></article>'
            '<aside class="message-signature"><div class="bbWrapper">Voto: Ana</div></aside></article>'
        )


class Master:
    def __init__(self, page: Page, site):
        self.page, self.site = page, site
        page.add_init_script(COUNTER)

    def open(self, game, signups, **fields):
        page = self.page
        page.goto("/")
        page.get_by_role("link", name="Dirijo una partida en un foro").click()
        page.locator(f"a[href='/games/{game}/desk/']").click()
        page.fill("[name=list]", signups)
        page.click("[name=read]")
        page.fill("[name=nickname]", "Zoe")
        for name, value in fields.items():
            field = page.locator(f"[name='{name}']")
            field.check() if value is True else field.fill(str(value))
        page.click("[name=open]")
        expect(page.locator("#out")).to_be_visible()
        self.game, self.id = load_game(game), page.url.split("/")[-3]

    def actions(self):
        """How many there have been since this was last asked."""
        return self.page.evaluate(
            "(() => { const n = sessionStorage.actions; sessionStorage.actions = 0; return +n })()"
        )

    def paste(self, box, text="Copiado del foro", html=None):
        """Through the real clipboard. On a phone it is one gesture: a long press on the box."""
        flavours = {"text/plain": text, **({"text/html": html} if html else {})}
        self.page.evaluate(
            """(flavours) => navigator.clipboard.write([new ClipboardItem(Object.fromEntries(
                Object.entries(flavours).map(([type, data]) => [type, new Blob([data], { type })])))])""",
            flavours,
        )
        self.page.focus(f"#paste-{box} textarea")
        self.page.keyboard.press("ControlOrMeta+V")
        expect(self.page.locator(f"#paste-{box} textarea")).to_have_value("")
        settle(self.page)

    def tap(self, selector):
        self.page.locator(selector).first.click()
        settle(self.page)

    def choose(self, selector, **option):
        self.page.select_option(selector, **option)
        settle(self.page)

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def copy_all(self, kind=""):
        """Copies each message that is due, and returns its recipients and text. A public post has none."""
        copied = []
        due = self.page.evaluate(
            """(buttons) => [...document.querySelectorAll(buttons)].map((button) => [
                button.dataset.keys, button.dataset.part,
                button.closest("li").querySelector(".recipients")?.textContent])""",
            f"#dispatches > li{kind} .tick:not(.copied)",
        )
        for key, part, recipients in due:
            button = f".tick[data-keys='{key}'][data-part='{part}']"
            self.page.click(button)
            self.page.wait_for_selector(f"{button}.copied")
            copied.append((recipients.split(", ") if recipients else [], self.clipboard()))
        if not kind:
            expect(self.page.locator("#all-sent")).to_be_visible()
        return copied

    def runner(self):
        """The game as the site has stored it, from which the forum's players think of their orders."""
        with closing(
            sqlite3.connect(f"file:{self.site.data}/astrolabio.sqlite3?mode=ro", uri=True)
        ) as database:
            query = "SELECT state, state_format, players, seed FROM tables_table WHERE id = ?"
            state, data_format, players, seed = database.execute(query, [self.id]).fetchone()
        return Runner(self.game, players, read_stored(self.game, "state", state, data_format), Dice(seed))


def bots_orders(runner, seat, names=NAMES, until=lambda move: False):
    """Plays the seat as a bot would, for as long as it must act. Returns each move with its clean form."""
    game, phase, orders = runner.game, runner.prompt.id, []
    while seat in runner.prompt.must and runner.prompt.id == phase:
        move = game.heuristic(Sight(game, runner.state, seat, phase, len(orders)))
        if until(move):
            break
        context = context_of(game, runner.state, seat, "es", names[: runner.players])
        orders.append((move, orders_of(game).clean_form(move, context)))
        runner.play(seat, move)
    return orders
