from datetime import date, timedelta

import pytest

from bot.run.plan import Request, modes_for
from solver.errors import InputError

PAST = date(2024, 3, 1)
OCTORDLES_WITH_ADDRESSES = [f"octordle {name}" for name in ("chill", "extreme", "rescue")]
QUORDLES = [
    "quordle",
    *(f"quordle {n}" for n in ("chill", "extreme", "sequence", "rescue", "weekly")),
]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ["wordle", "quordle", "squardle"]),
        ({"games": ["squardle", "wordle", "squardle"]}, ["squardle", "wordle"]),
        ({"mode_name": "Weekly"}, ["quordle weekly", "squardle weekly"]),
        ({"every_mode": True}, ["wordle", "wordle hard", *QUORDLES, "squardle", "squardle weekly"]),
        ({"every_mode": True, "games": ["wordle"], "as_me": True}, ["wordle"]),
        ({"day": PAST}, ["wordle"]),
        ({"url": "http://127.0.0.1/"}, ["page"]),
        ({"url": "http://127.0.0.1/", "mode_name": "chill"}, ["quordle chill"]),
        ({"every_mode": True, "games": ["octordle"]}, ["octordle", *OCTORDLES_WITH_ADDRESSES]),
        ({"board": "AB12"}, ["squardle freeplay"]),
        ({"practice": True, "secret": "HELLO, world tests;value"}, ["quordle"]),
    ],
)
def test_the_options_pick_the_modes(options, expected):
    assert list(map(str, modes_for(Request(**options)))) == expected


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": ["wordle"], "mode_name": "chill"}, "Wordle has no mode"),
        ({"mode_name": "easy"}, "No game has a mode"),
        ({"seed": 0}, "--seed goes with --practice"),
        ({"practice": True, "url": "http://127.0.0.1/"}, "cannot go together"),
        ({"practice": True, "as_me": True}, "cannot go together"),
        ({"every_mode": True, "mode_name": "hard"}, "cannot go together"),
        ({"url": "http://127.0.0.1/", "games": ["wordle", "quordle"]}, "one game"),
        ({"games": ["wordle"], "url": "page.html"}, "whole address"),
        ({"games": ["wordle"], "url": ""}, "whole address"),
        ({"games": ["quordle"], "day": PAST}, "Only Wordle"),
        ({"day": date.today() + timedelta(days=2)}, "to today"),
        ({"day": date(2020, 1, 1)}, "from 2021-06-19"),
        ({"games": ["wordle"], "board": "AB12"}, "freeplay"),
        ({"board": "a&b=c"}, "letters and digits"),
        ({"practice": True, "games": ["quordle"], "secret": "crane"}, "4 for quordle"),
        ({"practice": True, "secret": "cran"}, "five letters"),
        ({"practice": True, "secret": "rigid,bacon,shone,rebus,gecko,crane"}, "does not fit"),
    ],
)
def test_a_senseless_mix_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        modes_for(Request(**options))
