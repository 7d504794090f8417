"""What the hints say about each answer, and about the board as a whole."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from solver.squardle.layout import LETTERS, SQUARES, Letters, layout_of, number_of
from solver.squardle.rules import SIDE, UNREAD, SquardlePosition, column_squares, row_squares

_EVERYWHERE = tuple(range(SQUARES))


@dataclass(frozen=True)
class Copies:
    """These squares hold `letter` at least `least` times, or just that often if `exact`."""

    squares: tuple[int, ...]
    letter: int
    least: int
    exact: bool


@dataclass(frozen=True)
class Clues:
    fitting: list[NDArray[np.bool_]]  # for each line, the words that its own hints allow
    somewhere: list[Copies]  # letters wanted in a loose line, or anywhere on the board


def read_clues(position: SquardlePosition, words: Letters) -> Clues:
    allowed = np.ones((SQUARES, LETTERS), dtype=bool)
    counted: dict[tuple[int, ...], list[Copies]] = {}
    for fact in dict.fromkeys(_facts(position)):
        if not fact.least:
            allowed[fact.squares, fact.letter] = False
        elif len(fact.squares) == 1:
            allowed[fact.squares[0], np.arange(LETTERS) != fact.letter] = False
        else:
            counted.setdefault(fact.squares, []).append(fact)
    fitting = []
    for line in layout_of(position.mode).lines.tolist():
        kept = np.arange(len(words))
        for slot, square in enumerate(line):
            kept = kept[allowed[square, words[kept, slot]]]
        for fact in counted.pop(tuple(line), []):
            copies = (words[kept] == fact.letter).sum(axis=1)
            kept = kept[copies == fact.least if fact.exact else copies >= fact.least]
        fitting.append(np.bincount(kept, minlength=len(words)) > 0)
    return Clues(fitting, [fact for facts in counted.values() for fact in facts])


def arrows_of(hint: str) -> tuple[int, int]:
    """The fewest copies of its letter that a hint shows in the row, and in the column."""
    across, down = _counts_of(hint.replace(UNREAD, "1"))
    return int(across), int(down)


def _counts_of(hint: str) -> tuple[str, str]:
    return hint[-1] if hint[0] in "yo" else "0", hint[1] if hint[0] in "ro" else "0"


def _facts(position: SquardlePosition) -> list[Copies]:
    facts = []
    solved = set()
    for turn in position.turns:
        for square, (character, hint) in turn.hints().items():
            letter, here = ord(character) - ord("a"), (number_of(square),)
            if hint == "g":
                # People write g on a solved square, whatever letter landed there.
                if square not in solved:
                    facts.append(Copies(here, letter, 1, True))
                solved.add(square)
                continue
            facts.append(Copies(here, letter, 0, True))
            if hint in "wb":
                facts.append(Copies(_EVERYWHERE, letter, int(hint == "w"), hint == "b"))
            x, y = square
            lines = (row_squares(y), y), (column_squares(x), x)
            for (line, place), arrows, count in zip(
                lines, arrows_of(hint), _counts_of(hint), strict=True
            ):
                most = turn.guess.count(character) if place == turn.cursor else 1
                # No hint has more arrows than its cap, so ask for what no word can give.
                least = arrows if arrows <= most else SIDE + 1
                exact = arrows < most and count != UNREAD
                facts.append(Copies(tuple(map(number_of, line)), letter, least, exact))
    return facts
