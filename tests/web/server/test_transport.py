"""Compression, static files, and what a move is answered with."""

import gzip
import re

import pytest
from django.http import HttpResponse
from django.test import RequestFactory

from astrolabio.engine import Onlooker
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.store.storage import history
from astrolabio.web import WEB_FOLDER
from astrolabio.web.server.bundles import joined_modules
from astrolabio.web.server.compression import APART, compress
from astrolabio.widgets import Motion
from tests.tables.helpers import fresh, guess, say, vault_table, visit
from tests.web.helpers import client_of, send_move

GZIP = {"Accept-Encoding": "gzip"}
SECRET = "Eres el Xeno que esconde el Bláster en la sala de Motores"


def compressed(text, path="/", **headers):
    return compress(lambda _: HttpResponse(text))(RequestFactory().get(path, headers=GZIP | headers))


def test_a_page_is_compressed_and_its_csrf_token_is_masked_anew_each_time(trio):
    client = client_of(trio[0])
    pages = [gzip.decompress(client.get("/", headers=GZIP).content).decode() for _ in range(2)]
    tokens = {re.search(r'csrfmiddlewaretoken" value="(\w+)', page)[1] for page in pages}
    assert len(tokens) == 2
    assert all(client.cookies["csrftoken"].value not in page for page in pages)


def test_a_post_that_guesses_a_secret_makes_the_page_no_shorter(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda most: 0)

    def gain_from_guessing(border):
        sizes = [
            len(compressed(f"{'.' * 1000}{SECRET}{border}{post}{border}").content)
            for post in (SECRET[::-1], SECRET)
        ]
        return sizes[0] - sizes[1]

    assert abs(gain_from_guessing(APART)) <= 1
    assert gain_from_guessing("") > 20


def test_posts_are_compressed_apart_from_the_board(trio):
    table = vault_table(trio)
    say(table, trio[1], "una conjetura")
    before, posts, after = client_of(trio[0]).get(f"/tables/{table.pk}/").text.split(APART)
    assert ("una conjetura" in posts, "una conjetura" in before + after) == (True, False)


@pytest.mark.parametrize(
    ("path", "site", "encoding"),
    [("/?find=x", "cross-site", None), ("/", "cross-site", "gzip"), ("/?find=x", "same-origin", "gzip")],
)
def test_words_that_another_site_chose_are_not_compressed(path, site, encoding):
    assert compressed("." * 2000, path, **{"Sec-Fetch-Site": site}).get("Content-Encoding") == encoding


def test_every_file_that_a_page_loads_is_cached_for_good_under_its_hash(site_db):
    client = client_of(None)
    files = re.findall(r'"(/static/[^"]+)"', client.get("/games/imperium/rules/").text)
    assert len([file for file in files if file.endswith(".css")]) == 2
    for file in files:
        answer = client.get(file, headers=GZIP)
        assert "immutable" in answer["Cache-Control"], file
        assert answer.get("Content-Encoding") == "gzip" or not file.endswith((".css", ".js"))
        answer.close()


def test_joined_modules_keep_their_own_names_and_run_after_what_they_import(tmp_path):
    (tmp_path / "main.js").write_text('import { one } from "./a.js";\nimport "./b.js";\nlet timer;\n')
    (tmp_path / "b.js").write_text('import { one } from "./a.js";\n')
    (tmp_path / "a.js").write_text("let timer;\nexport const one = 1;\n")
    joined = joined_modules(tmp_path / "main.js").decode()
    assert re.findall(r'^modules\["(\w+)', joined, re.MULTILINE) == ["a", "b", "main"]
    assert not re.search(r"\b(import|export)\b", joined)


def test_the_sites_own_modules_use_only_the_forms_that_can_be_joined():
    joined = joined_modules(WEB_FOLDER / "static" / "site" / "js" / "main.js").decode()
    assert not re.findall(r"^(?:import|export)\b.*", joined, re.MULTILINE)


def test_a_move_is_answered_with_the_new_page_less_what_the_browser_has(trio):
    table, client = vault_table(trio), client_of(trio[0])
    say(table, trio[1], "ya leído")
    held = " ".join(re.findall(r'data-steady="(\w+)"', client.get(f"/tables/{table.pk}/").text))
    answer = send_move(client, table, visit(table, trio[0]).choices[0], **{"X-Then": "?", "X-Steady": held})
    assert f'data-pulse="{visit(table, trio[0]).pulse()}"' in answer.text
    assert "ya leído" not in answer.text


