from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

import astrolabio
from astrolabio.engine.registry import game_ids
from astrolabio.tables.admin import first_admin, privacy, site_settings
from astrolabio.tables.models import Person, SiteText, Table
from astrolabio.tables.people import accounts
from astrolabio.tables.store.storage import set_aside
from astrolabio.tables.talk import notebook
from tests.tables.helpers import fresh, guess, say, vault_table, visit
from tests.web.helpers import client_of, text_of
from tests.web.pages.admin.helpers import picture

NEWCOMER = {"name": "Nuria", "password": "un secreto largo"}


@pytest.fixture
def admin(site_db):
    accounts.set_admin(person := accounts.register("Marta", None), True)
    return client_of(person)


def choose(admin, logo=None, **fields):
    upload = {} if logo is None else {"logo": SimpleUploadedFile("logo.png", logo, "image/png")}
    return admin.post("/admin/settings/", {"games": list(game_ids()), **upload, **fields})


def test_nobody_else_gets_any_of_the_admins_pages(trio):
    set_aside((table := vault_table(trio)).pk)
    for route in ("", "test-mail/", f"tables/{table.pk}/", "people/", "settings/", "texts/legal/"):
        for client in (client_of(None), client_of(trio[0])):
            assert {
                client.get(f"/admin/{route}").status_code,
                client.post(f"/admin/{route}").status_code,
            } == {404}


def test_the_link_makes_one_admin_even_on_a_closed_site_and_only_by_its_button(site_db, settings):
    settings.REGISTRATION = "closed"
    link, first = f"/account/first-admin/{first_admin.code_to_offer()}/", client_of(None)
    assert client_of(None).post("/account/first-admin/guess/", NEWCOMER).status_code == 409
    assert first.get(link).status_code == 200
    assert first.post(link, NEWCOMER | {"password": "1"}).status_code == 422
    assert first.post(link, NEWCOMER).url == "/admin/settings/"
    assert first.post(link, NEWCOMER).url == "/admin/"
    assert client_of(None).post(link, NEWCOMER | {"name": "Otro"}).status_code == 409
    assert list(Person.objects.values_list("name", "is_admin")) == [("Nuria", True)]


def test_the_link_makes_an_admin_of_an_account_that_is_logged_in(site_db):
    client = client_of(accounts.register("Ana", None))
    client.post(f"/account/first-admin/{first_admin.code_to_offer()}/")
    assert client.get("/admin/").status_code == 200


def test_the_name_logo_and_links_show_in_pages_and_in_the_installed_app(admin):
    choose(
        admin, picture("JPEG"), name="Peña <Órbita>", contact="hola@club.example", forum="foro.club.example"
    )
    visitor = client_of(None)
    for path in ("/", "/account/signup/", "/games/imperium/rules/", "/missing/"):
        page = visitor.get(path).text
        assert "Peña &lt;Órbita&gt;</title>" in page
        assert all(
            link in page for link in ('"/legal/"', '"/privacy/"', '"https://foro.club.example"', "/logo/192")
        )
    assert 'href="mailto:hola@club.example"' in visitor.get("/legal/").text
    app = visitor.get("/manifest.json").json()
    sizes = [Image.open(BytesIO(visitor.get(icon["src"]).content)).size for icon in app["icons"]]
    assert (app["name"], sizes) == ("Peña <Órbita>", [(192, 192), (512, 512)])
    choose(admin, remove_logo="on")
    assert visitor.get("/logo/192.png").url == "/static/site/icon-192.png"


def test_only_a_logos_pixels_are_served(admin):
    choose(admin, picture("GIF") + b"<script>alert(1)</script>")
    served = admin.get("/logo/512.png")
    assert (served["Content-Type"], b"script" in served.content) == ("image/png", False)


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ({"logo": b'<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'}, "expórtalo a PNG"),
        ({"logo": picture()[:60]}, "tiene que ser una imagen"),
        ({"logo": picture().ljust(1_000_001)}, "como mucho 1 MB"),
        ({"logo": picture(size=(4_097, 1))}, "4096 píxeles"),
        ({"forum": "javascript://club.example/%0aalert(1)"}, "El enlace"),
        ({"games": []}, "al menos un juego"),
        ({"backup_folder": "copias"}, "ruta completa"),
        ({"backup_folder": str(Path(astrolabio.__file__).parent / "web" / "static")}, "fuera del programa"),
        ({"backup_folder": "/no/such\0"}, "no puede escribir"),
    ],
    ids=range(9),
)
def test_a_refused_form_comes_back_as_typed_and_saves_nothing(admin, wrong, told):
    answer = choose(admin, name="Mi club", **wrong)
    assert (answer.status_code, told in text_of(answer), 'value="Mi club"' in answer.text) == (
        422,
        True,
        True,
    )
    assert site_settings.current().title == "Astrolabio"


