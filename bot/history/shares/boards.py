"""The share text of any game of Wordle boards that has no module of its own."""

import re
from collections.abc import Sequence
from functools import partial

from bot.history.entry import Entry
from bot.history.shares.form import DAY, NUMBER, Form, heading_pattern
from bot.history.shares.rows import read_board, score_pattern, write_board
from bot.history.shares.scores import (
    SCORES_FOLLOW,
    read_scores,
    scored_entry,
    scores_of,
    write_scores,
)
from bot.history.shares.spelling import normalise
from solver.boards import BoardsPosition
from solver.modes import Mode


def write(position: BoardsPosition, puzzle: int | None) -> list[str]:
    mode, title = position.mode, position.mode.heading
    if mode.calendar and puzzle is not None:
        title += f" {'#' if mode.calendar.numbered else ''}{mode.label_of(puzzle)}"
    if mode.words == 1:
        return write_board(position, title)
    lines = [title, *write_scores(position)]
    if mode.prefilled:  # Such a mode's site has a total of its own.
        return lines
    return [*lines, f"Score: {sum(score or mode.budget + 1 for score in scores_of(position))}"]


def forms(modes: Sequence[Mode]) -> list[Form]:
    return list(map(_form, modes))


def _form(mode: Mode) -> Form:
    name = normalise(mode.heading)
    title = rf"{re.escape(name)} (?:{DAY}|{NUMBER})"
    if mode.words == 1:
        pattern, read = title + score_pattern(mode), read_board
    else:
        pattern, read = title + SCORES_FOLLOW, _read_boards
    return Form(name.lower(), heading_pattern(pattern), partial(read, mode))


def _read_boards(mode: Mode, heading: re.Match[str], body: str) -> Entry:
    return scored_entry(mode, heading, read_scores(mode, body), [])
