from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from astrolabio.forum import text
from astrolabio.forum.text import fold
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import Person
from astrolabio.tables.people import accounts, adoption, naming, tokens
from astrolabio.tables.play import attendance
from astrolabio.tables.play.names import seat_names
from astrolabio.tables.refusals import table_voice
from tests.tables.helpers import guests, refused, say, vault_table, visit
from tests.web.helpers import client_of

pytestmark = pytest.mark.usefixtures("site_db")
PASSWORD = "un secreto largo"


def names(table):
    return seat_names(visit(table).seats, table_voice("es"))


@pytest.mark.parametrize(
    "name", ["M\u0430rta", "Marta\u3164", "Marta \u200b", "Marta\u2800", "\U0001d40carta"]
)
def test_nobody_sits_beside_or_signs_up_as_somebody_whose_name_looks_like_theirs(name):
    marta, other = guests("Marta", name)
    with refused("name_at_table"):
        gathering.sit(open_table(marta, "vaults", 3).pk, other)
    other.delete()
    accounts.register("Marta", None, marta)
    with refused("name_taken"):
        accounts.register(name, None)


@pytest.mark.parametrize(
    ("name", "code"), [("\u3164", "bad_name"), ("Unvote", "name_is_markup"), ("[quote]", "name_is_markup")]
)
def test_a_name_that_cannot_be_seen_or_voted_for_is_refused(name, code):
    with refused(code):
        guests(name)


def test_pena_and_its_accented_twin_are_two_people():
    people = [accounts.register(name, f"{PASSWORD} {name}") for name in ("Peña", "Pena")]
    assert [accounts.check_password(p.name.upper(), f"{PASSWORD} {p.name}") for p in people] == people
    with refused("wrong_password"):
        accounts.check_password("Pena", f"{PASSWORD} Peña")
    assert names(vault_table(people)) == ["Peña", "Pena"]


def test_a_command_never_acts_on_an_account_whose_name_is_only_like_the_one_given():
    accounts.register("Peña", None)
    assert naming.account_named("Pena") is None


def test_every_login_of_release_1_still_finds_its_account():
    stored = [
        "Peña",
        "Marta",
        "Marta\u3164",
        "Marta \u200b",
        "\U0001d40carta",
        "Marta\uffff",
        "Lu\u200bz",
        "Groß",
    ]
    people = [Person.objects.create(name=name, login=fold(name)) for name in stored]
    migration = import_module("astrolabio.tables.migrations.0008_exact_names")
    migration.keep_accents(apps, SimpleNamespace(connection=connection))
    assert [naming.account_meant(name) for name in stored] == people
    assert [naming.account_meant(name).name for name in (" PENA ", "luz", "GROSS")] == ["Peña", *stored[-2:]]


def test_a_bot_keeps_its_name_when_a_player_signs_up_or_logs_in_with_it():
    ana, bea = guests("Ana", "Bea")
    table = vault_table([ana, bea], bots=2)
    accounts.register("Altair", None, ana)
    adoption.adopt_games(accounts.register("deneb", None), bea)
    assert names(table) == ["Altair 2", "deneb 2", "Altair", "Deneb"]


def test_a_replacement_yields_and_a_numbered_seat_keeps_its_number():
    ana, bea, altair, deneb = guests("Ana", "Bea", "Altair", "Deneb")
    table = vault_table([altair, ana], bots=2)
    gathering.set_reserve(table.pk, deneb, True)
    attendance.ask_to_be_replaced(table.pk, ana, True)
    attendance.replace(table.pk, altair, 1, deneb.pk)
    accounts.name_guest("Zoe", altair)
    assert names(table) == ["Zoe", "Deneb 2", "Altair 2", "Deneb"]
    gathering.set_reserve(table.pk, bea, True)
    with refused("name_at_table"):
        gathering.set_reserve(table.pk, *guests("bea"), True)


def test_no_text_is_worked_on_before_its_size_is_checked(trio, monkeypatch):
    table, client, huge = vault_table(trio), client_of(None), "a" + "\u0301\u0316" * 50_000
    lengths, without_piles = [], text._without_piles
    monkeypatch.setattr(
        text, "_without_piles", lambda typed: lengths.append(len(typed)) or without_piles(typed)
    )
    for route in ("login", "signup", "forgot"):
        assert client.post(f"/account/{route}/", {"name": huge, "password": PASSWORD}).status_code in (
            302,
            422,
        )
    for pick in ("find", "when", "channel", "replay"):
        assert client.get(f"/tables/{table.pk}/", {pick: huge}).status_code == 200
    tokens.issue(trio[0], huge)
    for attempt in (lambda: say(table, trio[0], huge), lambda: open_table(trio[0], "vaults", 2, title=huge)):
        with refused("too_long"):
            attempt()
    assert 0 < max(lengths) < 1_000