def test_what_a_browser_holds_is_left_out_only_for_the_same_reader_and_the_same_posts(trio):
    table = vault_table(trio)
    address = f"/tables/{table.pk}/"
    say(table, trio[1], "ya leído")
    held = {"X-Steady": " ".join(re.findall(r'data-steady="(\w+)"', client_of(trio[0]).get(address).text))}
    assert "ya leído" not in client_of(trio[0]).get(address, headers=held).text
    assert "ya leído" in client_of(trio[2]).get(address, headers=held).text
    say(table, trio[1], "otro más")
    assert "otro más" in client_of(trio[0]).get(address, headers=held).text


def test_a_move_redraws_neither_the_talk_nor_the_facts_of_the_table_but_an_absence_does(trio):
    table, client = vault_table(trio), client_of(trio[0])
    address = f"/tables/{table.pk}/"
    held = {"X-Steady": " ".join(re.findall(r'data-steady="(\w+)"', client.get(address).text))}
    guess(table, trio[0], 1)
    whole, update = client.get(address).text, client.get(address, headers=held).text
    for part in ('id="talk"', "plain-list roster", 'id="fair-dice"'):
        assert (part in whole, part in update) == (True, False)
    client_of(trio[1]).post(f"{address}away/", {"days": 3})
    assert "plain-list roster" in client.get(address, headers=held).text


def test_an_update_carries_the_new_post_but_not_the_earlier_ones_nor_the_roster(trio):
    table, client = vault_table(trio), client_of(trio[0])
    address = f"/tables/{table.pk}/"
    say(table, trio[1], "el primero")
    held = {"X-Steady": " ".join(re.findall(r'data-steady="(\w+)"', client.get(address).text))}
    say(table, trio[1], "el segundo")
    update = client.get(address, headers=held).text
    assert "el segundo" in update
    assert "el primero" not in update
    assert "plain-list roster" not in update


def test_a_post_redraws_no_board_but_a_move_does(trio):
    table, client = vault_table(trio), client_of(trio[0])
    address = f"/tables/{table.pk}/"
    shown = {"X-Shown-Board": re.search(r'id="board"[^>]*data-steady="(\w+)"', client.get(address).text)[1]}
    say(table, trio[1], "hola")
    assert "data-move" not in client.get(address, headers=shown).text
    guess(table, trio[0], 1)
    assert "data-move" in client.get(address, headers=shown).text


def test_a_hidden_tab_gets_no_pick_drawn_ahead_and_gets_them_when_it_is_shown(trio):
    table = open_table(trio[0], "imperium", 2, bots=1)
    client, address = client_of(trio[0]), f"/tables/{table.pk}/"
    hidden = client.get(address, headers={"X-Script": "hidden"}).text
    digest = re.search(r'id="board"[^>]*data-steady="(\w+)"', hidden)[1]
    shown = client.get(address, headers={"X-Script": "back", "X-Shown-Board": digest}).text
    assert ('"reading":[]' in hidden, '"reading":[[' in shown) == (True, True)


def test_a_spectator_sees_move_only_what_is_public_and_new(trio, monkeypatch):
    monkeypatch.setattr("astrolabio.widgets.Screen.motions", lambda *_: [Motion("glow", "#board")])
    table, client = vault_table(trio), client_of(None)

    def look(pulse=""):
        text = client.get(f"/tables/{table.pk}/", headers={"X-Shown-Pulse": pulse}).text
        return re.search(r'data-board="(\w+)"', text)[1], text.count('"caption"')

    def public_events():
        return len(history(fresh(table), Onlooker.SPECTATOR))

    for person in trio:
        guess(table, person, int(person == trio[0]))
    (pulse, played), before = look(), public_events()
    assert played == 0
    for person in trio:
        guess(table, person, int(person == trio[0]))
    assert look(pulse)[1] == public_events() - before > 0


def test_a_stored_move_is_not_failed_by_a_page_that_cannot_be_drawn(trio, monkeypatch):
    table = vault_table(trio)
    monkeypatch.setattr("astrolabio.widgets.Screen.board", lambda screen, page: 1 / 0)
    answer = send_move(client_of(trio[0]), table, visit(table, trio[0]).choices[0], **{"X-Then": "?"})
    assert answer.status_code == 204


def test_the_next_table_is_the_one_whose_deadline_is_nearest(trio):
    later, sooner, here = (vault_table(trio) for _ in range(3))
    for table, days in ((later, 2), (sooner, 1)):
        type(table).objects.filter(pk=table.pk).update(deadline=f"2100-01-0{days}T00:00Z")
    client = client_of(trio[0])
    assert "next-table" not in client.get(f"/tables/{here.pk}/").text
    guess(here, trio[0], 1)
    assert f'id="next-table" href="/tables/{sooner.pk}/"' in client.get(f"/tables/{here.pk}/").text
