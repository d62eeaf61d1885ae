import pytest
from django.utils import timezone

from astrolabio.engine import Onlooker
from astrolabio.engine.records.verify import Verdict, verify
from astrolabio.engine.registry import load_game
from astrolabio.tables.clock import timekeeping
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.console import corrections, ending, pauses, phases
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.play import attendance
from astrolabio.tables.play.visit import MASTER_CHANNEL
from astrolabio.tables.store.records import record_of
from tests.tables.helpers import (
    fresh,
    guess,
    guests,
    refused,
    run_bots,
    run_clocks,
    say,
    state,
    vault_table,
    visit,
)
from tests.toy.game import AddRound, Guess, RoundClosed, SetDigit, Vaults


@pytest.fixture
def master(trio):
    return guests("Mar")[0]


@pytest.fixture
def table(trio, master, now):
    return vault_table(trio, master, role=Role.MASTER, pace=Pace(600), rounds=30)


def close(table, master):
    phases.close_phase(table.pk, master, fresh(table).prompt_id)


def omens(table):
    return [
        t.event.omen
        for t in visit(table).history(Onlooker.SPECTATOR, None)
        if isinstance(t.event, RoundClosed)
    ]


def verifies(table, master):
    ending.end_game(table.pk, master)
    return verify(load_game(table.game), record_of(fresh(table))).verdict is Verdict.OK


def test_only_the_master_sees_everything_or_borrows_a_seats_eyes(table, trio, master):
    assert visit(table, master).view.digits == (6, 6, 6)
    assert visit(table, master).looking(1).view.digits == (None, 6, None)
    for borrowed in (1, Onlooker.MASTER):
        assert visit(table, trio[0]).looking(borrowed).view.digits == (6, None, None)
        assert visit(table).looking(borrowed).view.digits == (None, None, None)


def test_a_host_with_no_master_can_pause_extend_and_end_but_no_more(trio, now):
    ana = trio[0]
    table = vault_table(trio, pace=Pace(600))
    pauses.set_paused(table.pk, ana, True)
    now.shift(5_000)
    pauses.extend_phase(table.pk, ana, 60)
    pauses.set_paused(table.pk, ana, False)
    assert (fresh(table).deadline - timezone.now()).total_seconds() == 660
    corrections.correct(table.pk, ana, AddRound())
    for act in (
        lambda: corrections.correct(table.pk, ana, SetDigit(1, 2)),
        lambda: phases.preview(table.pk, ana),
        lambda: phases.rewind(table.pk, ana, "round-1", True),
        lambda: ending.end_game(table.pk, ana, [0]),
        lambda: close(table, ana),
    ):
        with refused("master_only"):
            act()
    assert verifies(table, ana)
    assert fresh(table).outcome == {"winners": [], "reason": "called_off", "ranks": []}


def test_entered_moves_are_in_the_record_and_announced_once_a_phase(table, master):
    guess(table, master, 1, 3, seat=0)
    guess(table, master, 0, 4, seat=1)
    assert state(table).guesses == [Guess(1, 3), Guess(0, 4), None]
    assert table.messages.filter(happening__contains="move_entered").count() == 1
    assert verifies(table, master)
    assert [step.by_master for step in record_of(fresh(table)).moves[:2]] == [True, True]


def test_narration_reaches_only_the_chosen_seats(table, master):
    say(table, master, "oyes un ruido", MASTER_CHANNEL, to=[0, 2])
    assert table.messages.get(number=None).audience == 0b101
    with refused("no_readers"):
        say(table, master, "a nadie", MASTER_CHANNEL)


def test_a_preview_shows_what_closing_will_give_and_changes_nothing(table, master):
    before = state(table)
    _, entries = phases.preview(table.pk, master)
    assert state(table) == before
    close(table, master)
    assert omens(table) == [entries[0].event.omen]


def test_a_double_click_closes_one_phase(table, master):
    close(table, master)
    with refused("stale"):
        phases.close_phase(table.pk, master, "round-1")


