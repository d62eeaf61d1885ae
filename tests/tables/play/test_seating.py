"""A seat changes hands."""

import re

import pytest

from astrolabio.engine.records.verify import Verdict, verify
from astrolabio.engine.registry import load_game
from astrolabio.tables.clock.pace import Pace
from astrolabio.tables.console import ending, phases
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import Role, open_table
from astrolabio.tables.people import erasure, tokens
from astrolabio.tables.play import attendance, moves
from astrolabio.tables.play.seating import give_seat
from astrolabio.tables.store.records import record_of
from astrolabio.tables.store.storage import changing
from astrolabio.tables.talk import notebook
from astrolabio.web.pages.play.screen_page import page_of
from astrolabio.widgets import Picks
from tests.tables.helpers import (
    DAY,
    fresh,
    guess,
    guests,
    refused,
    run_bots,
    run_clocks,
    seconds_left,
    vault_table,
    visit,
)
from tests.web.helpers import client_of, text_of


def pass_deadline(table, now):
    now.move_to(fresh(table).deadline)
    run_clocks()
    run_bots(table)


@pytest.mark.parametrize("rewound", [False, True])
def test_a_newcomer_gets_time_and_is_not_put_out_for_the_former_players_miss(trio, now, rewound):
    ana, bea, master = trio
    table = open_table(master, "imperios", 2, bots=1, role=Role.MASTER, pace=Pace(DAY))
    gathering.sit(table.pk, ana)
    gathering.set_reserve(table.pk, bea, True)
    for _ in ("the design of races", "the first turn"):
        pass_deadline(table, now)
    now.shift(seconds_left(table) - 4)
    attendance.replace(table.pk, master, 0, bea.pk)
    assert seconds_left(table) == DAY / 2
    if rewound:
        phases.rewind(table.pk, master, "orders-2", keep_dice=True)
    pass_deadline(table, now)
    assert (fresh(table).phase_id, visit(table).out, table.seats.first().missed_in_a_row) == (
        "orders-3",
        set(),
        1,
    )
    ending.end_game(table.pk, master)
    assert verify(load_game("imperios"), record_of(fresh(table))).verdict is Verdict.OK


def test_whoever_missed_the_last_deadline_and_has_played_since_cannot_be_evicted(trio, now, open_waiting):
    ana, bea, _ = trio
    table = vault_table(trio, pace=Pace(DAY))
    pass_deadline(table, now)
    guess(table, bea, 0)
    with refused("not_replaceable"):
        attendance.replace(table.pk, ana, 1, None)
    attendance.replace(table.pk, ana, 2, None)


def test_a_draft_follows_whoever_changes_seats(trio):
    table = open_table(trio[0], "vaults", 3)
    notebook.save_note(visit(table, trio[0]).seat, "draft:thread", "mío")
    gathering.sit(table.pk, trio[0], 2)
    gathering.sit(table.pk, trio[1], 0)
    assert [notebook.notes_of(seat) for seat in table.seats.all()] == [{}, {}, {"draft:thread": "mío"}]


def test_a_vote_keeps_the_name_of_whoever_cast_it_until_they_delete_their_account(trio):
    ana, bea, master = trio
    table = open_table(master, "retribution", 8, bots=7, role=Role.MASTER)
    gathering.sit(table.pk, ana)
    gathering.set_reserve(table.pk, bea, True)
    phases.close_phase(table.pk, master, "night-0")
    for person, target in ((ana, 1), (bea, 2)):
        if person == bea:
            attendance.replace(table.pk, master, 0, bea.pk)
        moves.submit(table.pk, person, {"type": "vote", "target": target}, "k" + person.name)
    ending.end_game(table.pk, master)
    token = {"Authorization": f"Bearer {tokens.issue(master, '')}"}

    def voters():
        addresses = (
            f"/tables/{table.pk}/",
            f"/tables/{table.pk}/thread.html",
            f"/api/v1/tables/{table.pk}/events",
        )
        pages = [text_of(client_of(None, "en").get(address, headers=token)) for address in addresses]
        return [
            set(re.findall(r"(Ana|Bea|who left) (?:votes|changes)[a-z ]* (Rigel|Altair)", page))
            for page in pages
        ]

    assert voters() == [{("Ana", "Rigel"), ("Bea", "Altair")}] * 3
    erasure.delete_account(ana)
    assert voters() == [{("who left", "Rigel"), ("Bea", "Altair")}] * 3


def test_a_screens_own_story_and_a_replay_name_whoever_held_the_seat_then(trio):
    dani, master = guests("Dani", "Mar")
    table = vault_table(trio, master, role=Role.MASTER)
    gathering.set_reserve(table.pk, dani, True)
    attendance.resign(table.pk, trio[1])
    # No rule lets a seat that is out change hands, but the toy game tells nothing else by name.
    with changing(table.pk) as locked:
        give_seat(locked, locked.seats.get(number=1), dani, by=master)
    board = page_of(visit(table), Picks())
    assert board.names[1] == "Dani"
    assert "Bea" in board.narrate(board.events[0].event)
    assert page_of(visit(table).looking(None, "round-1"), Picks()).names[1] == "Bea"
