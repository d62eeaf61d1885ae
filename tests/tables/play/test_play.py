from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from django.db import connection

from astrolabio.engine import Outcome
from astrolabio.engine.records.verify import Verdict, verify
from astrolabio.engine.registry import load_game
from astrolabio.tables.lobby import gathering
from astrolabio.tables.lobby.opening import open_table
from astrolabio.tables.models import StoredEvent, Table
from astrolabio.tables.play import moves
from astrolabio.tables.store import games
from astrolabio.tables.store.records import record_of
from tests.tables.helpers import fresh, guess, guests, key, refused, run_bots, state, vault_table, visit
from tests.toy.game import Content, Guess, Guessed, State, Vaults, Withdraw


def test_a_repeated_key_gets_the_first_answer_and_plays_once(trio):
    ana, bea, _ = trio
    table = vault_table([ana, bea])
    guess(table, bea, 0)
    for _ in range(2):
        moves.submit(table.pk, ana, Guess(1, 1), "once", "round-1")
    assert (state(table).round, state(table).guesses) == (2, [None, None])


def test_a_key_cannot_serve_another_move_but_another_seat_can_use_it(trio):
    ana, bea, _ = trio
    table = vault_table(trio)
    moves.submit(table.pk, ana, Guess(1, 1), "same")
    with refused("key_reused"):
        moves.submit(table.pk, ana, Guess(1, 2), "same")
    moves.submit(table.pk, bea, Guess(0, 3), "same")
    assert state(table).guesses == [Guess(1, 1), Guess(0, 3), None]


def test_a_late_move_never_lands_on_the_next_phase(trio):
    ana, bea, _ = trio
    table = vault_table([ana, bea])
    guess(table, ana, 1, prompt="round-1")
    guess(table, bea, 0, prompt="round-1")
    with refused("stale"):
        guess(table, ana, 1, prompt="round-1")
    assert state(table).guesses == [None, None]


@pytest.mark.parametrize(
    ("move", "code"),
    [(Guess(0, 1), "no_such_vault"), ({"type": "fly"}, "not_a_move"), (Withdraw(), "nothing_to_withdraw")],
)
def test_a_refused_move_changes_no_row(trio, move, code):
    table = vault_table(trio)
    before = list(Table.objects.values()), list(table.seats.values()), table.steps.count()
    with refused(code):
        moves.submit(table.pk, trio[0], move, key())
    assert (list(Table.objects.values()), list(table.seats.values()), table.steps.count()) == before


def test_nobody_moves_for_a_seat_that_is_not_theirs(trio):
    ana, bea, stranger = trio
    table = vault_table([ana, bea])
    for person in (stranger, None):
        with refused("not_seated"):
            guess(table, person, 1, seat=0)
    with refused("master_only"):
        guess(table, ana, 0, seat=1)


def test_a_seat_reads_only_its_own_events(trio):
    ana, bea, _ = trio
    table = vault_table(trio)
    guess(table, ana, 1, 4)
    assert [told.event for told in visit(table, ana).history(0, None)] == [Guessed(1, 4)]
    assert visit(table, bea).history(1, None) == []
    with pytest.raises(PermissionError):
        visit(table, bea).history(0, None)


@pytest.mark.django_db(transaction=True)
def test_moves_made_at_once_are_all_kept_and_the_phase_resolves_once(vaults):
    players = guests(*"ABCDEF")
    table = vault_table(players)

    def move(seat):
        try:
            moves.submit(table.pk, players[seat], Guess((seat + 1) % 6, 1), "double click", "round-1")
        finally:
            connection.close()

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(move, [*range(6), *range(6)]))
    assert (fresh(table).step_count, state(table).round) == (6, 2)


def test_the_record_is_secret_until_the_end_and_then_verifies(trio):
    table = open_table(trio[0], "vaults", 3, bots=2, options={"rounds": 3})
    while fresh(table).playing:
        with refused("not_over"):
            record_of(fresh(table))
        for move in visit(table, trio[0]).choices[:1]:
            moves.submit(table.pk, trio[0], move, key())
        run_bots(table)
    assert verify(load_game(table.game), record_of(fresh(table))).verdict is Verdict.OK


def test_a_faulty_bot_plays_at_random_rather_than_stop_the_table(trio, monkeypatch):
    monkeypatch.setattr(Vaults, "heuristic", lambda game, sight: Guess(99, 1))
    table = vault_table(trio[:1], bots=1)
    run_bots(table)
    assert state(table).guesses[1].target == 0


def test_a_table_keeps_the_content_that_it_started_with(trio, vaults, monkeypatch):
    table = vault_table(trio)
    monkeypatch.setattr(vaults, "content", Content(digits=2))
    games.game_with.cache_clear()
    guess(table, trio[0], 1, 5)
    with refused("no_such_digit"):
        guess(vault_table(trio), trio[0], 1, 5)


def test_an_older_format_opens_through_the_games_upgrade(trio, monkeypatch):
    ana, bea, _ = trio
    table = vault_table([ana, bea])
    guess(table, ana, 1, 6)
    Table.objects.update(state=fresh(table).state.replace("digits", "old_name"))
    StoredEvent.objects.update(data=table.events.get().data.replace("digit", "old_name"))

    def upgrade(game, data_format, kind, data):
        new_name = {"state": "digits", "event": "digit"}.get(kind)
        return {new_name if name == "old_name" else name: value for name, value in data.items()}

    monkeypatch.setattr(Vaults, "data_format", 2)
    monkeypatch.setattr(Vaults, "upgrade", upgrade)
    guess(table, bea, 0)
    assert visit(table, ana).history(0, None)[0].event == Guessed(1, 6)
    assert msgspec.convert(fresh(table).outcome, Outcome).winners == (0,)


def test_a_table_that_waits_to_start_from_an_older_position_opens_it_through_the_upgrade(trio, monkeypatch):
    table = open_table(trio[0], "vaults", 2, position=State([3, 5], [None, None], [], 6, False))
    position = fresh(table).position
    Table.objects.update(position={"old_name": position.pop("digits"), **position})

    def upgrade(game, data_format, kind, data):
        return {"digits": data.pop("old_name"), **data} if kind == "state" else data

    monkeypatch.setattr(Vaults, "data_format", 2)
    monkeypatch.setattr(Vaults, "upgrade", upgrade)
    gathering.sit(table.pk, trio[1])
    assert state(table).digits == [3, 5]
