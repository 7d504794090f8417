"""Turns as people type them: `crane:00120`, `.ebonY`, `crane w,y1,w,r1,r1 w,r1,y1,w,o11`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from solver.boards import BoardsPosition
from solver.errors import InputError
from solver.feedback import ABSENT, EXACT, MISPLACED, SOLVED, digits_of, reply_from, score
from solver.modes import Mode
from solver.position import Position
from solver.squardle.rules import SIDE, SquardlePosition
from solver.words import is_word, parse_word

NO_REPLY = "-"
_MARKS = {
    **dict.fromkeys("0bx_.-⬛⬜", ABSENT),
    **dict.fromkeys("1y🟨🟦", MISPLACED),
    **dict.fromkeys("2g🟩🟧", EXACT),
}
_FIELD = re.compile(r"[^\s,:;=/]+")
_QORDLE = re.compile(r"(\.[a-z]|[a-zA-Z]){5}")
_HINT = re.compile(r"[gbw]|[yr][1-5]?|o([1-5]{2})?")


def parse_position(mode: Mode, turns: Sequence[str]) -> Position:
    """The position after these turns. An error names the turn at fault."""
    if mode.game != "squardle":
        return _parse_boards(mode, turns)
    position = SquardlePosition(mode)
    for number, text in enumerate(turns, start=1):
        with _blaming(number, text):
            _check_unfinished(position)
            position = _with_squardle_turn(position, text)
    return position


def turns_of(position: Position) -> list[str]:
    """The turns that `parse_position` reads back as this position."""
    if isinstance(position, SquardlePosition):
        return [str(turn) for turn in position.turns]
    return [
        f"{guess}:"
        + ",".join(
            digits_of(replies[turn]) if turn < len(replies) else NO_REPLY
            for replies in position.replies
        )
        for turn, guess in enumerate(position.guesses)
    ]


def fields_of(text: str) -> list[str]:
    # Pasted squares often carry an emoji variation selector.
    return _FIELD.findall(text.replace("\ufe0f", ""))


def is_reply(field: str) -> bool:
    return len(field) == SIDE and all(mark in _MARKS for mark in field.lower())


def parse_reply(field: str) -> int:
    if not is_reply(field):
        raise InputError(
            f"{field[:20]!r} is not five colours. Write 0 or b for grey, 1 or y for yellow, "
            "and 2 or g for green, as in 00120."
        )
    return reply_from(_MARKS[mark] for mark in field.lower())


def split_turn(text: str) -> tuple[str, list[int | None]]:
    """A Wordle or Quordle turn as its word and its replies, with None for each `-`."""
    fields = fields_of(text)
    shown = [field for field in fields if field != NO_REPLY]
    spellings = {field.replace(".", "").lower() for field in shown}
    if len(spellings) == 1 and all(_QORDLE.fullmatch(f) and not is_reply(f) for f in shown):
        return spellings.pop(), [None if f == NO_REPLY else _qordle_reply(f) for f in fields]
    if len(fields) < 2 or is_reply(fields[0]):
        raise InputError("Write the word and its colours together, as in crane:00120.")
    return parse_word(fields[0]), [None if f == NO_REPLY else parse_reply(f) for f in fields[1:]]


def _qordle_reply(field: str) -> int:
    return reply_from(
        MISPLACED if tile[0] == "." else EXACT if tile.isupper() else ABSENT
        for tile in re.findall(r"\.?\w", field)
    )


@contextmanager
def _blaming(number: int, text: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"Turn {number} ({text.strip()[:60]!r}): {error}") from None


def _check_unfinished(position: Position) -> None:
    if position.outcome:
        raise InputError(f"The game was already {position.outcome} before this turn.")


def _parse_boards(mode: Mode, turns: Sequence[str]) -> BoardsPosition:
    position = BoardsPosition.start(mode)
    for number, text in enumerate(turns, start=1):
        with _blaming(number, text):
            _check_unfinished(position)
            position = _with_boards_turn(position, *split_turn(text))
    if mode.sequence and position.unsolved:
        _check_opened(position, position.unsolved[0], len(position.guesses))
    return position.after(len(position.guesses))


def _with_boards_turn(
    position: BoardsPosition, guess: str, given: list[int | None]
) -> BoardsPosition:
    boards = []
    for board, reply in enumerate(_one_for_each_board(position, given)):
        replies = position.replies[board]
        if SOLVED in replies:
            if reply not in (None, SOLVED, score(guess, position.guesses[len(replies) - 1])):
                raise InputError(f"Board {board + 1} is already solved: write {NO_REPLY} for it.")
        elif reply is not None:
            _check_opened(position, board, len(position.guesses))
            replies = (*replies, reply)
        elif not position.mode.sequence:
            raise InputError(f"Board {board + 1} is not solved yet, so it needs its colours.")
        boards.append(replies)
    return BoardsPosition(position.mode, (*position.guesses, guess), tuple(boards))


def _one_for_each_board(position: BoardsPosition, given: list[int | None]) -> list[int | None]:
    """Solved boards may be left out, and so may Sequence's hidden ones."""
    mode, unsolved = position.mode, position.unsolved
    if len(given) == mode.words:
        return given
    if len(given) == len(unsolved) or (mode.sequence and len(given) < len(unsolved)):
        by_board = dict(zip(unsolved, given, strict=False))
        return [by_board.get(board) for board in range(mode.words)]
    if mode.words == 1:
        raise InputError("Write one word and its five colours, as in crane:00120.")
    raise InputError(
        f"Found colours for {len(given)} of {mode.words} boards. Separate the boards with commas, "
        f"and write {NO_REPLY} for a solved one, as in crane:00120,{NO_REPLY},01000,00000."
    )


