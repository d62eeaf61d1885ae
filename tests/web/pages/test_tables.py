import json
import re
from hashlib import sha256

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from astrolabio import Match
from astrolabio.engine.codec import plain
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.console import corrections, ending
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Table
from astrolabio.tables.people import accounts
from astrolabio.widgets import Lesson, Screen
from tests.tables.helpers import DAY, fresh, guess, guests, say, vault_table
from tests.toy.game import Guess, SetDigit, Vaults
from tests.web.helpers import act, client_of, send_move, text_of

FORM = {"nickname": "Ana", "players": 3, "bots": 0, "clock": "usual", "options.rounds": 4}


def test_an_invitation_seats_a_friend_by_nickname_at_a_table_that_strangers_cannot_see(trio):
    table = open_table(trio[0], "vaults", 3, private=True)
    friend = client_of(None)
    assert friend.get(f"/tables/{table.pk}/").status_code == 404
    assert table.pk not in friend.get("/lobby/").text
    friend.get(f"/join/{table.invitation}/")
    assert table.seats.exclude(person=None).count() == 1
    friend.post(f"/tables/{table.pk}/sit/", {"nickname": "Dani"})
    assert table.seats.all()[1].person.name == "Dani"


def test_a_spectator_of_a_public_table_never_gets_its_invitation(trio):
    table = open_table(trio[0], "vaults", 3)
    assert table.pk in client_of(None).get("/lobby/").text
    assert table.invitation not in client_of(trio[1]).get(f"/tables/{table.pk}/").text


@pytest.mark.parametrize(("bots", "seconds"), [(2, None), (1, DAY)])
def test_by_default_there_is_no_clock_against_bots(site_db, bots, seconds):
    client_of(None).post("/games/vaults/new/", FORM | {"bots": bots})
    assert (Table.objects.get().turn_seconds, Table.objects.get().options["rounds"]) == (seconds, 4)


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"players": 40}, "entre 2 y 6 jugadores"),
        ({"bots": 3}, "de 0 a 2 bots"),
        ({"options.rounds": "muchas"}, "rounds"),
        ({"zone": "Marte"}, "«Marte»"),
        ({"starts_at": "ayer"}, "hora de inicio"),
        ({"starts_at": "2001-01-01T10:00"}, "ya ha pasado"),
    ],
)
def test_a_refused_new_table_keeps_what_was_typed(site_db, change, sentence):
    response = client_of(None).post("/games/vaults/new/", FORM | {"title": "Los del jueves"} | change)
    assert (response.status_code, Table.objects.count()) == (422, 0)
    assert sentence in text_of(response)
    assert 'value="Los del jueves"' in response.text


def test_my_games_lists_first_those_that_wait_for_me_the_most_urgent_on_top(trio):
    urgent, relaxed, played = (vault_table(trio, pace=Pace(seconds)) for seconds in (60, DAY, 30))
    guess(played, trio[0], 1)
    page = client_of(trio[0]).get("/mine/").text
    assert page.index(urgent.pk) < page.index(relaxed.pk) < page.index(played.pk)


@pytest.mark.parametrize(
    ("fields", "headers", "status", "sentence"),
    [
        ({"type": "guess", "target": 1, "digit": 9}, {}, 409, "Elige una cifra del 1 al 6."),
        ({"type": "guess", "target": 1, "digit": 1}, {"X-Prompt": "round-0"}, 409, "La partida ha avanzado"),
        ({"type": "guess", "target": 1, "digit": 1}, {"X-Key": ""}, 422, "necesita una clave"),
        ({"type": "guess", "target": 0, "digit": 1}, {"X-Seat": "1"}, 403, "solo puede hacerlo el máster"),
        ({"type": "guess", "target": "Bea"}, {}, 422, "no es una jugada"),
        ({"move": "{"}, {}, 422, "no es una jugada"),
        ({}, {}, 422, "no es una jugada"),
    ],
)
def test_an_illegal_stale_or_malformed_move_gets_a_sentence_and_changes_nothing(
    trio, fields, headers, status, sentence
):
    table = vault_table(trio)
    response = act(client_of(trio[0]), table, "move", fields, **headers)
    assert (response.status_code, fresh(table).step_count) == (status, 0)
    assert sentence in response.text


def test_the_seed_never_reaches_a_browser_before_the_end_and_then_matches_its_hash(trio):
    ana, bea, _ = trio
    table = vault_table([ana, bea])
    client = client_of(ana)
    page = client.get(f"/tables/{table.pk}/?view_as=master&replay=round-1").text
    assert sha256(table.seed.encode()).hexdigest() in page
    assert table.seed not in page
    assert "[6,6]" not in page
    assert [
        client.get(f"/tables/{table.pk}/{file}").status_code for file in ("record.json", "thread.html")
    ] == [403] * 2
    assert send_move(client, table, Guess(1, 6)).status_code == 204
    guess(table, bea, 0)
    assert table.seed in client.get(f"/tables/{table.pk}/").text
    assert client_of(None).get(f"/tables/{table.pk}/record.json").json()["seed"] == table.seed


