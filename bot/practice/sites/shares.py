"""The pieces of the practice sites' share texts."""

from solver.boards import BoardsPosition
from solver.modes import Mode
from solver.scoring import SOLVED

PRACTICE_MARK = "playdle practice"  # the first line, by which `import` refuses a share
_FACES = {10: "🔟", 11: "🕚", 12: "🕛", 13: "🕐"}


def title_of(mode: Mode, number: int | None) -> str:
    heading = mode.heading or str(mode).title()
    is_numbered = mode.calendar and mode.calendar.numbered
    return f"{heading} #{number}" if is_numbered else heading


def score_lines(position: BoardsPosition) -> list[str]:
    """The turn on which each board was solved, two boards a line."""
    faces = [_face(len(replies)) if SOLVED in replies else "🟥" for replies in position.replies]
    return ["".join(faces[first : first + 2]) for first in range(0, len(faces), 2)]


def _face(turn: int) -> str:
    return f"{turn}\ufe0f\u20e3" if turn < 10 else _FACES.get(turn, f"({turn})")
