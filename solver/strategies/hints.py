import numpy as np

from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.position import Position
from solver.squardle.clues import arrows_of, read_clues
from solver.squardle.layout import Numbers
from solver.squardle.rules import SquardlePosition, Square, lines_of
from solver.strategies.base import Strategy

_OPENERS = ("crane", "mould", "fight")
_SOLVED_POINTS, _IN_LINE_POINTS, _WHITE_POINTS = 10, 3, 1


class Hints(Strategy):
    """Squardle's simple baseline: three fixed openers, then the word that uses the most hints."""

    kinds = ("grid",)

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        assert isinstance(position, SquardlePosition)
        opener = [
            word
            for word in _OPENERS[len(position.turns) :][:1]
            if word in lexicon.index and lexicon.playable[lexicon.index[word]]
        ]
        lines = lines_of(position.mode)
        fitting = read_clues(position, lexicon.letters).fitting
        scores = np.full(len(lexicon.words), -1)
        for line, fits in zip(lines, fitting, strict=True):
            is_current = all(position.cursor in square for square in line)
            if is_current and not position.open_squares.isdisjoint(line):
                fits = fits & (lexicon.weights > 0)
                scores[fits] = np.maximum(scores, _points(position, line, lexicon))[fits]
        words = np.flatnonzero(scores >= 0)
        if not len(words):
            raise ContradictionError("No known word fits the hints in the cursor's row or column.")
        # Likely answers go before the other accepted words, whatever their points.
        unlisted = np.array([lexicon.words[word] not in lexicon.lists.answers for word in words])
        order = np.lexsort((-lexicon.weights[words], -scores[words], unlisted))
        ranked = [lexicon.words[word] for word in words[order[:count]]]
        return list(dict.fromkeys(opener + ranked))[:count]


def _points(position: SquardlePosition, line: list[Square], lexicon: Lexicon) -> Numbers:
    is_column = line[0][0] == line[-1][0]
    in_line, white = set(), set()
    for turn in position.turns:
        for square, (letter, hint) in turn.hints().items():
            if square in line and arrows_of(hint)[is_column]:
                in_line.add(letter)
            elif square not in line and hint == "w":
                white.add(letter)
    points = np.full(len(lexicon.words), _SOLVED_POINTS * len(position.greens.keys() & line))
    for letters, worth in (in_line, _IN_LINE_POINTS), (white - in_line, _WHITE_POINTS):
        for letter in letters:
            points += worth * (lexicon.letters == ord(letter) - ord("a")).any(axis=1)
    return points
