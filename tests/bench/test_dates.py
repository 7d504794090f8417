from datetime import date

import pytest

from bot.support.dates import parse_dates
from solver.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        *("2021-06-19", "2021/6/19", "20210619", "19.06.2021", "19/06/21", "6/19/2021"),
        *("19 Jun 2021", "19-Jun-21", "Saturday, June 19th, 2021", "2021-06-19T00:00:00Z"),
    ],
)
def test_usual_spellings(text):
    assert parse_dates([text]) == [date(2021, 6, 19)]


def test_the_column_settles_the_order():
    assert parse_dates(["date", "1/2/2024", "1/13/2024"])[:2] == [None, date(2024, 1, 2)]
    assert parse_dates(["1/2/2024", "13/1/2024"])[0] == date(2024, 2, 1)


@pytest.mark.parametrize("texts", [["1/2/2024"], ["13/1/2024", "1/13/2024", "1/2/2024"]])
def test_an_unsettled_order_is_an_error(texts):
    with pytest.raises(InputError, match="day from the month"):
        parse_dates(texts)


@pytest.mark.parametrize("text", ["Sept. 29, 2024", "Sun, 29th of September 2024", "Sep 29 24"])
def test_september_in_its_spellings(text):
    assert parse_dates([text]) == [date(2024, 9, 29)]
