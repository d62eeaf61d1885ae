"""A forum's máster runs the castle, and resolves one of its events by hand."""

import pytest

from astrolabio.games.retribution.corrections import SetNextIncident
from astrolabio.tables.console import corrections
from astrolabio.tables.people import accounts
from astrolabio.tables.variants import shelf
from tests.games.retribution.variants.packs import CASTLE
from tests.tables.desk.helpers import AtDesk
from tests.web.helpers import client_of, text_of

NAMES = ["Ana", "Bea", "Cid", "Dani", "Eva", "Fede", "Gala", "Hugo"]


@pytest.mark.usefixtures("site_db")
def test_an_answer_goes_from_her_inbox_to_her_desk_and_console_and_her_ruling_to_the_thread():
    master = accounts.register("Zoe", None)
    castle = shelf.create(master, CASTLE, shelf.Cover("El castillo", "es"), "")
    desk = AtDesk("retribution", NAMES, master=master, variant=shelf.edition(castle))
    desk.do(corrections.correct, SetNextIncident("presagios"))
    desk.close()
    assert any("cuervo blanco" in text and "«Respuesta:»" in text for _, text in desk.due())
    desk.send_all()
    desk.type(0, "Respuesta: le doy pan & sal")
    desk.play()

    client, address = client_of(master), f"/tables/{desk.pk}/"
    for page in ("desk/", "console/"):
        assert "«le doy pan &amp; sal»" in client.get(address + page).content.decode()
    ruling = {"type": "resolve", "matter": "incident-day-1", "result": "failure", "announcement": "Grazna."}
    assert client.post(f"{address}desk/correct/", ruling).status_code == 200
    assert "Por resolver" not in text_of(client.get(f"{address}console/"))
    assert any("Máster: Grazna." in text and "Las murallas pierden 1" in text for _, text in desk.due())
