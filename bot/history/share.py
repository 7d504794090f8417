"""A finished game as the spoiler-free text that its site would put on the clipboard."""

from bot.records import GameRecord
from solver.boards import BoardsPosition
from solver.modes import Mode
from solver.scoring import SOLVED, colours_of
from solver.squardle.rules import SIDE, SquardlePosition, Square, lines_of

# Squardle's hints from the weakest to the strongest, then a hole in its board.
SQUARES = {"b": "⬛", "w": "⬜", "y": "🟨", "r": "🟥", "o": "🟧", "g": "🟩", "x": "🔳"}
HINT_OF_COLOUR = "byg"
MISSED = "🟥"
KEYCAPS = {n: f"{n}\ufe0f\u20e3" for n in range(1, 10)} | {10: "🔟", 11: "🕚", 12: "🕛"}

_QUORDLE_HEADINGS = {
    "daily": "🙂 Daily Quordle",
    "chill": "😎 Daily Chill",
    "extreme": "🥵 Daily Extreme",
    "sequence": "Daily Sequence Quordle",
    "rescue": "Daily Rescue",
    "weekly": "Weekly Quordle Challenge",
    "freeplay": "Practice Quordle",
}


def share_text(record: GameRecord) -> str:
    position = record.position
    puzzle = record.puzzle if position.mode.calendar else None
    if isinstance(position, SquardlePosition):
        return "\n".join(_squardle_lines(position, puzzle))
    if position.mode.game == "quordle":
        return "\n".join(_quordle_lines(position, puzzle))
    return "\n".join(_wordle_lines(position, puzzle))


def square_count(mode: Mode) -> int:
    return len({square for line in lines_of(mode) for square in line})


def _wordle_lines(position: BoardsPosition, puzzle: int | None) -> list[str]:
    mode = position.mode
    number = "" if puzzle is None else f" {puzzle:,}"
    score = len(position.guesses) if position.outcome == "won" else "X"
    rows = [
        "".join(SQUARES[HINT_OF_COLOUR[colour]] for colour in colours_of(reply))
        for reply in position.replies[0]
    ]
    return [f"Wordle{number} {score}/{mode.budget}{'*' if mode.hard else ''}", "", *rows]


def _quordle_lines(position: BoardsPosition, puzzle: int | None) -> list[str]:
    heading = _QUORDLE_HEADINGS[position.mode.name] + ("" if puzzle is None else f" {puzzle}")
    keys = [KEYCAPS[len(replies)] if SOLVED in replies else MISSED for replies in position.replies]
    return [heading, "".join(keys[:2]), "".join(keys[2:]), "m-w.com/games/quordle/"]


def _squardle_lines(position: SquardlePosition, puzzle: int | None) -> list[str]:
    mode = position.mode
    name = f"{mode.name.title()} Squardle" if mode.calendar else "Squardle"
    name += "" if puzzle is None else f" #{puzzle}"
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


def _best_hints(position: SquardlePosition) -> dict[Square, str]:
    best = {square: "b" for line in lines_of(position.mode) for square in line}
    for turn in position.turns:
        for square, (_, hint) in turn.hints().items():
            best[square] = max(best[square], hint[0], key=list(SQUARES).index)
    return best
