import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from astrolabio.tables.console import phases
from astrolabio.tables.desk import players
from astrolabio.tables.lobby import gathering
from astrolabio.tables.models import Table
from astrolabio.web.pages.desk.actions import ACTIONS
from tests.tables.desk.helpers import AtDesk, inbox_page
from tests.tables.helpers import guests
from tests.web.helpers import act, client_of, text_of
from tests.web.test_every_route import rows

LIST = "¡Abro inscripciones!\n[b]1.[/b] @Ana\n2) Bruno (alias Bru)\n3.- [s]Gael[/s] Íñigo\n\nReservas:\n- Eva"


def desk_page(desk, query="", language="es"):
    response = client_of(desk.master, language).get(f"/tables/{desk.pk}/desk/{query}")
    assert response.status_code == 200
    return response


def open_with(client, **fields):
    names = {
        "name": ["Ana", "Bruno", "Eva"],
        "other_names": ["", "Bru, B", ""],
        "part": ["player", "player", "reserve"],
    }
    return client.post("/games/vaults/desk/", {"open": "on", "nickname": "Zoe", **names, **fields})


def test_a_pasted_list_is_shown_for_checking_and_then_opens_a_table(site_db):
    client = client_of(None)
    assert "/desk/" in client.get("/").text
    assert "/games/vaults/desk/" in client.get("/desk/").text
    assert "3 jugadores y 1 reserva" in text_of(client.post("/games/vaults/desk/", {"list": LIST}))
    opened = open_with(client, bots=1, markup="markdown", longest=500)
    table = Table.objects.get()
    assert (opened.url, table.playing, table.private) == (f"/tables/{table.pk}/desk/", True, True)
    assert [(one.name, one.other_names) for one in table.forum_players.all()] == [
        ("Ana", []),
        ("Bruno", ["Bru", "B"]),
        ("Eva", []),
    ]
    assert "Reservas: Eva" in text_of(client.get(opened.url))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"bots": 9}, "6"),
        ({"longest": 5}, "largo máximo"),
        ({"other_names": ["bruno", "", ""]}, "ya hay alguien"),
    ],
)
def test_a_refused_list_opens_nothing_and_comes_back_as_it_was(site_db, fields, cause):
    response = open_with(client_of(None), **fields)
    assert response.status_code == 422
    assert cause in text_of(response)
    assert 'value="Eva"' in response.text
    assert not Table.objects.exists()


def test_a_table_with_seats_for_people_on_the_site_starts_when_they_have_come(site_db):
    desk = AtDesk(free_seats=1)
    assert desk.table.invitation in desk_page(desk).text
    gathering.sit(desk.pk, *guests("Sol"))
    assert "Sin órdenes (5): Ana, Bruno, Íñigo, Eva y Sol" in text_of(desk_page(desk))
    assert [names for names, _ in desk.due()] == [[], ["Ana"], ["Bruno"], ["Íñigo"], ["Eva"]]


@pytest.mark.parametrize("language", ["es", "en"])
def test_the_page_shows_every_kind_of_question_and_never_the_pasted_html(site_db, language):
    desk = AtDesk()
    desk.inbox(("Eva", "Pruebo el 1 con Ana"))
    desk.close()
    desk.paste("De: Bruno\n<script>alert(1)</script>\nDe: Bruno\n<script>alert(1)</script>")
    desk.thread(("Ana", "Pruebo el 1 con Brunp <img src=x onerror=y>", True), ("Curioso", "Hola"), first=30)
    desk.type(2, "Pruebo el 1 con Brunp")
    html = desk_page(desk, "?earlier", language).text
    assert all(
        f'id="{part}"' in html for part in ("repeats", "late", "strangers", "unconfirmed", "doubts", "edited")
    )
    assert "<script>alert" not in html
    assert "onerror" not in html


def test_a_message_from_a_replaced_player_shows_who_wrote_it(site_db):
    desk = AtDesk()
    desk.inbox(("Ana", "Retiro"))
    desk.do(players.replace, 0, "Sol")
    assert "Sol firma «Ana»" in text_of(desk_page(desk))


def test_a_saved_page_is_read_whatever_its_encoding_and_one_that_is_not_says_which(site_db):
    desk = AtDesk()
    saved = SimpleUploadedFile("mp.html", inbox_page([("Íñigo", "Pruebo el 1 con Ana")]).encode("cp1252"))
    assert (
        act(client_of(desk.master), desk, "desk/paste", {"file": saved, "thread": ""}).text
        == "1 nuevo, 0 ya leídos"
    )
    assert [(post.seat, post.in_thread) for post in desk.tray.waiting] == [(2, False)]
    other = act(
        client_of(desk.master), desk, "desk/paste", {"file": SimpleUploadedFile("gato.html", b"<p>Miau")}
    )
    assert other.status_code == 409
    assert "gato.html" in other.text


def test_the_real_dice_are_shown_only_once_the_table_has_been_told_of_the_preview(site_db):
    desk = AtDesk()
    assert 'id="previewed"' not in desk_page(desk, "?preview=round-1").text
    desk.do(phases.preview)
    assert 'id="previewed"' in desk_page(desk, "?preview=round-1").text


def test_each_action_works_for_the_master_and_for_nobody_else(site_db):
    desk = AtDesk()
    desk.paste("De: Ana\nPruebo el 1 con Eva", in_thread=True)
    desk.type(1, "Pruebo el 1 con Eva")
    post, player, (host,) = desk.tray.thread[0], desk.roster.players[0], guests("Sol")
    Table.objects.update(host=host)
    fields = {"post": post.pk, "posts": post.pk, "paste": post.paste_id, "player": player.pk, "seat": 2}
    fields |= {"text": "Retiro", "name": "Otra", "line": "x", "markup": "plain", "digest": desk.tray.digest}
    fields |= {"prompt": "round-1", "phase": "round-1", "keys": desk.dispatches()[0].key, "type": "add_round"}
    for person in (desk.master, player.person, host, None):
        client, able = client_of(person), set()
        for name in ACTIONS:
            with transaction.atomic():
                before = rows()
                assert act(client, desk, f"desk/{name}", fields).status_code < 500, name
                able |= {name} if rows() != before else set()
                assert act(client, desk, f"desk/{name}").status_code < 500, name
                transaction.set_rollback(True)
        assert able == (set(ACTIONS) if person == desk.master else set())
        assert (client.get(f"/tables/{desk.pk}/desk/").status_code == 200) == (person == desk.master)


def test_a_missing_page_and_a_message_that_changed_between_two_pastes_are_pointed_out(site_db):
    desk = AtDesk()
    for first in (10, 14):
        desk.thread(("Ana", "Hola"), ("Eva", "Adiós"), first=first)
    desk.inbox(("Bruno", "Pruebo el 1 con Ana"), first=30)
    desk.play()
    desk.inbox(("Bruno", "Pruebo el 2 con Ana"), first=30)
    shown = text_of(desk_page(desk))
    assert "se salta #12–13" in shown
    assert "ahora dice: Pruebo el 2 con Ana" in shown
