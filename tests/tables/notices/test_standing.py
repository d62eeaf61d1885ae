"""Whoever gains or loses a seat, a table or time is told, and an untrue notice is withdrawn."""

from datetime import timedelta

from django.utils import timezone

from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.console import ending, pauses
from astrolabio.tables.lobby import gathering, opening
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.models import About
from astrolabio.tables.people import departures
from astrolabio.tables.play import attendance
from astrolabio.tables.refusals import table_voice
from tests.tables.helpers import DAY, bell, fresh, guess, guests, happenings_in, run_clocks, say, vault_table
from tests.web.helpers import client_of, text_of


def test_every_kind_of_notice_is_worded():
    assert [kind for kind in About if not table_voice("es").knows(f"notice.{kind}")] == [About.NEWS]


def test_a_call_to_play_goes_when_the_turn_is_played_or_the_game_ends(trio):
    ana, bea, _ = trio
    table = vault_table(trio)
    guess(table, ana, 1)
    assert (bell(ana), bell(bea)) == (set(), {"turn"})
    ending.end_game(table.pk, ana)
    assert bell(bea) == {"result"}


def test_a_pause_and_its_end_are_told_to_all_but_whoever_made_them(trio, now):
    ana, _, cruz = trio
    table = vault_table(trio, pace=Pace(DAY))
    guess(table, cruz, 0)
    pauses.set_paused(table.pk, ana, True)
    assert [bell(person) for person in trio] == [set(), {"paused"}, {"paused"}]
    pauses.set_paused(table.pk, ana, False)
    assert [bell(person) for person in trio] == [{"turn"}, {"resumed", "turn"}, {"resumed"}]


def test_more_time_withdraws_the_reminder_and_sets_it_again(trio, now):
    ana, bea, _ = trio
    table = vault_table(trio, pace=Pace(DAY))
    for _ in range(2):
        now.shift(DAY - 60)
        run_clocks()
        assert "deadline" in bell(bea)
        pauses.extend_phase(table.pk, ana, DAY)
        assert bell(bea) == {"turn", "new_deadline"}


def test_a_replacement_tells_both_players_and_leaves_the_former_nothing_else(trio):
    ana, bea, _ = trio
    (dani,) = guests("Dani")
    table = vault_table(trio, private=True)
    say(table, ana, "@Bea")
    gathering.set_reserve(table.pk, dani, True)
    attendance.ask_to_be_replaced(table.pk, bea, True)
    assert "needs_you" in bell(ana)
    attendance.replace(table.pk, ana, 1, dani.pk)
    assert (bell(ana), bell(bea), bell(dani)) == ({"turn"}, {"unseated"}, {"seated", "turn"})
    assert table.pk not in client_of(bea).get("/notices/").text


def test_a_no_show_is_told_and_the_reserve_who_moves_up_is_asked_to_answer(trio):
    ana, bea, cruz = trio
    table = open_table(ana, "vaults", 2, starts_when_full=False)
    gathering.sit(table.pk, bea)
    gathering.set_reserve(table.pk, cruz, True)
    gathering.call_the_roll(table.pk, ana)
    gathering.remove_no_shows(table.pk, ana)
    assert (bell(bea), bell(cruz)) == ({"unseated"}, {"seated", "roll_call"})
    gathering.answer_roll_call(table.pk, cruz)
    gathering.swap_seats(table.pk, ana, 0, 1)
    assert bell(cruz) == {"seated", "moved"}


def test_closing_a_table_tells_its_players_and_its_reserves(trio):
    ana, bea, cruz = trio
    table = open_table(ana, "vaults", 2, starts_when_full=False, title="Club")
    gathering.sit(table.pk, bea)
    gathering.set_reserve(table.pk, cruz, True)
    gathering.cancel(table.pk, ana)
    assert [bell(person) for person in trio] == [set(), {"closed"}, {"closed"}]
    assert "La mesa de Club se ha cerrado" in text_of(client_of(cruz).get("/notices/"))


def test_a_set_start_waits_for_an_open_roll_call(trio, now):
    ana, bea, _ = trio
    table = open_table(ana, "vaults", 3, starts_at=timezone.now() + timedelta(hours=1))
    gathering.sit(table.pk, bea)
    gathering.call_the_roll(table.pk, ana)
    now.shift(DAY)
    run_clocks()
    assert (fresh(table).gathering, bell(ana), bell(bea)) == (True, {"needs_you"}, {"roll_call"})
    gathering.answer_roll_call(table.pk, bea)
    assert (fresh(table).playing, fresh(table).players, bell(ana)) == (True, 2, {"turn"})


def test_a_gathering_table_passes_to_another_when_its_host_is_banned(trio):
    ana, bea, _ = trio
    table = open_table(ana, "vaults", 3)
    gathering.sit(table.pk, bea)
    say(table, bea, "hola")
    departures.set_banned(ana, True)
    assert (fresh(table).host, bell(bea), table.messages.filter(text="hola").count()) == (bea, {"hosting"}, 1)


def test_a_banned_master_is_announced_and_the_page_says_that_there_was_one(trio):
    (master,) = guests("Mar")
    table = vault_table(trio, master, role=Role.MASTER)
    departures.set_banned(master, True)
    assert happenings_in(table)[-2:] == ["master_left", "host_changed"]
    assert (bell(trio[0]), bell(trio[1])) == ({"turn", "master_left", "hosting"}, {"turn", "master_left"})
    assert "Máster There was one, who has left" in text_of(client_of(None, "en").get(f"/tables/{table.pk}/"))


def test_a_rematch_keeps_its_master_who_is_told_and_can_step_down(trio):
    ana, bea, _ = trio
    (master,) = guests("Mar")
    table = vault_table(trio, master, role=Role.MASTER)
    ending.end_game(table.pk, master)
    again = opening.rematch(table.pk, ana)
    assert (again.master, bell(master, again), bell(bea)) == (master, {"mastering"}, {"result", "rematch"})
    opening.rematch(table.pk, bea)
    gathering.step_down(again.pk, master)
    assert (fresh(again).master, bell(master, again), bell(bea, table)) == (None, set(), {"result"})
