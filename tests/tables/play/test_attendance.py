from django.utils import timezone

from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role
from astrolabio.tables.people import adoption
from astrolabio.tables.play import attendance
from astrolabio.tables.play.visit import Visit
from astrolabio.tables.talk import notebook
from tests.tables.helpers import (
    DAY,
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
from tests.toy.game import Guess, Guessed, Vaults


def missed(table):
    return [seat.missed_in_a_row for seat in table.seats.all()]


def test_a_missed_deadline_counts_only_for_those_who_sent_nothing_and_gave_no_notice(trio, now, open_waiting):
    ana, bea, cruz = trio
    table = vault_table(trio, pace=Pace(DAY))
    guess(table, ana, 1)
    attendance.declare_absence(table.pk, bea, 2, bot_covers=False)
    now.shift(DAY)
    run_clocks()
    assert missed(table) == [0, 0, 1]
    guess(table, cruz, 0)
    assert missed(table) == [0, 0, 1]
    now.shift(DAY + 1)
    run_clocks()
    assert missed(table) == [1, 1, 0]
    assert [stint.missed_deadlines for stint in cruz.stints.all()] == [1]


def test_where_it_is_secret_who_has_acted_no_miss_is_counted(trio, now):
    table = vault_table(trio, pace=Pace(DAY))
    now.shift(DAY)
    run_clocks()
    assert (state(table).round, missed(table)) == (2, [0, 0, 0])


def test_a_bot_covers_an_absence_until_it_ends(trio, now):
    table = vault_table(trio, pace=Pace(2 * DAY))
    attendance.declare_absence(table.pk, trio[1], 1, bot_covers=True)
    run_bots(table)
    assert [bool(made) for made in state(table).guesses] == [False, True, False]
    now.shift(2 * DAY)
    run_clocks()
    assert not fresh(table).bots_due


def test_an_absent_seat_gives_the_notice_that_its_game_asks_for(trio, now, monkeypatch):
    monkeypatch.setattr(Vaults, "excuse", lambda game, state, seat: Guess(0, 2))
    table = vault_table(trio, pace=Pace(DAY))
    attendance.declare_absence(table.pk, trio[1], 3, bot_covers=False)
    now.shift(DAY)
    run_clocks()
    assert (visit(table, trio[1]).history(1, None)[0].event, state(table).round) == (Guessed(0, 2), 2)


def test_a_majority_of_the_living_people_pauses_resumes_and_extends(trio, now):
    ana, bea, cruz = trio
    dead = guests("Dani", "Eva")
    table = vault_table([*trio, *dead], bots=1, pace=Pace(1_000))
    for person in dead:
        attendance.resign(table.pk, person)
    with refused("seat_is_out"):
        attendance.wish(table.pk, dead[0], "pause")
    attendance.wish(table.pk, ana, "pause")
    assert fresh(table).paused_at is None
    attendance.wish(table.pk, bea, "pause")
    with refused("paused"):
        guess(table, cruz, 0)
    now.shift(DAY)
    run_clocks()
    for wish in ("resume", "extend"):
        for person in (bea, cruz):
            attendance.wish(table.pk, person, wish)
    assert (state(table).round, (fresh(table).deadline - timezone.now()).total_seconds()) == (1, 1_500)


def test_a_host_replaces_only_who_asked_or_missed_and_never_the_dead(trio):
    ana, bea, cruz = trio
    table = vault_table([*trio, *guests("Dani")])
    with refused("not_replaceable"):
        attendance.replace(table.pk, ana, 1, None)
    for person in (bea, cruz):
        attendance.ask_to_be_replaced(table.pk, person, True)
    attendance.resign(table.pk, cruz)
    with refused("not_replaceable"):
        attendance.replace(table.pk, ana, 2, None)
    with refused("host_only"):
        attendance.replace(table.pk, cruz, 1, None)
    attendance.replace(table.pk, ana, 1, None)
    run_bots(table)
    assert state(table).guesses[1] is not None


def test_the_newcomer_gets_the_seats_whole_history_and_the_leaver_loses_it(trio):
    ana, _, cruz = trio
    (dani,) = guests("Dani")
    table = vault_table(trio, private=True)
    guess(table, cruz, 1, 4)
    say(table, ana, "entre nosotros", "side:0")
    notebook.save_note(visit(table, cruz).seat, "suspects", "Bea")
    notebook.save_note(visit(table, cruz).seat, "draft:thread", "a medias")
    attendance.ask_to_be_replaced(table.pk, cruz, True)
    with refused("not_in_reserve"):
        attendance.replace(table.pk, ana, 2, dani.pk)
    gathering.set_reserve(table.pk, dani, True)
    attendance.replace(table.pk, ana, 2, dani.pk)

    newcomer = visit(table, dani)
    assert (newcomer.view.guess, newcomer.history(2, None)[0].event) == (Guess(1, 4), Guessed(1, 4))
    assert notebook.notes_of(newcomer.seat) == {"suspects": "Bea"}
    assert table.messages.get(number=None).audience >> newcomer.reader & 1
    assert Visit.of(table.pk, cruz) is None
    with refused("not_seated"):
        guess(table, cruz, 0)
    assert [stint.result for stint in cruz.stints.all()] == ["replaced"]


def test_a_past_player_or_master_never_gets_a_seat(trio):
    ana, bea, _ = trio
    master, next_master = guests("Mar", "Nur")
    table = vault_table(trio, master, role=Role.MASTER)
    attendance.replace(table.pk, master, 1, None)
    gathering.set_reserve(table.pk, next_master, True)
    attendance.hand_over(table.pk, master, next_master.pk)
    for insider in (bea, master, next_master, ana):
        with refused("knows_secrets"):
            gathering.set_reserve(table.pk, insider, True)
    assert (visit(table, master).view.digits, visit(table, next_master).view.digits) == (
        (None,) * 3,
        (6,) * 3,
    )


def test_logging_in_does_not_bring_a_past_player_a_guests_seat(trio):
    ana, bea, cruz = trio
    table = vault_table(trio)
    attendance.ask_to_be_replaced(table.pk, bea, True)
    attendance.replace(table.pk, ana, 1, None)
    adoption.adopt_games(bea, cruz)
    assert visit(table, bea).seat is None
