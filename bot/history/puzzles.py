"""The history as puzzles, each with one result for each player."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from bot.history.rows import SHAPE, same_puzzles, stored_mode
from bot.history.store import Selection, load_rows
from bot.records import BOT, BOTS, REPLAY, Player
from solver.modes import Mode
from solver.squardle.rules import most_guesses

# Thousands of games have one kind of result, so it comes as one text that is read once.
_KIND = f"json_array(game, mode, outcome = 'won', guess_count, archive, {', '.join(SHAPE)})"
_COLUMNS = "sort_date", "coalesce(puzzle, identity)", "player", _KIND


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
    results: dict[Player, Result]
    hard_results: dict[Player, Result]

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
    read_kind = cache(_read_kind)
    puzzles: dict[tuple[str, int | str], Puzzle] = {}
    last_day = None
    for day, identity, player, kind in rows:
        if day != last_day:
            yield from puzzles.values()
            puzzles, last_day = {}, day
        series, names, mode, result = read_kind(kind)
        if selection.mode and selection.mode not in names:
            continue
        if puzzle := puzzles.get((series, identity)):
            puzzle.add(player, result)
            continue
        number = identity if isinstance(identity, int) else None
        hard = {} if result.mode.name == mode.name else {player: result}
        puzzles[series, identity] = Puzzle(mode, number, {player: result}, hard)
    yield from puzzles.values()


def _read_kind(kind: str) -> tuple[str, tuple[str, ...], Mode, Result]:
    """A key for its series of puzzles, the modes that share them, the usual one, and the result."""
    game, name, won, count, archive, *shape = json.loads(kind)
    names = same_puzzles(game, name)
    result = Result(stored_mode(game, name, *shape), bool(won), count, bool(archive))
    return f"{game} {names[0]}", names, stored_mode(game, names[0], *shape), result
