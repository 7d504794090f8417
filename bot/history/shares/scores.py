"""Several boards as one score each, two to a line: the guess that solved it, or a red square."""

import re

from bot.history.entry import Entry
from bot.history.shares.form import shared_entry
from bot.history.shares.spelling import EMOJI_NUMBERS, MISSED, NUMERALS, SCORE
from solver.boards import BoardsPosition
from solver.errors import InputError
from solver.modes import Mode
from solver.scoring import SOLVED

Score = int | None  # None for a board that was not solved
UNSOLVED = "x"  # in an entry's squares
# Chat can mention "Quordle 9" too. A heading ends its line, or has scores after it.
SCORES_FOLLOW = rf"(?=[^\w\n]{{0,9}}(?:$|\n)|[^\n]{{0,200}}[\s>]{{0,9}}{SCORE})"
_RUN = re.compile(f"{SCORE}+")
_ONE_SCORE = re.compile(f"[{NUMERALS}]|[{NUMERALS[:10]}]{{2}}|{MISSED}{{1,2}}")


def scores_of(position: BoardsPosition) -> list[Score]:
    return [len(replies) if SOLVED in replies else None for replies in position.replies]


def write_scores(position: BoardsPosition) -> list[str]:
    scores = scores_of(position)
    if position.mode.budget < len(EMOJI_NUMBERS):
        gap, marks = "", [EMOJI_NUMBERS[score] if score else MISSED for score in scores]
    else:
        gap, marks = " ", [_as_keycaps(score) if score else MISSED * 2 for score in scores]
    return [gap.join(marks[first : first + 2]) for first in range(0, len(marks), 2)]


def _as_keycaps(score: int) -> str:
    return "".join(EMOJI_NUMBERS[int(digit)] for digit in f"{score:02}")


def read_scores(mode: Mode, body: str) -> list[Score]:
    runs = _RUN.findall(body)
    marks = "".join(runs)
    if len(marks) == mode.words:
        return list(map(_score, marks))
    if len(runs) == mode.words and all(map(_ONE_SCORE.fullmatch, runs)):
        return list(map(_score, runs))
    if len(marks) > mode.words == 2 * len(runs) and all(2 <= len(run) <= 4 for run in runs):
        return [score for run in runs for score in _pair(mode, run)]
    raise InputError(f"It shows the scores of {len(marks)} boards, not {mode.words}.")


def _pair(mode: Mode, run: str) -> list[Score]:
    """Two scores with no gap, where one may take two keycaps: 9 1 0 is 9 and 10."""
    halves = [(run[:cut], run[cut:]) for cut in range(1, len(run))]
    pairs = [list(map(_score, two)) for two in halves if all(map(_ONE_SCORE.fullmatch, two))]
    possible = [pair for pair in pairs if all(s is None or 0 < s <= mode.budget for s in pair)]
    if len(possible) > 1:
        readings = " or ".join(f"{a or 'a miss'} and {b or 'a miss'}" for a, b in possible)
        raise InputError(f"Its scores are ambiguous: one line could be {readings}.")
    if not possible:
        raise InputError(f"One of its lines is not two scores from 1 to {mode.budget}.")
    return possible[0]


def _score(marks: str) -> Score:
    return None if MISSED in marks else int("".join(str(NUMERALS.index(mark)) for mark in marks))


def rows_used(mode: Mode, score: Score) -> int:
    return mode.budget if score is None else score


def scored_entry(
    mode: Mode,
    heading: re.Match[str],
    scores: list[Score],
    rows: list[str],
    answers: str | None = None,
) -> Entry:
    count = max(rows_used(mode, score) for score in scores)
    shown = [UNSOLVED if score is None else str(score) for score in scores]
    return shared_entry(mode, heading, None not in scores, count, shown + rows, answers)
