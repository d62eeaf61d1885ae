"""Keeping people out of a table, and off the site."""

import pytest

from astrolabio.tables.lobby import access, gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Person, Table
from astrolabio.tables.people import accounts, adoption, departures, tokens
from tests.tables.helpers import bell, fresh, refused, say
from tests.web.helpers import client_of, text_of

PASSWORD = "un secreto largo"


def invited(person, table):
    client = client_of(person)
    client.get(f"/join/{table.invitation}/")
    return client


@pytest.mark.parametrize(("form", "private"), [({}, True), ({"listed": "on"}, False)])
def test_a_table_opened_by_form_is_private_unless_it_is_listed(site_db, form, private):
    client_of(None).post("/games/vaults/new/", {"nickname": "Ana", "players": 2, "options.rounds": 4} | form)
    assert Table.objects.get().private is private


@pytest.mark.parametrize("private", [True, False])
def test_whoever_is_cleared_from_a_seat_is_barred_until_the_host_relents(trio, private):
    ana, bea, _ = trio
    table = open_table(ana, "vaults", 3, private=private)
    client = invited(bea, table)
    gathering.sit(table.pk, bea)
    gathering.clear_seat(table.pk, ana, 1)
    for attempt in (lambda: gathering.sit(table.pk, bea), lambda: gathering.set_reserve(table.pk, bea, True)):
        with refused("barred"):
            attempt()
    with refused("cannot_write_here"):
        say(table, bea, "¡eh!")
    assert (client.get(f"/tables/{table.pk}/").status_code, bell(bea)) == (
        404 if private else 200,
        {"unseated"},
    )
    access.lift_bar(table.pk, ana, bea.pk)
    client.post(f"/tables/{table.pk}/sit/")
    assert (table.seats.get(number=1).person, bell(bea)) == (bea, set())


def test_a_second_tap_does_not_clear_the_reserve_who_has_just_moved_up(trio):
    ana, bea, cruz = trio
    table = open_table(ana, "vaults", 2, starts_when_full=False)
    gathering.sit(table.pk, bea)
    gathering.set_reserve(table.pk, cruz, True)
    for _ in range(2):
        client_of(ana).post(f"/tables/{table.pk}/clear/", {"seat": 1, "holder": bea.pk})
    assert table.seats.get(number=1).person == cruz


def test_a_removed_reserve_is_told_and_stays_barred_after_logging_in(trio):
    ana, bea, cruz = trio
    table = open_table(ana, "vaults", 2, bots=1, starts_when_full=False)
    gathering.set_reserve(table.pk, bea, True)
    access.remove_reserve(table.pk, ana, bea.pk)
    assert (table.reserves.count(), bell(bea)) == (0, {"off_reserve"})
    adoption.adopt_games(cruz, bea)
    with refused("barred"):
        gathering.set_reserve(table.pk, cruz, True)


def test_a_renewed_link_shuts_out_whoever_has_only_the_old_one(trio, settings):
    settings.REGISTRATION = "invitation"
    ana, bea, _ = trio
    table = open_table(ana, "vaults", 3, private=True)
    friend, watcher = invited(bea, table), invited(None, table)
    gathering.sit(table.pk, bea)
    access.renew_invitation(table.pk, ana)
    assert [one.get(f"/tables/{table.pk}/").status_code for one in (friend, watcher)] == [200, 404]
    assert watcher.get(f"/join/{table.invitation}/").status_code == 404
    assert "por invitación" in text_of(
        watcher.post("/account/signup/", {"name": "Eva", "password": PASSWORD})
    )
    assert invited(None, fresh(table)).get(f"/tables/{table.pk}/").status_code == 200


def test_a_banned_persons_browser_watches_nothing_private_and_makes_nobody_new(trio):
    table = open_table(trio[0], "vaults", 3, private=True)
    eva = accounts.register("Eva", PASSWORD)
    browser = invited(eva, table)
    departures.set_banned(eva, True)
    assert browser.get(f"/join/{table.invitation}/", follow=True).status_code == 404
    for address in ("/account/signup/", "/games/vaults/play/"):
        assert "te ha expulsado" in text_of(browser.post(address, {"name": "Otra", "password": PASSWORD}))
    assert Person.objects.count() == 4
    for password, sentence in ((PASSWORD, "te ha expulsado"), ("otra cosa", "no son correctos")):
        assert sentence in text_of(
            client_of(None).post("/account/login/", {"name": "Eva", "password": password})
        )


@pytest.mark.parametrize("by_link", [True, False])
def test_a_new_password_revokes_the_accounts_tokens(site_db, by_link):
    eva = accounts.register("Eva", PASSWORD)
    token = tokens.issue(eva, "")
    if by_link:
        accounts.reset_password(accounts.reset_code(eva), "otro secreto largo")
    else:
        accounts.change_password(eva, PASSWORD, "otro secreto largo")
    assert tokens.holder_of(token) is None
