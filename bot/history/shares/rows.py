"""One board as a score, such as 3/6, and a row of squares for each guess."""

import re
from functools import cache

from bot.history.entry import Entry
from bot.history.possible import SOLVED_ROW, is_board
from bot.history.shares.form import shared_entry
from bot.history.shares.spelling import ROW, SQUARES
from solver.boards import BoardsPosition
from solver.errors import InputError
from solver.modes import Mode
from solver.notation.boards import is_reply, parse_reply
from solver.scoring import colours_of

_LETTER_OF_COLOUR = "byg"


def write_board(position: BoardsPosition, title: str) -> list[str]:
    mode = position.mode
    score = len(position.guesses) if position.outcome == "won" else "X"
    rows = ["".join(SQUARES[letter] for letter in _letters(reply)) for reply in position.replies[0]]
    return [f"{title} {score}/{mode.budget}{'*' if mode.hard else ''}", "", *rows]


def score_pattern(mode: Mode) -> str:
    # Round numbers get an emoji after them, and Markdown escapes hard mode's star.
    return rf"[^\w\n]{{1,8}}(?P<score>\d\d?|X)/{mode.budget}(?!\d)(?P<hard>\\?\*)?"


def read_board(mode: Mode, heading: re.Match[str], body: str) -> Entry:
    won = heading["score"].isdecimal()
    count = int(heading["score"]) if won else mode.budget
    rows = colour_rows(body)
    if rows and not is_board(rows, count, won):
        fault = "is cut off" if len(rows) < count and SOLVED_ROW not in rows else "does not match"
        raise InputError(
            f"Its grid {fault}: {len(rows)} rows for {heading['score']}/{mode.budget}."
        )
    return shared_entry(mode, heading, won, count, rows)


def colour_rows(body: str) -> list[str]:
    """Each row of squares as the history spells it, such as `bygbb`."""
    return list(filter(None, map(_colour_row, ROW.findall(body))))


@cache
def _colour_row(squares: str) -> str | None:
    return _letters(parse_reply(squares)) if is_reply(squares) else None


def _letters(reply: int) -> str:
    return "".join(_LETTER_OF_COLOUR[colour] for colour in colours_of(reply))
