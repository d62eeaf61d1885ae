"""Nothing is stored that cannot be read back."""

import pytest

from astrolabio.engine import Event
from astrolabio.tables.play import moves
from tests.tables.helpers import fresh, guess, refused, state, vault_table
from tests.toy.game import Cracked, Guess, Vaults
from tests.web.helpers import client_of


class Undeclared(Event, frozen=True):
    pass


@pytest.mark.parametrize(
    "slip",
    [
        lambda state, log: log.announce(Undeclared()),
        lambda state, log: log.seal(Cracked("Ana")),
        lambda state, log: log.announce(Cracked(object())),
        lambda state, log: state.out.append(None),
        lambda state, log: setattr(state, "rounds", 6.5),
    ],
)
def test_an_event_or_a_state_outside_its_type_is_not_stored(trio, monkeypatch, slip):
    table, apply = vault_table(trio), Vaults.apply

    def faulty(self, state, seat, move, dice, log):
        apply(self, state, seat, move, dice, log)
        slip(state, log)

    before = state(table), table.events.count()
    monkeypatch.setattr(Vaults, "apply", faulty)
    with refused("rules_failed"):
        guess(table, trio[0], 1)
    assert (state(table), table.events.count(), fresh(table).rules_failed) == (*before, True)
    assert client_of(trio[0]).get(f"/tables/{table.pk}/").status_code == 200


def test_a_move_outside_its_type_is_refused_and_pauses_nothing(trio):
    table = vault_table(trio)
    with refused("not_a_move"):
        moves.submit(table.pk, trio[0], Guess(1, True), "key")
    assert (table.steps.count(), fresh(table).paused_at) == (table.step_count, None)
