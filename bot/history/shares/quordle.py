"""Quordle's share text: four scores, and sometimes the four boards below them."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

from bot.history.entry import Entry
from bot.history.possible import is_board
from bot.history.shares.form import NUMBER, Form, heading_pattern
from bot.history.shares.rows import colour_rows
from bot.history.shares.scores import (
    SCORES_FOLLOW,
    Score,
    read_scores,
    rows_used,
    scored_entry,
    write_scores,
)
from bot.history.shares.spelling import SCORE
from solver.boards import BoardsPosition
from solver.modes import Mode

_TAGS = "Classic|Challenge|Fools"
_ANSWER = re.compile(r"\b[A-Z]{5}\b")


def write(position: BoardsPosition, puzzle: int | None) -> list[str]:
    title = position.mode.heading + ("" if puzzle is None else f" {puzzle}")
    return [title, *write_scores(position), "m-w.com/games/quordle/"]


def forms(modes: Sequence[Mode]) -> list[Form]:
    named = {mode.name: mode for mode in modes}
    variety = "|".join(name for name in named if name != "daily")
    numbered = f" {NUMBER}{SCORES_FOLLOW}"
    patterns = (
        ("quordle", rf"(?:Daily )?(?:(?:{variety}) )?Quordle(?: (?:{variety}|{_TAGS}))?{numbered}"),
        ("daily ", rf"Daily (?:{variety}){numbered}"),
        ("practice quordle", rf"Practice Quordle(?: Fools!)?(?=\s*{SCORE})"),
    )
    return [Form(key, heading_pattern(pattern), partial(_read, named)) for key, pattern in patterns]


def _read(modes: Mapping[str, Mode], heading: re.Match[str], body: str) -> Entry:
    usual = modes["daily" if heading.groupdict().get("number") else "freeplay"]
    varieties = (modes[word] for word in heading[0].lower().split() if word in modes)
    mode = next((each for each in varieties if each is not modes["daily"]), usual)
    scores = read_scores(mode, body)
    answers = [] if mode.calendar else _ANSWER.findall(body)
    known = " ".join(answers).lower() if len(answers) == mode.words else None
    return scored_entry(mode, heading, scores, _grid(mode, scores, colour_rows(body)), known)


def _grid(mode: Mode, scores: list[Score], rows: list[str]) -> list[str]:
    """The boards' rows in turn, or none: the scores are the result, and people trim the grid.

    It has boards 1 and 2 side by side, then 3 and 4, each pair padded to one height.
    """
    counts = [rows_used(mode, score) for score in scores]
    split = 2 * max(counts[:2])
    columns = rows[0:split:2], rows[1:split:2], rows[split::2], rows[split + 1 :: 2]
    boards = [column[:count] for column, count in zip(columns, counts, strict=True)]
    whole = all(map(is_board, boards, counts, map(bool, scores)))
    return [row for board in boards for row in board] if whole else []
