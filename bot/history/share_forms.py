"""What each game's share text says. The text has been through `shares.normalise`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.history.entry import Entry, place_in_calendar
from bot.history.share import HINT_OF_COLOUR, MISSED, SQUARES, square_count
from solver.boards import Outcome
from solver.errors import InputError
from solver.modes import MODES, Mode, find_mode
from solver.notation.boards import is_reply, parse_reply
from solver.scoring import colours_of
from solver.squardle.rules import SIDE, lines_of, most_guesses

SQUARE = f"[{''.join(SQUARES.values())}🟦]"
SCORES = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫"  # keycaps, as one character each
SCORE = f"[{SCORES}{MISSED}]"

_NUMBER = r"#?(?P<number>\d{1,3}(?:[,.'\u2019 ]\d{3}){1,2}|\d{1,9})(?!\d)"
_VARIETY = "|".join(mode.name for mode in MODES if mode.game == "quordle" and mode.name != "daily")
_ROW = re.compile(f"{SQUARE}{{{SIDE}}}")
_HINT_OF_SQUARE = {square: hint for hint, square in SQUARES.items()}
_ALL_GREEN = "g" * SIDE


@dataclass(frozen=True)
class Form:
    heading: re.Pattern[str]
    read: Callable[[re.Match[str], str], Entry]  # takes the heading and the squares below it


def _wordle(heading: re.Match[str], body: str) -> Entry:
    mode = find_mode("wordle", "hard" if heading["hard"] else "daily")
    won = heading["score"].isdecimal()
    count = int(heading["score"]) if won else mode.budget
    _check_count(mode, count, mode.budget)
    rows = _colour_rows(body)
    if rows and not _is_board(rows, count, won):
        fault = "is cut off" if len(rows) < count and _ALL_GREEN not in rows else "does not match"
        raise InputError(f"Its grid {fault}: {len(rows)} rows for {heading['score']}/6.")
    return _entry(mode, heading, won, count, rows)


def _quordle(heading: re.Match[str], body: str) -> Entry:
    variety = re.search(_VARIETY, heading[0].lower())
    mode = find_mode("quordle", variety[0] if variety else "daily")
    if not heading.groupdict().get("number"):
        mode = find_mode("quordle", "freeplay")
    keys = re.findall(SCORE, body)
    if len(keys) != mode.words:
        raise InputError(f"It shows the scores of {len(keys)} boards, not {mode.words}.")
    solved = [key != MISSED for key in keys]
    counts = [mode.budget if key == MISSED else SCORES.index(key) + 1 for key in keys]
    _check_count(mode, max(counts), mode.budget)
    scores = [str(count) if won else "x" for count, won in zip(counts, solved, strict=True)]
    boards = _quordle_boards(_colour_rows(body), counts)
    # The scores are the result. A grid is optional, and people often trim it.
    rows = [row for board in boards for row in board]
    whole = all(map(_is_board, boards, counts, solved))
    answers = " ".join(re.findall(r"\b[A-Z]{5}\b", body)).lower().split()
    known = " ".join(answers) if not mode.calendar and len(answers) == mode.words else None
    return _entry(mode, heading, all(solved), max(counts), scores + rows * whole, known)


def _quordle_boards(rows: list[str], counts: list[int]) -> list[list[str]]:
    """The grid has boards 1 and 2 side by side, then 3 and 4, each pair padded to one height."""
    split = 2 * max(counts[:2])
    columns = rows[0:split:2], rows[1:split:2], rows[split::2], rows[split + 1 :: 2]
    return [column[:count] for column, count in zip(columns, counts, strict=True)]


def _squardle(heading: re.Match[str], body: str) -> Entry:
    if heading["language"]:
        raise InputError(f"It is from the {heading['language']} edition, which has other boards.")
    mode = find_mode("squardle", heading["period"] or "freeplay")
    if mode.calendar and not heading["number"]:
        raise InputError("It has no puzzle number.")
    rows = ["".join(_HINT_OF_SQUARE.get(s, "b") for s in row) for row in _ROW.findall(body)]
    won = not heading["solved"]
    if len(rows) != SIDE and (rows or not won or not mode.calendar):
        raise InputError(f"Its grid has {len(rows)} rows, not {SIDE}.")
    most = most_guesses(mode)
    if won:
        if not heading["margin"]:
            raise InputError("It does not say how many guesses were to spare.")
        count = most - int(heading["spare"] or 0)
        _check_count(mode, count, most)
    else:
        if not "".join(rows).count("g") == int(heading["solved"]) < square_count(mode):
            raise InputError(f"Its grid does not match a loss with {heading['solved']} squares.")
        words = sum(all(rows[y][x] == "g" for x, y in line) for line in lines_of(mode))
        count = min(mode.budget + words, most)
    return _entry(mode, heading, won, count, rows)


def _colour_rows(body: str) -> list[str]:
    replies = [parse_reply(row) for row in _ROW.findall(body) if is_reply(row)]
    return ["".join(HINT_OF_COLOUR[colour] for colour in colours_of(reply)) for reply in replies]


def _is_board(rows: list[str], count: int, won: bool) -> bool:
    return len(rows) == count and _ALL_GREEN not in rows[:-1] and (rows[-1] == _ALL_GREEN) == won


def _check_count(mode: Mode, count: int, most: int) -> None:
    if not 1 <= count <= most:
        raise InputError(f"A game of {str(mode).title()} takes 1 to {most} guesses, not {count}.")


def _entry(
    mode: Mode,
    heading: re.Match[str],
    won: bool,
    count: int,
    squares: list[str],
    answers: str | None = None,
) -> Entry:
    digits = re.sub(r"\D", "", heading.groupdict().get("number") or "")
    puzzle, day = place_in_calendar(mode, int(digits) if digits else None, None)
    outcome: Outcome = "won" if won else "lost"
    shown = " ".join(squares) or None
    return Entry(mode, "me", puzzle, day, outcome, count, answers=answers, squares=shown)


def _form(pattern: str, read: Callable[[re.Match[str], str], Entry]) -> Form:
    return Form(re.compile(pattern, re.IGNORECASE), read)


FORMS = (
    # Round numbers get an emoji after them, and Markdown escapes the star.
    _form(rf"Wordle {_NUMBER}[^\w\n]{{1,8}}(?P<score>[\dX])/6(?P<hard>\\?\*)?", _wordle),
    _form(
        rf"(?:Daily (?:(?:{_VARIETY}) )?Quordle|Daily (?:{_VARIETY})|Weekly Quordle|Quordle)"
        rf"(?: (?:{_VARIETY}|Classic|Challenge|Fools))? {_NUMBER}"
        # Chat can mention "Quordle 9" too. A heading ends its line, or has scores after it.
        rf"(?=[^\w\n]{{0,9}}(?:$|\n)|[^\n]{{0,200}}[\s>]{{0,9}}{SCORE})",
        _quordle,
    ),
    _form(rf"Practice Quordle(?: Fools!)?(?=\s*{SCORE})", _quordle),
    _form(
        r"I (?:won|solved (?P<solved>\d\d?)/2[15] squares in) (?:(?P<period>Daily|Weekly) )?"
        rf"(?=(?:\([A-Z-]+\) )?Squardle)(?:Squardle ?)?"
        rf"(?:\((?P<language>[A-Z-]+)\) ?)?(?:{_NUMBER})?"
        r"(?P<margin> ?(?:with (?P<spare>\d\d?) guess(?:es)? to spare|on my final guess))?"
        r"(?:!?\s*Board after \d guesses:)?",
        _squardle,
    ),
)
