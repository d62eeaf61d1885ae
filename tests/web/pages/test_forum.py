"""Copying from a table, and the referee's pages."""

import html
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from astrolabio.forum.files import MOST_BYTES
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Table
from tests.games.imperios.referee.helpers import POSITION_TEXT, START, position, resolved, transcript_of
from tests.games.imperios.text.test_transcript import AS_SENT, CLEAN
from tests.tables.helpers import guests, state
from tests.web.helpers import client_of, text_of

pytestmark = pytest.mark.usefixtures("site_db")

REFEREE, GALAXY = "/games/imperios/tools/referee/", "/games/imperios/tools/galaxy/"


def box(response, name):
    return html.unescape(
        re.search(rf'<textarea name="{name}"[^>]*>\n?(.*?)</textarea>', response.text, re.S)[1]
    )


def cards(response):
    return dict(re.findall(r'<section id="([\w-]+)" class="copy-card(.*?)</section>', response.text, re.S))


@pytest.fixture
def galaxy(trio):
    (master,) = guests("Máster")
    table = open_table(master, "imperios", 3, role=Role.MASTER, position=START.state)
    for person in trio:
        gathering.sit(table.pk, person)
    return master, f"/tables/{table.pk}/forum/"


def test_everybody_gets_the_same_public_documents_and_only_their_own_secrets(galaxy, trio):
    master, address = galaxy
    passer_by, first, referee = (cards(client_of(person).get(address)) for person in (None, trio[0], master))
    assert list(passer_by) == ["news", "standings", "board"]
    assert list(first) == [*passer_by, "report", "own_board"]
    assert all(first[name] == card == referee[name] for name, card in passer_by.items())
    assert "Lanzas de luz" in first["report"]
    assert "Motor frío" not in first["report"]


def test_only_the_master_can_copy_another_seats_report(galaxy, trio):
    master, address = galaxy
    assert "Motor frío" in cards(client_of(master).get(f"{address}?view_as=1"))["report"]
    for person in (None, trio[0]):
        assert "Motor frío" not in client_of(person).get(f"{address}?view_as=1&episode=junk").text
    for picture in ("board.svg", "own_board.svg?view_as=master"):
        response = client_of(None).get(address + picture)
        assert (response["Content-Type"], "Cuna" in response.text) == ("image/svg+xml; charset=utf-8", False)
    assert "Cuna" in client_of(trio[0]).get(f"{address}own_board.svg").text


def test_there_is_nothing_to_copy_from_a_table_that_is_gathering_or_closed_to_me(trio):
    waiting = open_table(trio[0], "imperios", 2)
    closed = open_table(trio[0], "imperios", 2, bots=1, private=True)
    for table in (waiting, closed):
        for page in ("", "board.svg"):
            assert client_of(trio[1]).get(f"/tables/{table.pk}/forum/{page}").status_code == 404


def test_the_front_page_leads_to_the_referee_and_other_games_have_none():
    client = client_of(None)
    assert 'href="/games/imperios/tools/"' in client.get("/").text
    assert client.get("/games/imperios/tools/").url == REFEREE
    assert [client.get(url).status_code for url in ("/games/vaults/tools/", "/games/imperios/tools/x/")] == [
        404,
        404,
    ]


def test_checking_shows_each_order_as_understood_and_resolves_nothing():
    orders = "\n" + AS_SENT[0] + "Colonizo <i>Páramu</i> <script>"
    response = client_of(None).post(REFEREE, {"position": POSITION_TEXT, "orders": orders, "resolve": "yes"})
    assert response.status_code == 422
    assert "Invadir Zeta-9 desde Cuna con 2 de población (dados: −1)" in text_of(response)
    assert "Se parece: Páramo. línea 17" in text_of(response)
    assert (box(response, "orders"), cards(response), "<script>" in response.text) == (orders, {}, False)


def test_resolving_gives_the_same_turn_as_the_command_and_goes_on_to_the_next():
    client, form = client_of(None), {"position": POSITION_TEXT, "orders": CLEAN, "seed": "1"}
    response = client.post(REFEREE, {**form, "resolve": "yes"})
    assert list(cards(response)) == ["next-position", "news", "report-0", "report-1", "report-2"]
    assert position(box(response, "next")) == resolved(CLEAN, seed=1).next
    later = client.post(REFEREE, {**form, "next": box(response, "next"), "advance": "yes"})
    assert (box(later, "position"), box(later, "orders")) == (box(response, "next"), "")
    assert 'name="seed" value=""' in later.text
    assert not Table.objects.exists()


