from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from astrolabio.tables.clock.pace import Pace
from tests.tables.helpers import DAY, refused

MADRID = "Europe/Madrid"
NINE_PM = Pace(DAY, 21, MADRID)


def madrid(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(MADRID)).astimezone(UTC)


@pytest.mark.parametrize(
    ("opened", "closes", "hours"),
    [
        ("2027-03-01 21:00:01", "2027-03-02 21:00", 24),
        ("2027-03-27 21:00:01", "2027-03-28 21:00", 23),
        ("2027-10-30 21:00:01", "2027-10-31 21:00", 25),
        ("2027-03-01 15:00:00", "2027-03-02 21:00", 30),
        ("2027-03-02 01:00:00", "2027-03-03 21:00", 44),
    ],
)
def test_a_fixed_hour_holds_across_daylight_saving(opened, closes, hours):
    close = NINE_PM.close(madrid(opened), timedelta(days=1))
    assert close == madrid(closes)
    assert round((close - madrid(opened)) / timedelta(hours=1)) == hours


def test_an_hour_that_the_clocks_skip_still_comes_once():
    close = Pace(DAY, 2, MADRID).close(madrid("2027-03-27 02:00"), timedelta(days=1))
    assert close == madrid("2027-03-28 03:00")


@pytest.mark.parametrize(
    ("hour", "opened", "closes"),
    [
        (None, "2027-03-05 18:00", "2027-03-08 18:00"),
        (None, "2027-03-06 10:00", "2027-03-09 00:00"),
        (None, "2027-03-26 18:00", "2027-03-29 18:00"),
        (21, "2027-03-05 21:00", "2027-03-08 21:00"),
    ],
)
def test_free_weekends_do_not_count(hour, opened, closes):
    assert Pace(DAY, hour, MADRID, True).close(madrid(opened), timedelta(days=1)) == madrid(closes)


@given(
    st.integers(0, 400 * DAY), st.integers(1, 20 * DAY), st.sampled_from([MADRID, "America/Santiago", "UTC"])
)
def test_shifting_by_running_time_is_measured_back_exactly(start, seconds, zone):
    pace, at, length = (
        Pace(DAY, None, zone, True),
        madrid("2027-01-01") + timedelta(seconds=start),
        timedelta(seconds=seconds),
    )
    assert pace.running(at, pace.shift(at, length)) == length
    assert pace.running(pace.shift(at, -length), at) == length


@pytest.mark.parametrize(
    ("back", "closes"), [("2027-03-01 21:10", "2027-03-01 21:40"), ("2027-03-01 23:30", "2027-03-02 21:00")]
)
def test_lost_minutes_are_added_and_lost_hours_wait_for_the_fixed_hour(back, closes):
    assert NINE_PM.resumed(madrid("2027-03-01 21:00"), madrid("2027-03-01 20:30"), madrid(back)) == madrid(
        closes
    )


@pytest.mark.parametrize(
    ("pace", "code"),
    [
        (Pace(1), "bad_clock"),
        (Pace(DAY, zone="../etc"), "bad_time_zone"),
        (Pace(600, 21), "bad_hour"),
        (Pace(DAY, 24), "bad_hour"),
    ],
)
def test_an_impossible_pace_is_refused(pace, code):
    with refused(code):
        pace.check()


@pytest.mark.parametrize(
    ("pace", "closes", "extra", "extended"),
    [
        (NINE_PM, "2027-03-02 21:05", DAY, "2027-03-03 21:05"),
        (NINE_PM, "2027-03-27 21:00", DAY, "2027-03-28 21:00"),
        (NINE_PM, "2027-10-30 21:00", 3 * DAY, "2027-11-02 21:00"),
        (NINE_PM, "2027-03-02 21:00", 60, "2027-03-02 21:01"),
        (Pace(DAY, 2, MADRID), "2027-03-28 03:00", DAY, "2027-03-29 02:00"),
        (Pace(DAY, 21, MADRID, True), "2027-03-05 21:00", DAY, "2027-03-08 21:00"),
    ],
)
def test_at_a_fixed_hour_an_extension_adds_what_it_says(pace, closes, extra, extended):
    assert pace.extended(madrid(closes), timedelta(seconds=extra)) == madrid(extended)
