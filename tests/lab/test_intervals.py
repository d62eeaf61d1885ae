from fractions import Fraction

import pytest

from astrolabio.lab.intervals import Sample, wilson


@pytest.mark.parametrize(
    ("wins", "matches", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1), (81, 263, 0.2553, 0.3662)],
)
def test_a_rate_has_wilsons_interval(wins, matches, low, high):
    assert wilson(wins, matches) == pytest.approx((wins / matches, low, high), abs=1e-4)


def test_a_mean_is_good_to_1_96_standard_errors():
    # The variance of 2, 4, 4 and 6 is 8/3, so the standard error is √(2/3).
    sample = Sample.of(2) + Sample.of(4, times=2) + Sample.of(6)
    assert sample.mean() == pytest.approx((4, 4 - 1.6003, 4 + 1.6003), abs=1e-4)


def test_one_match_gives_no_interval_for_a_mean():
    assert Sample.of(Fraction(1, 2)).mean() == (0.5, float("-inf"), float("inf"))


def test_independent_rates_differ_by_newcombes_interval():
    assert wilson(56, 70).less(wilson(48, 80)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
