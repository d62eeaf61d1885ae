import json
import random

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from astrolabio.tables.store import snapshots
from tests.tables.helpers import vault_table

JSON = st.recursive(
    st.sampled_from([None, True, 1, 1.0, 0, "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc"), inner),
    max_leaves=8,
)


@given(JSON, JSON)
def test_edits_turn_any_state_into_any_other(old, new):
    edits = json.loads(json.dumps(list(snapshots._edits(old, new, []))))
    assert json.dumps(snapshots._edited(old, edits)) == json.dumps(new)


def test_a_state_that_keeps_its_history_takes_space_in_step_with_its_phases(trio):
    table, luck, state, kept = vault_table(trio), random.Random(0), {"turn": 0, "history": []}, []
    for turn in range(120):
        state["turn"] = turn
        state["history"].append(luck.randbytes(500).hex())
        if turn == 70:
            # As after a rewind.
            del state["history"][60:]
        table.state = msgspec.json.encode(state).decode()
        snapshots.keep_snapshot(table, turn)
        kept.append(table.state.encode())
    stored = list(table.snapshots.order_by("pk"))[1:]
    assert [snapshots.state_in(snapshot) for snapshot in stored] == kept
    # Whole copies would take 500 × (1 + 2 + … + 120) bytes, which is 3.6 MB.
    assert sum(len(snapshot.data) for snapshot in stored) < 120 * 500 * 5
