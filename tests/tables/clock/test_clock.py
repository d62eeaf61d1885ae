from datetime import timedelta

import pytest
from django.utils import timezone
from msgspec.structs import replace

from astrolabio.tables.clock import timekeeping
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.models import Heartbeat
from tests.tables.helpers import DAY, fresh, guess, run_bots, run_clocks, state, vault_table
from tests.toy.game import Vaults


def left(table):
    return (fresh(table).deadline - timezone.now()).total_seconds()


def test_a_deadline_fires_when_due_and_only_once(trio, now):
    table = vault_table(trio, pace=Pace(60))
    now.shift(59)
    run_clocks()
    assert state(table).round == 1
    now.shift(1)
    timekeeping.fire(table.pk)
    timekeeping.fire(table.pk)
    assert (state(table).round, left(table)) == (2, 60)


def test_a_move_does_not_restart_the_clock_and_a_new_phase_does(trio, now):
    ana, bea, _ = trio
    table = vault_table([ana, bea], pace=Pace(60))
    now.shift(20)
    guess(table, ana, 1)
    assert left(table) == 40
    guess(table, bea, 0)
    assert left(table) == 60


def test_a_table_with_no_clock_waits_for_ever(trio, now):
    vault_table(trio)
    now.shift(400 * DAY)
    assert timekeeping.overdue_tables() == []


def test_a_mark_is_a_share_of_a_phase_of_its_own_length(trio, now, monkeypatch):
    prompt = Vaults.prompt
    monkeypatch.setattr(
        Vaults, "prompt", lambda game, state: replace(prompt(game, state), mark=0.25, length=0.5)
    )
    table = vault_table(trio, pace=Pace(800))
    assert (left(table), table.phase_closes - timezone.now()) == (100, timedelta(seconds=400))


def test_a_bot_plays_a_missed_turn_and_the_mark_is_not_passed_twice(trio, now):
    table = vault_table(trio, pace=Pace(60), stand_ins=True)
    now.shift(60)
    run_clocks()
    assert fresh(table).deadline is None
    run_bots(table)
    assert (fresh(table).step_count, state(table).round) == (4, 2)


def test_after_downtime_clocks_get_the_lost_time_back_before_any_fires(trio, now):
    table = vault_table(trio, pace=Pace(3_600))
    for _ in range(2):
        timekeeping.keep_time()
        now.shift(5)
    now.shift(DAY)
    timekeeping.keep_time()
    run_clocks()
    assert (state(table).round, left(table)) == (1, 3_595)


def test_an_idle_site_gives_no_time_to_its_next_table(trio, now):
    table = vault_table(trio, pace=Pace(60), rounds=1)
    timekeeping.keep_time()
    now.shift(60)
    timekeeping.fire(table.pk)
    timekeeping.keep_time()
    assert not Heartbeat.objects.exists()
    now.shift(DAY)
    later = vault_table(trio, pace=Pace(60))
    timekeeping.keep_time()
    assert left(later) == 60


@pytest.mark.parametrize(("down", "restarted"), [(3, True), (9, True), (9, False)])
def test_a_short_outage_is_given_back_even_before_the_first_beat(trio, now, down, restarted):
    table = vault_table(trio, pace=Pace(5))
    now.shift(down)
    timekeeping.keep_time(just_started=restarted)
    run_clocks()
    assert (state(table).round, left(table)) == (1, 5)
