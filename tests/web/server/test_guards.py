import logging
import re

import pytest
from django.db import OperationalError

from astrolabio.tables import limits
from astrolabio.tables.lobby import listings
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Person, Table
from astrolabio.tables.people import accounts, own_data
from astrolabio.web.server.log_filter import WithoutTokens
from tests.tables.helpers import fresh, guess, refused, run_bots, say, state, vault_table
from tests.web.helpers import act, client_of, text_of

PASSWORD = "un secreto largo"
SIGN_UP = {"name": "Dani", "password": PASSWORD}


def test_pages_allow_no_inline_script_and_nothing_from_elsewhere(site_db):
    response = client_of(None).get("/")
    assert response["Content-Security-Policy"].startswith("default-src 'self';")
    assert "script-src" not in response["Content-Security-Policy"]
    assert not re.search(r"<script(?![^>]* src=\"/)| on\w+=", response.text)


def test_a_closed_site_takes_nobody_new(trio, settings):
    settings.REGISTRATION = "closed"
    table, visitor = open_table(trio[0], "vaults", 3), client_of(None)
    visitor.get(f"/join/{table.invitation}/")
    for address in ("/account/signup/", "/games/vaults/play/", f"/tables/{table.pk}/sit/"):
        assert "no admite gente nueva" in text_of(
            visitor.post(address, SIGN_UP | {"nickname": "Dani"}, follow=True)
        )
    assert Person.objects.count() == 3


def test_by_invitation_a_tables_link_or_an_admins_lets_people_in(trio, settings):
    settings.REGISTRATION = "invitation"
    table, friend, member = open_table(trio[0], "vaults", 3), client_of(None), client_of(None)
    assert "por invitación" in text_of(friend.post("/account/signup/", SIGN_UP))
    friend.get(f"/join/{table.invitation}/")
    friend.post(f"/tables/{table.pk}/sit/", {"nickname": "Eva"})
    accounts.set_admin(trio[0], True)
    link = re.search(r'value="(\S+/welcome/\S+)"', client_of(trio[0]).get("/admin/people/").text)[1]
    assert member.get(link.replace("/welcome/", "/welcome/x")).status_code == 409
    member.get(link)
    member.post("/account/signup/", SIGN_UP)
    assert Person.objects.count() == 5


@pytest.mark.parametrize(
    ("limit", "address"),
    [
        ("guests_per_hour", "/games/vaults/play/"),
        ("logins_per_hour", "/account/login/"),
        ("checks_per_hour", "/verify/"),
        ("writes_per_minute", "/language/"),
        ("requests_per_minute", "/language/"),
    ],
)
def test_a_rate_is_refused_quickly_and_says_how_long_to_wait(site_db, settings, limit, address):
    settings.LIMITS = f"{limit}=2"
    answers = [client_of(None).post(address) for _ in range(3)]
    assert [answer.status_code == 429 for answer in answers] == [False, False, True]
    assert re.search(r"Espera \d+ segundos", text_of(answers[-1]))


def test_an_allowance_refills_evenly(site_db, settings, monkeypatch):
    settings.LIMITS, clock = "posts_per_minute=2", [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: clock[0])
    for clock[0] in (0, 0, 30):
        limits.spend("posts_per_minute", "Ana")
    with refused("too_fast"):
        limits.spend("posts_per_minute", "Ana")


def test_the_admin_sets_how_long_a_post_is_and_how_many_tables_one_hosts(trio, settings):
    settings.LIMITS = "post_length=5, tables_per_host=1"
    table = vault_table(trio)
    assert "caben 5" in act(client_of(trio[0]), table, "post", {"text": "123456"}).text
    with refused("too_many_tables"):
        vault_table(trio)


def test_a_banned_person_is_logged_out_and_their_table_plays_on(trio):
    ana, bea, cruz = trio
    table, banned = vault_table([bea, cruz], private=True), client_of(bea)
    accounts.set_admin(ana, True)
    client_of(ana).post("/admin/people/", {"person": bea.pk})
    run_bots(table)
    assert (banned.get(f"/tables/{table.pk}/").status_code, fresh(table).host) == (404, cruz)
    assert state(table).guesses[0] is not None


def test_a_person_downloads_their_data_and_deletes_their_account_without_breaking_old_games(trio):
    ana, bea = accounts.register("Anastasia", PASSWORD, trio[0]), trio[1]
    old, running, waiting = vault_table([ana, bea]), vault_table([ana, bea]), open_table(ana, "vaults", 3)
    say(old, ana, "lo dije yo")
    say(running, ana, "aún secreto", "side:0")
    guess(old, ana, 1, 6)
    guess(old, bea, 0)
    client = client_of(ana)
    data = client.get("/account/data.json").json()
    assert ([m["text"] for m in data["messages"]], [g["result"] for g in data["games"]]) == (
        ["lo dije yo"],
        ["won", "playing"],
    )
    assert client.post("/account/delete/", {"password": "otra"}).url == "/account/?data"
    client.post("/account/delete/", {"password": PASSWORD})
    pages = [text_of(client_of(bea).get(f"/tables/{table.pk}/")) for table in (old, running)]
    assert ("lo dije yo" in pages[0], "Te toca" in pages[1], "Anastasia" in "".join(pages)) == (
        True,
        True,
        False,
    )
    assert not Table.objects.filter(pk=waiting.pk).exists()
    assert own_data.personal_data(accounts.register("Anastasia", PASSWORD))["games"] == []


def test_the_log_holds_no_link_that_is_a_key():
    record = logging.makeLogRecord(
        {"msg": "%s: %s", "args": ("Internal Server Error", "/account/reset/1-abc/")}
    )
    WithoutTokens().filter(record)
    assert record.getMessage() == "Internal Server Error: /account/reset/…/"


def test_with_no_database_a_browser_still_gets_a_page_that_says_so(site_db, monkeypatch):
    def fail(*_):
        raise OperationalError("disk I/O error")

    monkeypatch.setattr(listings, "pulse", fail)
    client = client_of(None, "en")
    client.raise_request_exception = False
    answer = client.get("/lobby/")
    assert (answer.status_code, answer["Content-Type"]) == (503, "text/html; charset=utf-8")
    assert "cannot use its database" in answer.text