def test_a_game_that_is_not_offered_opens_no_table_and_its_tables_play_on(admin, trio):
    table, ana = vault_table(trio), client_of(trio[0])
    choose(admin, games=["imperium"])
    assert not any("/games/vaults/" in ana.get(path).text for path in ("/", "/lobby/"))
    assert "no abre ahora mesas" in text_of(ana.post("/games/vaults/play/", follow=True))
    guess(table, trio[0], 1)
    assert (Table.objects.count(), table.pk in ana.get("/mine/").text) == (1, True)


def test_the_admin_closes_registration_unless_a_variable_decides_and_the_page_says_so(admin, settings):
    choose(admin, registration="closed")
    assert client_of(None).post("/account/signup/", NEWCOMER).status_code == 422
    assert "ASTROLABIO_" not in admin.get("/admin/settings/").text
    settings.REGISTRATION = "open"
    assert client_of(None).post("/account/signup/", NEWCOMER).status_code == 302
    assert "ASTROLABIO_REGISTRATION=open" in admin.get("/admin/settings/").text


@pytest.mark.parametrize(("kind", "path"), [("welcome", "/"), ("legal", "/legal/"), ("privacy", "/privacy/")])
def test_texts_are_read_as_posts(admin, kind, path):
    admin.post(f"/admin/texts/{kind}/", {"text_es": "[b]Hola[/b] <script>", "text_en": ""})
    assert "<strong>Hola</strong> &lt;script&gt;" in client_of(None).get(path).text
    assert ("Hola" in client_of(None, "en").get(path).text) == (kind != "privacy")
    assert admin.post(f"/admin/texts/{kind}/", {"text_es": "a" * 20_001}).status_code == 422
    assert "Hola" in admin.get(f"/admin/texts/{kind}/").text


def test_a_privacy_text_that_is_saved_unchanged_keeps_following_the_site(admin):
    typed = {f"text_{one}": privacy.statement(one).replace("\n", "\r\n") for one in ("es", "en")}
    assert admin.post("/admin/texts/privacy/", typed).status_code == 302
    assert not SiteText.objects.exists()


def test_somebody_who_asks_by_mail_is_found_by_their_confirmed_address_and_erased(admin, trio):
    table, (ana, bea, _) = vault_table(trio), trio
    ana.addresses.create(kind="mail", target="ana@club.example")
    bea.addresses.create(kind="mail", target="ana@club.example", confirmed=False)
    listed = text_of(admin.get("/admin/people/?find=ANA@club.example "))
    assert ("Ana" in listed, "Bea" in listed) == (True, False)
    for person in (ana, ana, Person.objects.get(name="Marta")):
        admin.post("/admin/people/", {"person": person.pk, "erase": "on"})
    assert set(Person.objects.values_list("name", flat=True)) == {"Bea", "Cruz", "Marta"}
    assert fresh(table).playing


def test_the_admin_resumes_a_stuck_private_table_and_sees_none_of_its_secrets(admin, trio):
    table = vault_table(trio, private=True, title="La mesa")
    guess(table, trio[0], 1, 5)
    say(table, trio[0], "berenjena")
    notebook.save_note(visit(table, trio[0]).seat, "plan", "calabaza")
    own_page = f"/admin/tables/{table.pk}/"
    assert admin.get(own_page).url == "/admin/"
    set_aside(table.pk)
    shown = admin.get("/admin/").text + admin.get(own_page).text
    assert (own_page in shown, "La mesa" in shown) == (True, True)
    assert not any(one in shown for one in ("berenjena", "calabaza", "Pruebas", table.seed, table.invitation))
    assert admin.get(f"/tables/{table.pk}/").status_code == 404
    assert "ya no está atascada" in text_of(admin.post(own_page, follow=True))
    admin.post(own_page, {"end": "on"})
    assert (fresh(table).playing, fresh(table).paused_at) == (True, None)
