"""Turns on Wordle boards: digits, colour letters, share squares, and qordle's notation."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from solver.boards import BoardsPosition
from solver.errors import InputError
from solver.modes import Mode
from solver.notation.fields import fields_of, reading_turn
from solver.scoring import (
    ABSENT,
    EXACT,
    MISPLACED,
    SOLVED,
    WORD_LENGTH,
    digits_of,
    reply_from,
    score,
)
from solver.words import parse_word

NO_REPLY = "-"
_COLOURS = {
    **dict.fromkeys("0bx_.-⬛⬜", ABSENT),
    **dict.fromkeys("1y🟨🟦", MISPLACED),
    **dict.fromkeys("2g🟩🟧", EXACT),
}
_QORDLE = re.compile(r"(\.?[a-zA-Z]){5}")
_WORD_THEN_COLOURS = re.compile(r"(?<=[a-zA-Z]{5})(?=[012⬛⬜🟨🟦🟩🟧])")


def parse_boards(mode: Mode, turns: Sequence[str]) -> BoardsPosition:
    position = read_boards(mode, turns)
    if not position.outcome:
        _check_opened(position, position.unsolved[0])
    return position.after(len(position.guesses))


def read_boards(mode: Mode, turns: Sequence[str]) -> BoardsPosition:
    """The position as typed, in which a board of Sequence that just opened may lack its rows."""
    position = BoardsPosition.start(mode)
    for text in turns:
        with reading_turn(position, text):
            position = _with_turn(position, *split_turn(text))
    return position


def unscored_guesses(position: BoardsPosition) -> tuple[str, ...]:
    """The guesses that the first unsolved board shows, but whose colours are not typed yet."""
    if position.outcome:
        return ()
    return position.guesses[len(position.replies[position.unsolved[0]]) :]


def with_opened_rows(position: BoardsPosition, text: str) -> BoardsPosition:
    """Add the colours of one or more of the `unscored_guesses`."""
    rows = tuple(map(parse_reply, _fields_of(text)))
    if len(rows) > (wanted := len(unscored_guesses(position))):
        raise InputError(f"Found {len(rows)} rows, but the board has only {wanted} more.")
    boards = list(position.replies)
    boards[position.unsolved[0]] += rows[: rows.index(SOLVED) + 1] if SOLVED in rows else rows
    return replace(position, replies=tuple(boards))


def _fields_of(text: str) -> list[str]:
    """The word may run into its colours, and the colours may be spelled out one by one."""
    fields = fields_of(_WORD_THEN_COLOURS.sub(" ", text))
    colours = "".join(fields[-WORD_LENGTH:])
    if len(fields) - WORD_LENGTH in (0, 1) and is_reply(colours):
        return [*fields[:-WORD_LENGTH], colours]
    return fields


def is_reply(field: str) -> bool:
    return len(field) == WORD_LENGTH and all(colour in _COLOURS for colour in field.lower())


def parse_reply(field: str) -> int:
    if not is_reply(field):
        raise InputError(
            f"{field[:20]!r} is not five colours. Write 0 or b for grey, 1 or y for yellow, "
            "and 2 or g for green, as in 00120."
        )
    return reply_from(_COLOURS[colour] for colour in field.lower())


def split_turn(text: str) -> tuple[str, list[int | None]]:
    """A turn as its word and its replies, with None for each `-`."""
    fields = _fields_of(text)
    shown = [field for field in fields if field != NO_REPLY]
    spellings = {field.replace(".", "").lower() for field in shown}
    if len(spellings) == 1 and all(_QORDLE.fullmatch(f) and not is_reply(f) for f in shown):
        return spellings.pop(), [None if f == NO_REPLY else _qordle_reply(f) for f in fields]
    if len(fields) < 2 or is_reply(fields[0]):
        raise InputError("Write the word and its colours together, as in crane:00120.")
    return parse_word(fields[0]), [None if f == NO_REPLY else parse_reply(f) for f in fields[1:]]


def written_turn(guess: str, replies: Iterable[int | None]) -> str:
    """The opposite of `split_turn`."""
    return f"{guess}:" + ",".join(NO_REPLY if r is None else digits_of(r) for r in replies)


def _qordle_reply(field: str) -> int:
    return reply_from(
        MISPLACED if tile[0] == "." else EXACT if tile.isupper() else ABSENT
        for tile in re.findall(r"\.?\w", field)
    )


def _with_turn(position: BoardsPosition, guess: str, given: list[int | None]) -> BoardsPosition:
    boards = []
    for board, reply in enumerate(_one_for_each_board(position, given)):
        replies = position.replies[board]
        if SOLVED in replies:
            if reply not in (None, SOLVED, score(guess, position.guesses[len(replies) - 1])):
                raise InputError(f"Board {board + 1} is already solved: write {NO_REPLY} for it.")
        elif reply is not None:
            _check_opened(position, board)
            replies = (*replies, reply)
        elif not position.mode.sequence:
            raise InputError(f"Board {board + 1} is not solved yet, so it needs its colours.")
        boards.append(replies)
    return BoardsPosition(position.mode, (*position.guesses, guess), tuple(boards))


def _one_for_each_board(position: BoardsPosition, given: list[int | None]) -> list[int | None]:
    """Solved boards may be left out, and so may Sequence's unopened ones."""
    mode, unsolved = position.mode, position.unsolved
    if len(given) == mode.words:
        return given
    if mode.sequence and None in given and len(given) < mode.words:
        return given + [None] * (mode.words - len(given))
    if len(given) == len(unsolved) or (mode.sequence and len(given) < len(unsolved)):
        by_board = dict(zip(unsolved, given, strict=False))
        return [by_board.get(board) for board in range(mode.words)]
    if mode.words == 1:
        raise InputError(
            f"{str(mode).title()} has one board. Write one word and its five colours, "
            "as in crane:00120."
        )
    wanted = f"{mode.words} boards"
    if len(unsolved) < mode.words:
        wanted += f", {len(unsolved)} of them unsolved"
    raise InputError(
        f"Found colours for {len(given)} of {wanted}. Separate the boards with commas, "
        f"and write {NO_REPLY} for a solved one, as in crane:{example_replies(mode.words)}"
    )


def example_replies(boards: int) -> str:
    replies = ("00120", NO_REPLY, "01000", "00000", "...")
    return ",".join(replies[:boards])


def _check_opened(position: BoardsPosition, board: int) -> None:
    """When a board of Sequence opens, it shows every earlier guess."""
    if (known := len(position.replies[board])) < len(position.guesses):
        raise InputError(
            f"Board {board + 1} is open, so it shows every guess so far. "
            f"Add its colours to turn {known + 1} ({position.guesses[known].upper()}) and onwards."
        )
