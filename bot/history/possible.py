"""Refuse an imported result that no game could have given."""

import re
from datetime import date

from bot.history.entry import Entry, check_released
from solver.errors import InputError
from solver.modes import Mode
from solver.position import Position
from solver.scoring import score
from solver.squardle.rules import SquardlePosition, cursors_of, grid_of, most_guesses

_ROWS = re.compile(r"[byg]{5}( [byg]{5})*")
_GRID = re.compile(r"[bwyrogx]{5}( [bwyrogx]{5}){4}")
_SCORE = re.compile(r"[0-9]{1,3}|x")
SOLVED_ROW = "ggggg"
_YELLOW_WITH_NO_PLACE = re.compile("ygggg|gyggg|ggygg|gggyg|ggggy")


def check_possible(entry: Entry, today: date) -> None:
    check_released(entry.day, today)
    _check_count(entry)
    if not entry.squares:
        return
    if entry.mode.kind == "grid":
        fits = bool(_GRID.fullmatch(entry.squares))
    elif _YELLOW_WITH_NO_PLACE.search(entry.squares):
        raise InputError("One of its rows has four greens and a yellow, which no guess can get.")
    else:
        fits = _fits_board(entry) if entry.mode.words == 1 else _fits_scores(entry)
    if not fits:
        raise InputError(
            f"{entry.squares[:40]!r} is not the squares of a game of {str(entry.mode).title()} "
            f"{entry.outcome} after {entry.guess_count} guesses."
        )


def _check_count(entry: Entry) -> None:
    mode, won = entry.mode, entry.outcome == "won"
    is_grid = mode.kind == "grid"
    most = most_guesses(mode) if is_grid else mode.budget
    fewest = mode.budget if not won else len(cursors_of(mode)) if is_grid else mode.words
    if not fewest <= entry.guess_count <= most:
        span = f"{fewest} to {most}" if fewest < most else most
        raise InputError(
            f"A {'win' if won else 'loss'} at {str(mode).title()} takes {span} guesses, "
            f"not {entry.guess_count}."
        )


def is_board(rows: list[str], count: int, won: bool) -> bool:
    """Whether these rows, such as `bygbb`, are one whole board."""
    return (
        len(rows) == count > 0 and SOLVED_ROW not in rows[:-1] and (rows[-1] == SOLVED_ROW) == won
    )


def _fits_board(entry: Entry) -> bool:
    squares, won = entry.squares or "", entry.outcome == "won"
    return bool(_ROWS.fullmatch(squares)) and is_board(squares.split(), entry.guess_count, won)


def _fits_scores(entry: Entry) -> bool:
    mode, fields = entry.mode, (entry.squares or "").split()
    scores, rows = fields[: mode.words], " ".join(fields[mode.words :])
    if len(scores) < mode.words or not all(map(_SCORE.fullmatch, scores)):
        return False
    solved = [int(text) for text in scores if text.isdecimal()]
    _check_scores(mode, solved)
    won = len(solved) == mode.words
    result = ("won", max(solved)) if won else ("lost", mode.budget)
    return result == (entry.outcome, entry.guess_count) and bool(not rows or _ROWS.fullmatch(rows))


def _check_scores(mode: Mode, solved: list[int]) -> None:
    if not all(1 <= guess <= mode.budget for guess in solved):
        raise InputError(f"A board of {str(mode).title()} takes 1 to {mode.budget} guesses.")
    # A board of Sequence may open already solved, so two can end together.
    if len(set(solved)) < len(solved) and not mode.sequence:
        raise InputError("It has two boards solved by one guess.")


def check_answers(position: Position, answers: list[str]) -> None:
    if isinstance(position, SquardlePosition):
        fits = position.greens.items() <= grid_of(position.mode, answers).items()
    else:
        fits = all(
            reply == score(guess, answer)
            for board, answer in enumerate(answers)
            for guess, reply in position.rows(board)
        )
    if not fits:
        raise InputError("Its colours are not those that its answers would give.")
