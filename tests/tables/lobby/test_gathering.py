import re
from datetime import timedelta

import pytest
from django.utils import timezone

from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.lobby import gathering, opening
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import Table
from astrolabio.tables.play.names import seat_names
from astrolabio.tables.refusals import table_voice
from tests.tables.helpers import fresh, guess, guests, refused, run_clocks, vault_table, visit
from tests.web.helpers import client_of


def sitting(table):
    return [seat.person.name if seat.person else seat.bot or None for seat in table.seats.all()]


def test_a_table_starts_when_its_last_seat_is_taken(trio):
    ana, bea, cruz = trio
    table = open_table(ana, "vaults", 3, bots=1)
    assert table.gathering
    gathering.sit(table.pk, bea)
    assert (fresh(table).playing, sitting(table)) == (True, ["Ana", "Bea", "heuristic"])
    with refused("already_started"):
        gathering.sit(table.pk, cruz)


def test_sitting_twice_takes_one_seat_and_a_taken_one_is_refused(trio):
    ana, bea, _ = trio
    table = open_table(ana, "vaults", 4)
    for number in (None, None, 3):
        gathering.sit(table.pk, bea, number)
    assert sitting(table) == ["Ana", None, None, "Bea"]
    with refused("seat_taken"):
        gathering.sit(table.pk, bea, 0)


def test_two_names_at_a_table_never_differ_by_case_alone(trio):
    table = open_table(trio[0], "vaults", 3, bots=1)
    with refused("name_at_table"):
        gathering.sit(table.pk, *guests("ANA"))
    gathering.sit(table.pk, *guests("altair"))
    assert seat_names(visit(table).seats, table_voice("es")) == ["Ana", "altair", "Altair 2"]


def test_the_first_reserve_takes_a_seat_that_comes_free(trio):
    ana, bea, cruz = trio
    table = open_table(ana, "vaults", 2, starts_when_full=False)
    gathering.sit(table.pk, bea)
    for person in (cruz, *guests("Dani")):
        gathering.set_reserve(table.pk, person, True)
    gathering.stand_up(table.pk, bea)
    assert (sitting(table), [r.person.name for r in table.reserves.all()]) == (["Ana", "Cruz"], ["Dani"])


def test_a_roll_call_holds_the_start_and_no_shows_are_removed(trio):
    ana, bea, cruz = trio
    table = open_table(ana, "vaults", 3)
    gathering.sit(table.pk, bea)
    gathering.call_the_roll(table.pk, ana)
    gathering.sit(table.pk, cruz)
    assert fresh(table).gathering
    (dani,) = guests("Dani")
    gathering.set_reserve(table.pk, dani, True)
    gathering.remove_no_shows(table.pk, ana)
    assert (fresh(table).gathering, sitting(table)) == (True, ["Ana", "Dani", "Cruz"])
    gathering.answer_roll_call(table.pk, dani)
    assert fresh(table).playing


def test_the_host_swaps_seats_and_resizes_without_unseating_anybody(trio):
    ana, bea, cruz = trio
    table = open_table(ana, "vaults", 5, starts_when_full=False)
    gathering.sit(table.pk, bea, 2)
    gathering.sit(table.pk, cruz, 4)
    gathering.swap_seats(table.pk, ana, 0, 4)
    gathering.resize(table.pk, ana, 4)
    assert sitting(table) == ["Cruz", None, "Bea", "Ana"]
    with refused("too_few_seats"):
        gathering.resize(table.pk, ana, 2)
    with refused("player_count"):
        gathering.resize(table.pk, ana, 7)
    gathering.start_now(table.pk, ana, with_bots=False)
    assert (fresh(table).playing, sitting(table)) == (True, ["Cruz", "Bea", "Ana"])


@pytest.mark.parametrize(("friends", "seats"), [(1, ["Ana", "Bea"]), (0, ["Ana", "heuristic", "heuristic"])])
def test_at_its_set_time_a_table_drops_free_seats_or_gives_them_to_bots(trio, now, friends, seats):
    table = open_table(trio[0], "vaults", 3, starts_at=timezone.now() + timedelta(hours=1))
    for friend in trio[1 : 1 + friends]:
        gathering.sit(table.pk, friend)
    now.shift(3_599)
    run_clocks()
    assert fresh(table).gathering
    now.shift(1)
    run_clocks()
    assert (fresh(table).playing, sitting(table), fresh(table).deadline) == (True, seats, None)


def test_a_master_never_takes_a_seat(trio):
    table = open_table(trio[0], "vaults", 2, role=Role.MASTER)
    with refused("knows_secrets"):
        gathering.sit(table.pk, trio[0])


def test_only_a_table_that_has_not_started_can_be_closed(trio):
    gathering.cancel(open_table(trio[0], "vaults", 2).pk, trio[0])
    assert not Table.objects.exists()
    with refused("already_started"):
        gathering.cancel(vault_table(trio).pk, trio[0])


def test_a_rematch_is_one_table_like_the_last_for_all_who_ask(trio):
    ana, bea, stranger = trio
    table = vault_table([ana, bea], private=True, pace=Pace(60), title="Club")
    with refused("no_rematch"):
        opening.rematch(table.pk, ana)
    guess(table, ana, 1, 6)
    guess(table, bea, 0)
    with refused("no_rematch"):
        opening.rematch(table.pk, stranger)
    assert opening.rematch(table.pk, bea) == opening.rematch(table.pk, ana)
    again = fresh(table).rematch
    assert (again.playing, again.private, again.turn_seconds, again.title) == (True, True, 60, "Club")
    assert sitting(again) == ["Bea", "Ana"]


def test_saving_the_start_form_again_keeps_the_set_time(trio, now):
    at = timezone.now() + timedelta(days=1)
    table = open_table(trio[0], "vaults", 3, starts_at=at, pace=Pace(zone="Europe/Madrid"))
    client = client_of(trio[0])
    shown = re.search(r'name="starts_at" value="(.*?)"', client.get(f"/tables/{table.pk}/").text)[1]
    client.post(f"/tables/{table.pk}/schedule/", {"start": "hand", "starts_at": shown})
    assert (shown, fresh(table).starts_at, fresh(table).deadline) == ("2027-03-02T13:00", at, at)