@pytest.mark.parametrize("keep_dice", [True, False])
def test_a_rewind_keeps_the_dice_or_draws_fresh_ones_and_deletes_no_message(table, trio, master, keep_dice):
    close(table, master)
    say(table, trio[0], "queda dicho")
    for _ in range(6):
        close(table, master)
    first, posts = omens(table), table.messages.count()
    phases.rewind(table.pk, master, "round-2", keep_dice)
    assert (state(table).round, omens(table), table.messages.count()) == (2, first[:1], posts + 1)
    with refused("stale"):
        guess(table, trio[0], 1, prompt="round-2")
    for _ in range(6):
        close(table, master)
    assert (omens(table) == first) is keep_dice
    assert verifies(table, master)


def test_the_same_dice_are_those_of_the_latest_attempt(table, master):
    attempts = []
    for keep_dice in (False, True):
        phases.rewind(table.pk, master, "round-1", keep_dice)
        for _ in range(5):
            close(table, master)
        attempts.append(omens(table))
    assert attempts[0] == attempts[1]
    assert verifies(table, master)


def test_when_the_rules_fail_the_table_pauses_whole_and_the_others_go_on(trio, now, monkeypatch):
    ana = trio[0]
    broken, sound = vault_table(trio, pace=Pace(60), rounds=13), vault_table(trio, pace=Pace(60))
    guess(broken, ana, 1)
    before, close_round = state(broken), Vaults.close_round

    def unlucky(game, state, dice, log):
        close_round(game, state, dice, log)
        assert state.rounds != 13

    monkeypatch.setattr(Vaults, "close_round", unlucky)
    now.shift(60)
    with refused("rules_failed"):
        timekeeping.fire(broken.pk)
    run_clocks()
    assert (state(broken), fresh(broken).rules_failed, state(sound).round) == (before, True, 2)
    phases.rewind(broken.pk, ana, "round-1", keep_dice=True)
    assert state(broken).guesses == [None] * 3
    monkeypatch.setattr(Vaults, "prompt", None)
    ending.end_game(broken.pk, ana)
    assert fresh(broken).finished


def test_a_paused_table_keeps_its_bots_waiting(trio):
    table = vault_table(trio, bots=1)
    pauses.set_paused(table.pk, trio[0], True)
    run_bots(table)
    assert state(table).guesses[3] is None
    pauses.set_paused(table.pk, trio[0], False)
    run_bots(table)
    assert state(table).guesses[3] is not None


def test_at_a_practice_table_one_person_plays_each_seat_in_turn(master):
    table = open_table(master, "vaults", 3, role=Role.PRACTICE)
    corrections.rename_seat(table.pk, master, 1, "Del foro")
    shown = []
    for _ in range(3):
        shown.append(seat := visit(table, master).viewer)
        guess(table, master, (seat + 1) % 3, seat=seat)
    assert (shown, state(table).round, table.private, table.seats.all()[1].label) == (
        [0, 1, 2],
        2,
        True,
        "Del foro",
    )
    assert not table.steps.exclude(happening="").exists()


def test_any_table_is_stepped_through_as_i_saw_it_and_a_finished_one_as_anybody(table, trio, master):
    close(table, master)
    guess(table, trio[0], 1)
    first, second = visit(table).moments
    past = visit(table, trio[0]).looking(None, second)
    assert (past.view.round, past.view.guess, past.choices, len(past.history(0, None))) == (2, None, (), 1)
    ending.end_game(table.pk, master, [2])
    assert visit(table).looking(Onlooker.MASTER, first).view.digits == (6, 6, 6)
    assert visit(table).outcome.winners == (2,)


def results(table):
    return [stint.result for stint in fresh(table).stints.exclude(seat=None).order_by("seat")]


def test_a_game_that_is_called_off_is_no_draw(table, master):
    ending.end_game(table.pk, master)
    assert results(table) == ["called_off"] * 3


def test_a_rewind_takes_back_a_resignation_and_a_missed_deadline(table, trio, master, now, open_waiting):
    for _ in range(2):
        now.shift(600)
        run_clocks()
    attendance.resign(table.pk, trio[0])
    phases.rewind(table.pk, master, "round-2", keep_dice=True)
    ending.end_game(table.pk, master, [0])
    assert results(table) == ["won", "lost", "lost"]
    assert (trio[1].stints.get().missed_deadlines, trio[1].seats.get().missed_in_a_row) == (1, 1)
