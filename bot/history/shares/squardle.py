"""Squardle's share text: guesses to spare or squares solved, and each square's best hint."""

import re
from collections.abc import Sequence

from bot.history.entry import Entry
from bot.history.shares.form import NUMBER, Form, heading_pattern, shared_entry
from bot.history.shares.spelling import ROW, SQUARES
from solver.errors import InputError
from solver.modes import Mode, find_mode
from solver.squardle.rules import SIDE, SquardlePosition, Square, lines_of, most_guesses

_HINT_OF_SQUARE = {square: hint for hint, square in SQUARES.items()}
_HEADING = (
    r"I (?:won|solved (?P<solved>\d\d?)/2[15] squares in) (?:(?P<period>Daily|Weekly) )?"
    rf"(?=(?:\([A-Z-]+\) )?Squardle)(?:Squardle ?)?"
    rf"(?:\((?P<language>[A-Z-]+)\) ?)?(?:{NUMBER})?"
    r"(?P<margin> ?(?:with (?P<spare>\d\d?) guess(?:es)? to spare|on my final guess))?"
    r"(?:!?[\s>]*Board after \d guesses:)?"
)


def write(position: SquardlePosition, puzzle: int | None) -> list[str]:
    mode = position.mode
    name = mode.heading + ("" if puzzle is None else f" #{puzzle}")
    if position.outcome == "won":
        spare = position.guesses_left
        margin = {0: "on my final guess", 1: "with 1 guess to spare"}
        shown = 5 if mode.name == "weekly" else 3
        heading = [
            f"I won {name} {margin.get(spare, f'with {spare} guesses to spare')}!",
            f"Board after {shown} guesses:",
        ]
        position = position.after(shown)
    else:
        heading = [f"I solved {len(position.greens)}/{square_count(mode)} squares in {name}"]
    best = _best_hints(position)
    rows = ["".join(SQUARES[best.get((x, y), "x")] for x in range(SIDE)) for y in range(SIDE)]
    return [*heading, *rows, "https://fubargames.se/squardle/"]


def square_count(mode: Mode) -> int:
    return len({square for line in lines_of(mode) for square in line})


def _best_hints(position: SquardlePosition) -> dict[Square, str]:
    best = {square: "b" for line in lines_of(position.mode) for square in line}
    for turn in position.turns:
        for square, (_, hint) in turn.hints().items():
            best[square] = max(best[square], hint[0], key=list(SQUARES).index)
    return best


def forms(modes: Sequence[Mode]) -> list[Form]:
    return [Form("squardle", heading_pattern(_HEADING), _read)]


def _read(heading: re.Match[str], body: str) -> Entry:
    if heading["language"]:
        raise InputError(f"It is from the {heading['language']} edition, which has other boards.")
    mode = find_mode("squardle", heading["period"] or "freeplay")
    rows = ["".join(_HINT_OF_SQUARE.get(s, "b") for s in row) for row in ROW.findall(body)]
    won = not heading["solved"]
    if len(rows) != SIDE and (rows or not won or not mode.calendar):
        raise InputError(f"Its grid has {len(rows)} rows, not {SIDE}.")
    most = most_guesses(mode)
    if won:
        if not heading["margin"]:
            raise InputError("It does not say how many guesses were to spare.")
        count = most - int(heading["spare"] or 0)
    else:
        if not "".join(rows).count("g") == int(heading["solved"]) < square_count(mode):
            raise InputError(f"Its grid does not match a loss with {heading['solved']} squares.")
        words = sum(all(rows[y][x] == "g" for x, y in line) for line in lines_of(mode))
        count = min(mode.budget + words, most)
    return shared_entry(mode, heading, won, count, rows)
