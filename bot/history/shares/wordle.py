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


def write(position: BoardsPosition, puzzle: int | None) -> list[str]:
    name = position.mode.heading
    return write_board(position, name if puzzle is None else f"{name} {puzzle:,}")


def forms(modes: Sequence[Mode]) -> list[Form]:
    return [Form("wordle", heading_pattern(f"Wordle {NUMBER}{score_pattern(DAILY)}"), _read)]


def _read(heading: re.Match[str], body: str) -> Entry:
    return read_board(_HARD if heading["hard"] else DAILY, heading, body)
