"""Draw a position. Without colour, brackets tell the tiles apart: [E]xact, (M)isplaced, absent."""

from dataclasses import dataclass

from rich.columns import Columns
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from bot.terminal.telling_rows import telling_rows
from solver.boards import BoardsPosition
from solver.modes import Mode
from solver.position import Position
from solver.scoring import ABSENT, EXACT, MISPLACED, colours_of
from solver.squardle.rules import SIDE, SquardlePosition

_MOST_WHOLE_BOARDS = 8
_GREEN, _YELLOW = "bold bright_white on dark_green", "bold black on gold3"
_STYLE_BY_COLOUR = {EXACT: _GREEN, MISPLACED: _YELLOW, ABSENT: "bold bright_white on grey35"}
_STYLE_BY_HINT = {
    "g": _GREEN,
    "y": _YELLOW,
    "r": "bold bright_white on red3",
    "o": "bold black on dark_orange",
    "w": "bold black on grey89",
    "b": "grey70 on grey15",
}


def render_position(position: Position) -> RenderableType:
    return _Drawing(position)


def has_colour(console: Console) -> bool:
    return console.color_system is not None and not console.no_color


def tile(letter: str, colour: int, in_colour: bool) -> Text:
    if in_colour:
        return Text(f" {letter.upper()} ", _STYLE_BY_COLOUR[colour])
    capital = letter.upper()
    return Text({EXACT: f"[{capital}]", MISPLACED: f"({capital})", ABSENT: f" {letter} "}[colour])


@dataclass(frozen=True)
class _Drawing:
    position: Position

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        position, colour = self.position, has_colour(console)
        if isinstance(position, SquardlePosition):
            yield from _grid(position, colour)
            yield from _hint_log(position)
        else:
            yield from _boards(position, colour)


def is_abridged(mode: Mode) -> bool:
    """Whether there are too many boards to draw each one whole."""
    return mode.kind == "boards" and mode.words > _MOST_WHOLE_BOARDS


def boards_in_play(position: BoardsPosition) -> tuple[int, ...]:
    return position.unsolved[:1] if position.mode.sequence else position.unsolved


def _boards(position: BoardsPosition, in_colour: bool) -> RenderResult:
    mode = position.mode
    shown = boards_in_play(position) if is_abridged(mode) else range(mode.words)
    yield Columns([_board(position, board, in_colour) for board in shown], padding=(1, 3))
    if is_abridged(mode):
        note = f"Solved: {mode.words - len(position.unsolved)} of {mode.words}."
        if position.guesses and shown:
            note += " Rows that add nothing are hidden: a tried letter with no colour is absent."
        yield Text(f"\n{note}" if shown else note, "dim")


def _board(position: BoardsPosition, board: int, in_colour: bool) -> Text:
    rows = position.rows(board)
    lines = [
        Text().join(tile(*pair, in_colour) for pair in zip(guess, colours_of(reply), strict=True))
        for guess, reply in (telling_rows(rows) if is_abridged(position.mode) else rows)
    ]
    unopened = position.mode.sequence and board in position.unsolved[1:]
    if unopened:
        lines = [Text(" ? " * SIDE, "dim") for _ in position.guesses]
    if board in position.unsolved and not position.outcome:
        lines.append(Text(" . " * SIDE, "dim"))
    if position.mode.words > 1:
        lines.insert(0, Text(f"Board {board + 1}".center(3 * SIDE), "dim"))
    return Text("\n").join(lines)


def _grid(position: SquardlePosition, in_colour: bool) -> list[Text]:
    """The solved squares, with pointers to the row and column of the next guess."""
    cursor = None if position.outcome else position.cursor
    lines = [] if cursor is None else [Text("  " + "   " * cursor + " v")]
    for y in range(SIDE):
        line = Text("> " if y == cursor else "  ")
        for x in range(SIDE):
            if (x, y) in position.greens:
                line.append(tile(position.greens[x, y], EXACT, in_colour))
            else:
                line.append(" . " if (x, y) in position.open_squares else "   ")
        lines.append(line)
    return lines


def _hint_log(position: SquardlePosition) -> list[Text]:
    """Each turn's letters with their hints, spelled as they are typed."""
    if not position.turns:
        return []
    lines = [Text(), Text(f"{'Line':<5}{'Row':<32}Column", "dim")]
    for turn in position.turns:
        line = Text(f"{turn.cursor + 1:^5}")
        for hints in (turn.row, turn.column):
            for letter, hint in zip(turn.guess, hints, strict=True):
                line.append(f"{letter.upper()}:{hint:<3}", _STYLE_BY_HINT[hint[0]]).append(" ")
            line.append("  ")
        line.rstrip()
        lines.append(line)
    return lines
