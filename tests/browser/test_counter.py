from playwright.sync_api import expect

from tests.browser.site import assert_accessible, scrolls_sideways
from tests.forum.threads.pages import SOL, THEMES

PLAYERS = "Vivos:\n1. @Ana\n2. [b]Bruno[/b]\n3. Íñigo\n4. Sol\n[s]5. Eva[/s]"
THEME = THEMES["XenForo 2"]
THREAD = [
    ("Zoe", "Amanece."),
    ("Ana", f"{THEME.quote.format(SOL)}No me fío. <b>Voto: Bruno</b>"),
    ("Bruno", "Pues yo voto a Iñgo &lt;img src=x onerror=alert(1)&gt;", True),
    ("Inigo88", "Voto: Bruno"),
    ("Sol", "Voto: Ana"),
]
COUNT = "#tally textarea[data-format=bbcode]"


def saved(name, html):
    return {"name": name, "mimeType": "text/html", "buffer": html.encode()}


def open_counter(visitor, **options):
    page = visitor(**options)
    page.goto("/")
    page.get_by_role("link", name="Contar votos").click()
    page.fill("#players", PLAYERS)
    return page


def test_a_master_counts_saved_pages_on_her_phone_and_settles_the_doubts_by_tapping(visitor):
    page = open_counter(visitor, width=360, height=740)
    files = [saved("2.html", THEME.page(THREAD[2:], 12)), saved("1.html", THEME.page(THREAD[:3]))]
    page.set_input_files("[type=file]", [*files, saved("blog.html", "<html><p>Hola")])
    expect(page.locator(".problems")).to_contain_text("No se reconoce ningún mensaje en blog.html")
    expect(page.locator("#tally .preview li")).to_have_text(["Bruno (1): Ana", "Ana (1): Sol"])
    expect(page.locator("#count")).to_contain_text("Mensajes editados: Bruno (#12)")
    expect(page.locator("#doubts")).to_contain_text("<img src=x")
    # The tally is dimmed until the last count has come.
    page.wait_for_selector("#count:not([aria-busy])")
    assert_accessible(page)
    assert not scrolls_sideways(page)

    page.get_by_role("button", name="Vota a Íñigo").click()
    expect(page.locator("#tally")).to_contain_text("Íñigo (1): Bruno")
    page.get_by_label("Si juega, ¿quién es?").select_option("Íñigo")
    expect(page.locator("#tally")).to_contain_text("Bruno (2): Ana, Íñigo")
    page.select_option("#last", index=3)
    expect(page.locator("#tally")).to_contain_text("Sin votar (1): Sol")
    assert "[*][b]Bruno (2):[/b] Ana, Íñigo\n[*][b]Íñigo (1):[/b] Bruno\n" in page.input_value(COUNT)

    page.get_by_role("button", name="EN: English").click()
    expect(page.locator("#tally")).to_contain_text("Not voting (1): Sol")


def test_a_selection_is_read_from_the_clipboards_html_and_a_lost_signal_loses_nothing(visitor):
    page = open_counter(visitor)
    forum = page.context.new_page()
    forum.set_content(THEME.page(THREAD[:2]))
    forum.keyboard.press("ControlOrMeta+a")
    forum.keyboard.press("ControlOrMeta+c")
    page.route("**/read/", lambda route: route.abort())
    page.focus("#intake textarea")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator(".problems")).to_contain_text("Comprueba la conexión")
    page.unroute("**/read/")
    page.locator(".problems").get_by_role("button", name="Reintentar").click()
    expect(page.locator("#pages")).to_contain_text("XenForo · mensajes: 2")
    expect(page.locator("#tally .preview li")).to_have_text(["Bruno (1): Ana"])
    expect(page.locator("#intake textarea")).to_be_empty()


def test_too_many_pages_or_too_large_a_one_are_refused_without_being_sent(visitor):
    page, sent = open_counter(visitor), []
    page.on("request", lambda request: request.url.endswith("/read/") and sent.append(request))
    page.set_input_files("[type=file]", [saved(f"{number}.html", "a") for number in range(201)])
    expect(page.locator(".problems")).to_contain_text("200 páginas")
    page.set_input_files("[type=file]", saved("grande.html", "a" * 5_000_001))
    expect(page.locator(".problems")).to_contain_text("grande.html ocupa más de 5 MB")
    assert not sent