def _check_opened(position: BoardsPosition, board: int, rows: int) -> None:
    """When a board of Sequence opens, it shows every earlier guess."""
    if (known := len(position.replies[board])) < rows:
        raise InputError(
            f"Board {board + 1} is open, so it shows every guess so far. "
            f"Add its colours to turn {known + 1} ({position.guesses[known].upper()}) and onwards."
        )


def is_hint(field: str) -> bool:
    return _HINT.fullmatch(field.lower()) is not None


def _with_squardle_turn(position: SquardlePosition, text: str) -> SquardlePosition:
    guess, *hints = fields_of(text.lower()) or [""]
    cursor = position.cursor
    if hints and hints[0].isdecimal() and len(hints[0]) == 1:
        if int(hints[0]) != cursor:
            raise InputError(f"The hints so far put the cursor at {cursor}, not at {hints[0]}.")
        del hints[0]
    if not is_word(guess) or len(hints) != 2 * SIDE:
        raise InputError(
            "Write the word, the row's five hints and the column's five, "
            "as in 'crane w,y1,w,r1,r1 w,r1,y1,w,o11'."
        )
    hints = [_parse_hint(hint, guess, slot % SIDE) for slot, hint in enumerate(hints)]
    row, column = hints[:SIDE], hints[SIDE:]
    crossing = {row[cursor], column[cursor]}
    if len(crossing) > 1 and (cursor, cursor) in position.greens:
        crossing.discard("g")
    if len(crossing) > 1:
        raise InputError(
            f"The row and the column share letter {cursor + 1}, so it cannot be both "
            f"{row[cursor]} and {column[cursor]}."
        )
    row[cursor] = column[cursor] = crossing.pop()
    return position.extended(guess, row, column)


def _parse_hint(hint: str, guess: str, slot: int) -> str:
    if not is_hint(hint):
        raise InputError(f"{hint[:20]!r} is not a hint. The hints are g, b, w, yN, rN and oVH.")
    if hint not in "yro":
        return hint
    # A letter that the guess holds once can only get one arrow.
    if guess.count(guess[slot]) > 1:
        raise InputError(f"Say how many arrows {guess[slot].upper()} has, as in y2 or o12.")
    return "o11" if hint == "o" else f"{hint}1"
