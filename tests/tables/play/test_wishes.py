"""Where there is no máster, no single player can hold up the game."""

import pytest

from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.console import ending, pauses
from astrolabio.tables.lobby.opening import Role
from astrolabio.tables.people import departures
from astrolabio.tables.play import attendance
from tests.tables.helpers import (
    DAY,
    bell,
    fresh,
    guess,
    guests,
    refused,
    run_clocks,
    seconds_left,
    vault_table,
)
from tests.web.helpers import client_of


@pytest.fixture
def duel(trio, now, open_waiting):
    return vault_table(trio[:2], pace=Pace(DAY))


def test_the_rival_resumes_a_hosts_pause_and_the_host_then_has_no_more_say_than_he(duel, trio):
    ana, bea, _ = trio
    pauses.set_paused(duel.pk, ana, True)
    attendance.wish(duel.pk, bea, "resume")
    assert (fresh(duel).paused_at, seconds_left(duel)) == (None, DAY)
    for act in (
        lambda: pauses.set_paused(duel.pk, ana, True),
        lambda: pauses.extend_phase(duel.pk, ana, 60),
        lambda: ending.end_game(duel.pk, ana),
    ):
        with refused("host_overruled"):
            act()


@pytest.mark.parametrize("by_console", [True, False])
def test_whoever_ends_an_agreed_pause_alone_cannot_catch_the_other_out(duel, trio, now, by_console):
    ana, bea, _ = trio
    now.shift(DAY - 5)
    for person in (ana, bea):
        attendance.wish(duel.pk, person, "pause")
    pauses.set_paused(duel.pk, ana, False) if by_console else attendance.wish(duel.pk, bea, "resume")
    assert (seconds_left(duel), fresh(duel).host_overruled) == (DAY / 2, False)


def test_the_rival_takes_back_the_time_that_a_host_who_plays_has_added(duel, trio):
    ana, bea, _ = trio
    for _ in range(2):
        pauses.extend_phase(duel.pk, ana, 30 * DAY)
    with refused("not_offered"):
        attendance.wish(duel.pk, ana, "shorten")
    attendance.wish(duel.pk, bea, "shorten")
    assert (seconds_left(duel), fresh(duel).host_overruled) == (DAY, True)


def test_a_second_tap_on_extend_adds_nothing(duel, trio):
    form = {"seconds": 60, "closes": duel.phase_closes.isoformat()}
    for _ in range(2):
        client_of(trio[0]).post(f"/tables/{duel.pk}/console/extend/", form)
    assert seconds_left(duel) == DAY + 60


def test_a_masters_pause_takes_a_majority_to_end(trio):
    (master,) = guests("Mar")
    table = vault_table(trio[:2], master, role=Role.MASTER)
    pauses.set_paused(table.pk, master, True)
    attendance.wish(table.pk, trio[0], "resume")
    assert fresh(table).paused_at is not None


def test_a_host_who_misses_a_deadline_can_lose_the_table_and_then_the_seat(duel, trio, now):
    ana, bea, _ = trio
    with refused("not_offered"):
        attendance.wish(duel.pk, bea, "new_host")
    guess(duel, bea, 0)
    now.shift(DAY)
    run_clocks()
    attendance.wish(duel.pk, bea, "new_host")
    assert "not_hosting" in bell(ana)
    attendance.replace(duel.pk, bea, 0, None)
    assert duel.seats.first().bot


def test_with_no_clock_only_a_host_who_stops_looking_is_replaced(trio, now, open_waiting):
    ana, bea, _ = trio
    table = vault_table([ana, bea])
    now.shift(8 * DAY)
    client_of(ana).get(f"/tables/{table.pk}/")
    with refused("not_offered"):
        attendance.wish(table.pk, bea, "new_host")
    now.shift(4 * DAY)
    attendance.wish(table.pk, bea, "new_host")
    with refused("not_replaceable"):
        attendance.replace(table.pk, bea, 0, None)
    now.shift(4 * DAY)
    attendance.replace(table.pk, bea, 0, None)


@pytest.mark.parametrize("how", ["resigns", "is banned", "is cracked"])
def test_a_request_is_counted_again_when_a_voter_goes(trio, how):
    ana, bea, cruz = trio
    (dani,) = guests("Dani")
    table = vault_table([*trio, dani])
    for person in (ana, bea):
        attendance.wish(table.pk, person, "pause")
    assert fresh(table).paused_at is None
    if how == "resigns":
        attendance.resign(table.pk, dani)
    elif how == "is banned":
        departures.set_banned(dani, True)
    else:
        for person, target, digit in ((ana, 3, 6), (bea, 0, 1), (cruz, 0, 1), (dani, 0, 1)):
            guess(table, person, target, digit)
    assert fresh(table).paused_at is not None
