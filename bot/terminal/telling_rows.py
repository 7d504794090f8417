"""The rows of a board that are worth showing when there is no room for all."""

from collections import Counter
from collections.abc import Sequence

from solver.scoring import ABSENT, EXACT, colours_of

Row = tuple[str, int]


def telling_rows(rows: Sequence[Row]) -> list[Row]:
    """These say all that `rows` do, given that a tried letter which they never colour is absent."""
    greens = {slot for _, reply in rows for slot, c in enumerate(colours_of(reply)) if c == EXACT}
    facts = [_facts_of(row, greens) for row in rows]
    told = Counter(fact for each in facts for fact in each)
    kept = []
    for row, own in zip(rows, facts, strict=True):
        if all(told[fact] > 1 for fact in own):
            told.subtract(own)
        else:
            kept.append(row)
    return kept


def _facts_of(row: Row, greens: set[int]) -> set[tuple[str, str, int]]:
    """What the row says about the letters that it colours."""
    tiles = list(zip(row[0], colours_of(row[1]), strict=True))
    copies = Counter(letter for letter, colour in tiles if colour != ABSENT)
    facts = {("at least", letter, n + 1) for letter in copies for n in range(copies[letter])}
    for slot, (letter, colour) in enumerate(tiles):
        if colour == EXACT:
            facts.add(("in slot", letter, slot))
        elif letter in copies:
            if slot not in greens:
                facts.add(("not in slot", letter, slot))
            if colour == ABSENT:
                facts.add(("at most", letter, copies[letter]))
    return facts
