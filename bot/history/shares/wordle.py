"""Wordle's share text. A star after the score means hard mode."""

import re
from collections.abc import Sequence

from bot.history.entry import Entry
from bot.history.shares.form import NUMBER, Form, heading_pattern
from bot.history.shares.rows import read_board, score_pattern, write_board
from solver.boards import BoardsPosition
from solver.modes import Mode, find_mode

DAILY = find_mode("wordle")
_HARD = find_mode("wordle", "hard")
_MOST_STARS = 4


def write(position: BoardsPosition, puzzle: int | None) -> list[str]:
    name = position.mode.heading
    return write_board(position, name if puzzle is None else f"{name} {puzzle:,}")


def forms(modes: Sequence[Mode]) -> list[Form]:
    return [Form("wordle", heading_pattern(f"Wordle {NUMBER}{score_pattern(DAILY)}"), _read)]


def _read(heading: re.Match[str], body: str) -> Entry:
    is_hard = heading["hard"] and not _is_in_bold(heading)
    return read_board(_HARD if is_hard else DAILY, heading, body)


def _is_in_bold(heading: re.Match[str]) -> bool:
    """Chats write bold between stars."""
    text, start, end = heading.string, heading.start(), heading.start("hard")
    before, after = text[max(0, start - _MOST_STARS) : start], text[end : end + _MOST_STARS]
    return 0 < len(before) - len(before.rstrip("*")) == len(after) - len(after.lstrip("*"))
