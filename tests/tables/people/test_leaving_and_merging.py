"""A guest logs in, and an account is downloaded or deleted."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from astrolabio.tables.console import ending, phases
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Person, Table
from astrolabio.tables.people import accounts, adoption, erasure
from astrolabio.tables.people.own_data import personal_data
from astrolabio.tables.play import attendance
from tests.tables.helpers import fresh, guess, guests, say, vault_table, visit
from tests.toy.game import Vaults
from tests.web.helpers import client_of, text_of

PASSWORD = "un secreto largo"
LOGIN = {"name": "Zoraida", "password": PASSWORD}


@pytest.fixture
def account(site_db):
    return accounts.register("Zoraida", PASSWORD)


def test_a_guest_keeps_her_seat_if_her_account_is_only_a_reserve_there(trio, account):
    table = vault_table(trio)
    gathering.set_reserve(table.pk, account, True)
    client_of(trio[1]).post("/account/login/", LOGIN)
    assert (visit(table, account).seat.number, table.reserves.count()) == (1, 0)
    assert account.notices.get().about == "turn"


def test_a_guest_is_warned_before_logging_in_costs_her_a_seat_and_a_bot_then_takes_it(trio, account):
    table = vault_table([*trio, account], title="Club")
    browser = client_of(trio[1])
    assert "sin cuenta en Club" in text_of(browser.post("/account/login/", LOGIN))
    assert visit(table, trio[1]).seat.number == 1
    browser.post("/account/login/", LOGIN | {"give_up_places": "on"})
    assert (visit(table, account).seat.number, table.seats.get(number=1).bot) == (3, "heuristic")


@pytest.mark.parametrize("logged_in_under_release_1", [False, True])
def test_no_row_and_no_page_holds_a_deleted_accounts_names(trio, account, logged_in_under_release_1):
    ana, bea, _ = trio
    (guest,) = guests("Xiomara")
    running, finished = vault_table([ana, guest, bea]), vault_table([guest, ana], title="La de Zoraida")
    attendance.declare_absence(running.pk, guest, 2, bot_covers=False)
    say(running, guest, "me voy")
    ending.end_game(finished.pk, guest)
    adoption.adopt_games(account, guest)
    if logged_in_under_release_1:
        Person.objects.update(merged_into=None)
    mastered = vault_table([ana, bea], account, role=Role.MASTER)
    waiting, closed = open_table(account, "vaults", 3), open_table(account, "vaults", 3, title="Con Zoraida")
    for table in (waiting, closed):
        gathering.sit(table.pk, ana)
    gathering.cancel(closed.pk, account)
    open_table(account, "vaults", 2, role=Role.PRACTICE).seats.update(label="Zoraida 1")
    open_table(account, "vaults", 2, bots=1)
    accounts.set_admin(ana, True)

    client_of(account).post("/account/delete/", {"password": PASSWORD})

    assert set(Table.objects.all()) == {running, finished, mastered, waiting}
    assert fresh(waiting).host == ana
    addresses = [f"/tables/{table.pk}/" for table in Table.objects.all()]
    addresses += ["/admin/people/", "/mine/", "/lobby/", "/notices/", f"/tables/{finished.pk}/thread.html"]
    answers = [client_of(ana).get(address) for address in addresses]
    assert {answer.status_code for answer in answers} == {200}
    pages = " ".join(map(text_of, answers))
    rows = repr([list(model.objects.values()) for model in apps.get_app_config("tables").get_models()])
    assert [name for name in ("zoraida", "xiomara") if name in (pages + rows).lower()] == []
    assert ("Alguien que se fue avisa de que faltará" in pages, "Readmitir" in pages) == (True, False)
    assert "Asiento libre" not in text_of(client_of(ana).get(f"/tables/{finished.pk}/"))
    assert {client_of(ana).get(f"/people/{one.pk}/").status_code for one in (account, guest)} == {404}


def test_deleting_an_account_leaves_other_guests_alone(trio, account):
    table = vault_table([*trio, account])
    attendance.declare_absence(table.pk, trio[1], 2, bot_covers=False)
    erasure.delete_account(account)
    assert set(Person.objects.all()) == set(trio)


def test_a_wrong_password_deletes_nothing_and_leads_back_to_the_form(account):
    page = client_of(account).post("/account/delete/", {"password": "otra"}, follow=True)
    assert ("no se ha borrado" in page.text, 'action="/account/delete/"' in page.text) == (True, True)


def test_the_download_has_titles_gathering_tables_and_ones_own_moves_alone(trio):
    ana, bea, _ = trio
    dani, master = guests("Dani", "Mar")
    table = vault_table(trio, master, role=Role.MASTER, title="Club")
    open_table(bea, "vaults", 3, title="Mañana")
    gathering.set_reserve(table.pk, dani, True)
    guess(table, bea, 0, 2)
    attendance.replace(table.pk, master, 1, dani.pk)
    guess(table, dani, 0, 3)
    guess(table, master, 1, 4, seat=0)
    played = [personal_data(person)["games"][0]["moves"] for person in (ana, bea, dani, master)]
    assert [[one["move"]["digit"] for one in moves] for moves in played] == [[], [2], [3], [4]]
    assert {one["title"]: one["status"] for one in personal_data(bea)["tables"]} == {
        "Club": "playing",
        "Mañana": "gathering",
    }


def test_a_table_whose_rules_are_broken_does_not_stop_a_deletion(trio, account, monkeypatch):
    table = vault_table([*trio, account])
    monkeypatch.setattr(Vaults, "replace_player", None)
    erasure.delete_account(account)
    assert (Person.objects.count(), table.seats.get(number=3).abandoned) == (3, True)


def test_what_release_1_left_of_a_deleted_account_and_a_rewound_resignation_is_cleared(trio, account):
    ana, bea, master = trio
    shared = vault_table([ana, bea, account], master, role=Role.MASTER)
    open_table(account, "vaults", 2, role=Role.PRACTICE)
    for person in (ana, bea):
        attendance.resign(shared.pk, person)
        if person == ana:
            phases.rewind(shared.pk, master, "round-1", keep_dice=True)
    ana.stints.update(resigned=True)
    Person.objects.filter(pk=account.pk).update(name=f"#{account.pk}", login=None, is_active=False)

    migration = import_module("astrolabio.tables.migrations.0006_what_release_1_did_not_keep")
    migration.bring_up_to_date(apps, SimpleNamespace(connection=connection))

    assert (list(Table.objects.all()), set(Person.objects.all())) == ([shared], set(trio))
    assert [person.stints.get().resigned for person in (ana, bea)] == [False, True]
