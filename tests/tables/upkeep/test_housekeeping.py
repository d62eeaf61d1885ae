"""What goes by itself, and what never does."""

from django.contrib.sessions.models import Session

from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Notice, Person, Table
from astrolabio.tables.people import accounts, adoption, departures
from astrolabio.tables.play import attendance, offices
from astrolabio.tables.store.storage import changing
from astrolabio.tables.upkeep.housekeeping import tidy_up
from tests.tables.helpers import DAY, guests, vault_table
from tests.web.helpers import client_of


def names():
    return set(Person.objects.values_list("name", flat=True))


def test_only_a_guest_who_never_had_a_place_goes_and_only_after_thirty_days(now, site_db):
    idle, ana, bea, cruz, reserve, host, banned, merged, passing, unvisited = guests(
        "Idle", "Ana", "Bea", "Cruz", "Res", "Host", "Banned", "Merged", "Passing", "Unvisited"
    )
    client_of(idle)
    table = vault_table([ana, bea, unvisited])
    for person in (cruz, reserve):
        gathering.set_reserve(table.pk, person, True)
    table.seats.filter(number=1).update(wants_replacing=True)
    attendance.replace(table.pk, ana, 1, cruz.pk)
    with changing(table.pk) as locked:
        offices.make_host(locked, passing.pk)
        offices.make_host(locked, ana.pk)
    open_table(host, "vaults", 3, role=Role.HOST)
    departures.set_banned(banned, True)
    adoption.adopt_games(accounts.register("Account", None), merged)
    accounts.register("Quiet", None)
    everybody = names()
    now.shift(29 * DAY)
    tidy_up()
    assert names() == everybody
    now.shift(3_000 * DAY)
    tidy_up()
    assert (names(), Table.objects.count()) == (everybody - {"Idle"}, 2)


def test_notices_and_sessions_go_after_their_stated_times(now, trio):
    client_of(trio[0])
    vault_table(trio)
    Notice.objects.filter(person=trio[0]).update(seen=True)

    def left_after(days):
        now.shift(days * DAY)
        tidy_up()
        return Notice.objects.values("person").distinct().count(), Session.objects.count()

    assert [left_after(days) for days in (29, 2, 150, 218, 2)] == [(3, 1), (2, 1), (0, 1), (0, 1), (0, 0)]
