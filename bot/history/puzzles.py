"""The history as puzzles, each with one result for each player."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from bot.history.rows import SHAPE, same_puzzles, stored_mode
from bot.history.store import Selection, load_rows
from bot.records import BOT, BOTS, REPLAY, Player
from solver.modes import Mode
from solver.squardle.rules import most_guesses

_COLUMNS = (
    *("sort_date", "game", "mode", "identity", "puzzle", "player"),
    *("outcome = 'won'", "guess_count", "archive", *SHAPE),
)


class Result(NamedTuple):
    mode: Mode
    won: bool
    guess_count: int
    archive: bool

    @property
    def cost(self) -> int:
        """The guesses taken, where a loss counts as one more than a game allows."""
        return self.guess_count if self.won else loss_cost(self.mode)


def loss_cost(mode: Mode) -> int:
    return 1 + (most_guesses(mode) if mode.kind == "grid" else mode.budget)


@dataclass(slots=True)
class Puzzle:
    mode: Mode  # never hard mode, which is a way to play the daily
    number: int | None
    results: dict[Player, Result] = field(default_factory=dict)
    hard_results: dict[Player, Result] = field(default_factory=dict)

    def add(self, player: Player, result: Result) -> None:
        """Of two games, a person's first counts, as they knew the answer in the second."""
        if result.mode.name != self.mode.name:
            self.hard_results[player] = result
        first = self.results.setdefault(player, result)
        if first is not result:
            is_bot = player in BOTS
            self.results[player] = min(
                first, result, key=lambda each: (each.archive, is_bot and each.mode.hard)
            )

    @property
    def bots_result(self) -> Result | None:
        """A game `--as-me` does not count: the user may have begun it."""
        return self.results.get(BOT) or self.results.get(REPLAY)


def load_puzzles(selection: Selection) -> Iterator[Puzzle]:
    """Oldest first. Each has all its players' results, whoever is selected."""
    rows = load_rows(_COLUMNS, replace(selection, mode=None, player=None))
    for _, days_rows in groupby(rows, itemgetter(0)):
        puzzles: dict[tuple[str, str, str], Puzzle] = {}
        for _, game, name, identity, number, player, won, count, archive, *shape in days_rows:
            names = same_puzzles(game, name)
            if selection.mode and selection.mode not in names:
                continue
            key = game, names[0], identity
            if key not in puzzles:
                puzzles[key] = Puzzle(stored_mode(game, names[0], *shape), number)
            puzzles[key].add(player, Result(stored_mode(game, name, *shape), won, count, archive))
        yield from puzzles.values()
