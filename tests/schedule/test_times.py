from datetime import datetime, time

import pytest

from bot.schedule.cron import claim_start
from bot.schedule.times import next_start, parse_times, spelled
from solver.errors import InputError


@pytest.mark.parametrize(
    ("texts", "times"),
    [
        (["7:30"], ["07:30"]),
        (["07.30", "0730", "7h30", "07:30:00"], ["07:30"]),
        (["7:30 PM, 8 a.m.; 12am 12pm"], ["00:00", "08:00", "12:00", "19:30"]),
        (["23", "0"], ["00:00", "23:00"]),
    ],
)
def test_times_as_people_type_them(texts, times):
    assert spelled(parse_times(texts)) == times


@pytest.mark.parametrize(
    "text", ["", "24:00", "7:60", "7:5", "13pm", "0am", "noon", "-1", "7:30:9"]
)
def test_other_text_is_refused(text):
    with pytest.raises(InputError, match="not a time of day"):
        parse_times([text])


def test_the_default_is_three_attempts_and_there_is_a_limit():
    assert [start.hour for start in parse_times([])] == [7, 13, 19]
    with pytest.raises(InputError, match="at most 12"):
        parse_times([str(hour) for hour in range(13)])


def test_the_next_start_wraps_to_tomorrow():
    times = (time(7), time(19))
    assert next_start(times, datetime(2026, 12, 31, 7)) == datetime(2026, 12, 31, 19)
    assert next_start(times, datetime(2026, 12, 31, 20)) == datetime(2027, 1, 1, 7)


def test_cron_starts_once_for_each_time_and_once_after_a_sleep():
    def started(day, hours):
        times = (time(7, 10), time(19, 10))
        return [h for h in hours if claim_start(times, datetime(2026, 5, day, h, 10, 1))]

    assert started(1, [0]) == [0]
    assert started(1, range(1, 24)) == [7, 19]
    assert started(4, range(10, 24)) == [10, 19]
    assert started(2, range(3, 6)) == [3]  # The clock was put back.