def test_an_uploaded_file_is_decoded_and_a_huge_one_is_refused_without_losing_the_rest():
    def sent(data):
        form = {"position": "", "position_file": SimpleUploadedFile("p.toml", data), "orders": CLEAN}
        return client_of(None).post(REFEREE, form)

    assert box(sent(POSITION_TEXT.encode("utf-16")), "position") == POSITION_TEXT
    refused = sent(b"#" * (MOST_BYTES + 1))
    assert "p.toml ocupa más de 1 MB" in text_of(refused)
    assert box(refused, "orders") == CLEAN


def test_a_galaxy_is_made_on_the_site():
    form = {"empires": "Vorlak = Horda\r\n\r\nZhurn", "turn_limit": "12", "factions": ""}
    made = position(box(client_of(None).post(GALAXY, form), "next")).state
    assert ([empire.name for empire in made.empires], made.turn, made.turn_limit) == (
        ["Vorlak", "Zhurn"],
        1,
        12,
    )
    assert "entre 2 y 12" in text_of(client_of(None).post(GALAXY, {"empires": "Vorlak"}))


def test_a_position_opens_a_private_table_that_goes_on_from_it(trio):
    client, form = client_of(None), {"position": POSITION_TEXT, "open_table": "yes", "clock": "86400"}
    assert (client.post(REFEREE, form).status_code, Table.objects.exists()) == (422, False)
    response = client.post(REFEREE, {**form, "nickname": "Marta"})
    table = Table.objects.get()
    assert (response.url, table.private, table.master.name) == (f"/tables/{table.pk}/", True, "Marta")
    assert "Los Sin Nombre" in text_of(client.get(response.url))
    for person in trio:
        gathering.sit(table.pk, person)
    assert state(table) == START.state
    assert client_of(trio[2]).get(response.url).status_code == 200


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_phrase_that_the_page_shows_as_an_example_is_understood(language):
    shown = re.search(r'<ul class="typed">(.*?)</ul>', client_of(None, language).get(REFEREE).text, re.S)[1]
    text = "\n".join(re.findall("<li>(.*?)</li>", shown))
    for name, ours in {"Vorlak": "Kra'an", "Zhurn": "Ñandúes", "Vega": "Cuna", "Sirio": "Zeta-9"}.items():
        text = text.replace(name, ours)
    transcript = transcript_of(
        text.replace("Mira", "Páramo").replace("Rigel", "Cuna Menor").replace("4,5", "3,3").partition("\n")[2]
    )
    assert (transcript.problems, transcript.chatter, len(transcript.statements)) == (
        [],
        [],
        text.count("\n") - 1,
    )


def in_english(client, address, response, **fields):
    """Presses the language button of a page that shows `response`."""
    again = html.unescape(re.search(r'name="again" value="(.*?)"', response.text)[1])
    return client.post(address, {**fields, "again": again, "language": "en"})


def test_the_language_button_keeps_the_position_the_orders_and_the_resolved_turn():
    client, typed = client_of(None), {"position": POSITION_TEXT, "orders": CLEAN}
    spanish = client.post(REFEREE, {**typed, "resolve": "yes"})
    english = in_english(client, REFEREE, spanish, **typed)
    assert '<html lang="en">' in english.text
    assert [box(english, name) for name in (*typed, "next")] == [
        box(spanish, name) for name in (*typed, "next")
    ]
    assert '<html lang="en">' in client.get("/").text


def test_the_language_button_keeps_a_new_galaxy_and_makes_none_unasked():
    client, typed = client_of(None), {"empires": "Uno\nDos", "turn_limit": 20}
    spanish = client.post(GALAXY, {**typed, "found": "yes"})
    assert box(in_english(client, GALAXY, spanish, **typed), "next") == box(spanish, "next")
    unasked = in_english(client, GALAXY, client.get(GALAXY), **typed)
    assert (box(unasked, "empires"), cards(unasked)) == ("Uno\nDos", {})
    assert in_english(client, REFEREE, client.get(REFEREE)).status_code == 200
