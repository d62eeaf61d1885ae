"""The conformance suite notices a clean form that comes back as another move."""

import pytest

from astrolabio.conformance import NonConformance, Trial
from astrolabio.conformance.orders import clean_forms_read_back
from astrolabio.games.spacefactions.text.orders import BattleOrders


def test_a_clean_form_that_loses_part_of_its_move_fails(monkeypatch):
    monkeypatch.setattr(BattleOrders, "clean_form", lambda *_: "Termino el turno")
    with pytest.raises(NonConformance, match="reads back as"):
        clean_forms_read_back(Trial("spacefactions", 2, options={"last_round": 10}))
