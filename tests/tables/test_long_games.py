"""Each game, to its end, through all that happens to a table over weeks."""

import pytest
from django.utils import timezone

from astrolabio.engine import Refusal, Sight
from astrolabio.engine.codec import members
from astrolabio.engine.records.verify import Verdict, verify
from astrolabio.engine.registry import game_ids, load_game
from astrolabio.tables.clock import timekeeping
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.console import corrections, phases
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.play import attendance, moves
from astrolabio.tables.store.records import record_of
from astrolabio.web.pages.play.screen_page import page_of
from astrolabio.web.pages.struct_form import correction_fields
from astrolabio.widgets import Picks, screen_of
from tests.tables.helpers import DAY, fresh, guests, key, run_bots, run_clocks, state, visit


def play_phase(table, now, people):
    """Those people play the phase out, and the clock settles whatever the rest leave undone."""
    phase = fresh(table).prompt_id
    while (table := fresh(table)).playing and table.prompt_id == phase:
        seat = table.seats.filter(must_act=True, person__in=people).first()
        if table.bots_due:
            run_bots(table, most=1)
        elif seat is not None:
            game = visit(table).game
            move = game.heuristic(Sight(game, state(table), seat.number, "people", seat.own_moves))
            moves.submit(table.pk, seat.person, move, key(), phase)
        else:
            now.move_to(max(table.deadline, timezone.now()))
            run_clocks()


def correct_something(table, master):
    seen = page_of(visit(table, master), Picks())
    before = state(table)
    for kind in members(seen.game.correction_type):
        fields = correction_fields(
            kind, seen.voice, lambda name: screen_of(seen.game).correction_choices(name, seen)
        )
        values = {f.name: next(iter(f.choices), 1 if f.kind == "number" else f.value) for f in fields}
        if all(field.kind in ("number", "select") for field in fields) and any(
            f.kind == "number" and f.name != "seat" for f in fields
        ):
            try:
                corrections.correct(table.pk, master, {"type": kind.__struct_config__.tag, **values})
            except Refusal:
                continue
            if state(table) != before:
                return
    pytest.fail("no correction changed anything")


@pytest.mark.parametrize("name", game_ids())
def test_a_game_survives_absence_replacement_correction_rewind_and_downtime(site_db, now, name, monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda size: "5" * 2 * size)
    master, ana, bea, reserve = guests("Mar", "Ana", "Bea", "Res")
    seats = load_game(name).min_players
    table = open_table(
        master, name, seats, bots=seats - 2, role=Role.MASTER, pace=Pace(DAY, 21, "Europe/Madrid")
    )
    for person in (ana, bea):
        gathering.sit(table.pk, person)
    gathering.set_reserve(table.pk, reserve, True)

    attendance.declare_absence(table.pk, ana, 30, bot_covers=False)
    attendance.ask_to_be_replaced(table.pk, bea, True)
    attendance.replace(table.pk, master, 1, reserve.pk)
    for _ in range(3):
        play_phase(table, now, [reserve])
    phases.rewind(table.pk, master, visit(table).moments[-2], keep_dice=False)
    correct_something(table, master)

    phase = fresh(table).prompt_id
    timekeeping.keep_time()
    now.shift(DAY)
    timekeeping.keep_time()
    run_clocks()
    assert fresh(table).prompt_id == phase

    while fresh(table).playing:
        play_phase(table, now, [ana, reserve])
    record = record_of(fresh(table))
    assert fresh(table).outcome["reason"] != "called_off"
    assert {type(step).__name__ for step in record.moves} >= {
        "Played",
        "Expired",
        "Noted",
        "Corrected",
        "Rewound",
    }
    assert verify(load_game(record.game), record).verdict is Verdict.OK
