import pytest

from astrolabio.tables.models import Person, Table
from astrolabio.tables.people import accounts, naming
from tests.web.helpers import client_of, text_of

pytestmark = pytest.mark.usefixtures("site_db")
PASSWORD = "un secreto largo"


def test_a_guest_keeps_their_games_by_choosing_a_password():
    guest, elsewhere = client_of(None), client_of(None)
    table_url = guest.post("/games/vaults/play/").url
    assert elsewhere.get(table_url).status_code == 404
    guest.post("/account/signup/", {"name": "Inés", "password": PASSWORD})
    elsewhere.post("/account/login/", {"name": " INES ", "password": PASSWORD})
    for client in (guest, elsewhere):
        assert "Te toca" in text_of(client.get(table_url))
    assert Person.objects.count() == 1


def test_logging_in_brings_along_what_was_played_as_a_guest():
    account = accounts.register("Ana", PASSWORD)
    client = client_of(None)
    client.post("/games/vaults/play/")
    client.post("/account/login/", {"name": "Ana", "password": PASSWORD})
    table = Table.objects.get()
    assert (table.host, table.seats.first().person, table.stints.get().person) == (account,) * 3


@pytest.mark.parametrize(
    ("route", "name", "password", "sentence"),
    [
        ("signup", "ANA", PASSWORD, "Ya hay una cuenta con el nombre Ana"),
        ("signup", "Bea", "corta", "demasiado corta"),
        ("signup", " \u200b ", PASSWORD, "Escribe un nombre"),
        ("signup", "B" * 31, PASSWORD, "Escribe un nombre"),
        ("login", "Ana", "otra cosa", "no son correctos"),
        ("login", "", "", "no son correctos"),
    ],
)
def test_a_wrong_form_says_why(route, name, password, sentence):
    accounts.register("Ana", PASSWORD)
    response = client_of(None).post(f"/account/{route}/", {"name": name, "password": password})
    assert (response.status_code, Person.objects.count()) == (422, 1)
    assert sentence in text_of(response)


@pytest.mark.parametrize(
    ("wanted", "reached"), [("/lobby/", "/lobby/"), ("//other.example/", "/mine/"), ("front", "/mine/")]
)
def test_logging_in_leads_only_to_this_site(wanted, reached):
    accounts.register("Ana", PASSWORD)
    assert (
        client_of(None).post(f"/account/login/?next={wanted}", {"name": "Ana", "password": PASSWORD}).url
        == reached
    )


def test_a_reset_link_sets_the_password_and_ends_other_sessions():
    account = accounts.register("Ana", PASSWORD)
    elsewhere, link = (
        client_of(account),
        f"/account/reset/{accounts.reset_code(naming.account_named('Ana'))}/",
    )
    assert client_of(None).post(link, {"password": "una nueva clave"}).url == "/mine/"
    assert elsewhere.get("/account/").url == "/account/signup/"
    assert "ya se usó" in text_of(client_of(None).get(link, follow=True))


def test_the_site_follows_the_browsers_language_until_it_is_switched():
    client = client_of(None, "en-GB,en;q=0.8")
    assert "Play now against bots" in text_of(client.get("/"))
    client.post("/language/", {"language": "es"})
    assert "Jugar ya contra bots" in text_of(client.get("/"))


def test_with_nothing_configured_the_notices_page_says_what_is_off(trio):
    assert "El correo está apagado" in text_of(client_of(trio[0]).get("/notices/"))
