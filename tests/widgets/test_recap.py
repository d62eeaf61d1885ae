import pytest

from astrolabio.widgets.recap import Recap
from tests.toy.game import Cracked


class Plain(Recap):
    def scores(self, view, voice):
        return ()

    def weight(self, event):
        return event.seat


@pytest.mark.parametrize(
    ("rounds", "points"),
    [
        ([(0, 0), (0, 0), (2, 2)], []),
        ([(0, 0), (1, 0), (1, 3)], [(1, "took_the_lead"), (2, "lost_the_lead")]),
        # The lead goes 0, -5, -1, -3, -2, 1. The change of leader counts before two swings that are larger.
        (
            [(0, 0), (0, 5), (4, 5), (4, 7), (5, 7), (8, 7)],
            [(1, "fell_back"), (2, "gained"), (5, "took_the_lead")],
        ),
        # Only the best rival counts.
        ([(5, 0, 3), (5, 2, 3), (5, 2, 4)], [(2, "fell_back")]),
    ],
)
def test_turning_points_are_changes_of_leader_and_then_the_largest_swings(rounds, points):
    assert [(one.index, one.kind) for one in Plain(None).turning_points(rounds, 0)] == points


def test_a_round_is_told_by_its_four_heaviest_events_in_order_of_time():
    assert Plain(None).most_telling([Cracked(n) for n in (3, 0, 1, 5, 2, 4)]) == [0, 3, 4, 5]
    assert Plain(None).most_telling([Cracked(0)]) == []