def test_peoples_text_stays_text_on_every_page(site_db):
    ana, bea = accounts.name_guest("<i>Ana</i>"), accounts.name_guest('"><i>Bea')
    table = vault_table([ana, bea], title="<i>Club")
    say(table, ana, '<i>hola @"><i>Bea')
    guess(table, ana, 1, 6)
    guess(table, bea, 0)
    for address in (
        "/lobby/",
        "/mine/",
        "/notices/",
        f"/people/{ana.pk}/",
        f"/tables/{table.pk}/?find=<i>",
        f"/tables/{table.pk}/thread.html",
    ):
        page = client_of(ana).get(address).text.replace("<i>I</i>", "")
        assert "&lt;i&gt;" in page
        assert "<i>" not in page


def test_what_happened_since_the_last_visit_comes_first_and_once(trio):
    ana, bea, _ = trio
    table = vault_table([ana, bea])
    client = client_of(ana)
    guess(table, ana, 1)
    client.get(f"/tables/{table.pk}/")
    guess(table, bea, 0)
    assert "Desde tu última visita Visto Acaba la ronda 1" in text_of(client.get(f"/tables/{table.pk}/"))
    assert "Desde tu última visita" not in text_of(client.get(f"/tables/{table.pk}/"))


def test_private_channels_have_no_links_and_stay_out_of_the_download(trio):
    ana, _, cruz = trio
    table = vault_table(trio)
    say(table, cruz, "solo nosotros", "side:0")
    page = client_of(ana).get(f"/tables/{table.pk}/?channel=side:0").text
    assert "solo nosotros" in page
    assert "permalink" not in page
    ending.end_game(table.pk, ana)
    assert "solo nosotros" not in client_of(ana).get(f"/tables/{table.pk}/thread.html").text
    assert "solo nosotros" not in client_of(None).get(f"/tables/{table.pk}/?channel=side:0&view_as=0").text


def test_an_intervention_is_announced_at_once_and_shown_in_full_at_the_end(trio):
    (master,) = guests("Mar")
    table = vault_table(trio, master, role=Role.MASTER)
    corrections.correct(table.pk, master, SetDigit(1, 2))
    during = text_of(client_of(trio[0]).get(f"/tables/{table.pk}/"))
    assert "El máster ha corregido algo" in during
    assert "Mar, que lo ve todo" in during
    assert "La cifra de Bea" not in during
    ending.end_game(table.pk, master)
    assert "El máster corrige: La cifra de Bea pasa a 2" in text_of(
        client_of(None).get(f"/tables/{table.pk}/")
    )


def test_a_correction_stored_in_an_older_format_is_shown_through_the_upgrade(trio, monkeypatch):
    (master,) = guests("Mar")
    table = vault_table(trio, master, role=Role.MASTER)
    corrections.correct(table.pk, master, SetDigit(1, 2))
    ending.end_game(table.pk, master)

    def upgrade(game, data_format, kind, data):
        return {**data, "digit": data["digit"] + 1} if kind == "correction" else data

    monkeypatch.setattr(Vaults, "data_format", 2)
    monkeypatch.setattr(Vaults, "upgrade", upgrade)
    assert "La cifra de Bea pasa a 3" in text_of(client_of(None).get(f"/tables/{table.pk}/"))


def test_a_table_that_cannot_be_drawn_can_still_be_ended(trio, monkeypatch):
    table = vault_table(trio)
    monkeypatch.setattr("tests.toy.game.Vaults.view", None)
    host = client_of(trio[0])
    assert f"/tables/{table.pk}/console/" in host.get(f"/tables/{table.pk}/").text
    assert "Terminar la partida" in text_of(host.get(f"/tables/{table.pk}/console/"))
    host.post(f"/tables/{table.pk}/console/end/")
    assert fresh(table).finished


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({}, "Todo coincide"),
        ({"seed": 2}, "se ha alterado"),
        ({"rules": 99}, "otras reglas"),
        ({"moves": 1}, "no es un registro"),
    ],
)
def test_the_site_checks_a_record(site_db, change, sentence):
    record = json.dumps(plain(Match.new("spacefactions", 2, seed=1).record()) | change)
    response = client_of(None).post(
        "/verify/", {"record": SimpleUploadedFile("record.json", record.encode())}
    )
    assert sentence in text_of(response)


def test_the_guide_shows_each_lesson_until_it_is_read_and_only_to_the_seat_that_asked(site_db, monkeypatch):
    lessons = [Lesson("first"), Lesson("second", last=True)]
    monkeypatch.setattr(Screen, "lessons", lambda screen, page: lessons)
    monkeypatch.setattr(Lesson, "title", lambda lesson, voice: "")
    monkeypatch.setattr(Lesson, "text", lambda lesson, voice: "")
    client = client_of(None)

    def showing(table):
        return re.findall(r'data-lesson="(\w+)"', client.get(table).text)

    assert showing(client.post("/games/vaults/play/").url) == []
    guided = client.post("/games/vaults/play/", {"guided": ""}).url
    assert showing(guided) == ["first"]
    assert showing(f"{guided}?replay=round-1") == []
    client.post(f"{guided}note/", {"key": "guide:first", "text": "read"})
    assert showing(guided) == ["second"]
    client.post(f"{guided}note/", {"key": "guide"})
    assert showing(guided) == []
