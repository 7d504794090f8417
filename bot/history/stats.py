"""Played, won, streaks and the distribution, for each mode and player."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from bot.history.players import player_order
from bot.history.puzzles import Puzzle, Result, load_puzzles
from bot.history.rows import is_variant, mode_order
from bot.history.store import Selection
from bot.history.versus import Versus
from bot.records import BOTS, ME, REPLAY, Player
from bot.support.clock import earliest_today
from solver.modes import Mode


@dataclass
class Stats:
    mode: Mode
    player: Player
    distribution: Counter[int] = field(default_factory=Counter)  # wins, by their guesses
    lost: int = 0
    current_streak: int = 0
    longest_streak: int = 0
    last_puzzle: int | None = None
    against_bot: Versus = field(default_factory=Versus)

    def add(self, puzzle: Puzzle, result: Result) -> None:
        """Games must come in the order of their puzzles."""
        if result.won:
            self.distribution[result.guess_count] += 1
        else:
            self.lost += 1
        if self.player not in BOTS and (bots := puzzle.bots_result):
            self.against_bot.add(result.cost, bots.cost)
        if result.archive or self.player == REPLAY:
            return
        if puzzle.number is not None and self.last_puzzle != puzzle.number - 1:
            self.current_streak = 0
        self.last_puzzle = puzzle.number
        self.current_streak = self.current_streak + 1 if result.won else 0
        if self.current_streak > self.longest_streak:
            self.longest_streak = self.current_streak

    def close(self, day: date) -> None:
        """The puzzle of `day` can still be played; a missed one before it ends the streak."""
        if self.player not in (ME, *BOTS):  # Others may live where the day ends later.
            day = min(day, earliest_today())
        calendar = self.mode.calendar
        if calendar and (self.last_puzzle or 0) < calendar.number_on(day) - 1:
            self.current_streak = 0

    @property
    def won(self) -> int:
        return self.distribution.total()

    @property
    def played(self) -> int:
        return self.won + self.lost

    @property
    def win_rate(self) -> float:
        return self.won / self.played

    @property
    def mean_guesses(self) -> float | None:
        guesses = sum(count * wins for count, wins in self.distribution.items())
        return guesses / self.won if self.won else None

    @property
    def bars(self) -> dict[int, int]:
        """Wins for each count of guesses, with the zeros of the mode's usual range."""
        mode = self.mode
        counts = [mode.words + mode.prefilled, mode.budget, *self.distribution]
        if mode.words > mode.budget:  # Weekly Squardle has more words than guesses.
            counts = counts[1:]
        return {count: self.distribution[count] for count in range(min(counts), max(counts) + 1)}

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.mode.game,
            "mode": self.mode.name,
            "player": self.player,
            "played": self.played,
            "won": self.won,
            "lost": self.lost,
            "win_rate": self.win_rate,
            "mean_guesses": self.mean_guesses,
            "current_streak": self.current_streak,
            "longest_streak": self.longest_streak,
            "distribution": self.bars,
            "against_bot": self.against_bot.as_json(),
        }


def load_stats(selection: Selection, today: date) -> list[Stats]:
    """In the order of the modes, people before the bot.

    A game in hard mode counts as the daily. Hard mode has figures of its own when it is selected,
    and for a player with a hard game that had to give way to another of the same puzzle.
    """
    groups: dict[tuple[str, str, Player], Stats] = {}
    has_uncounted = set()

    def start(mode: Mode, player: Player) -> Stats:
        return groups.setdefault((mode.game, mode.name, player), Stats(mode, player))

    for puzzle in load_puzzles(selection):
        mode = puzzle.mode
        for player, result in puzzle.results.items():
            (groups.get((mode.game, mode.name, player)) or start(mode, player)).add(puzzle, result)
        for player, result in puzzle.hard_results.items():
            mode = result.mode
            (groups.get((mode.game, mode.name, player)) or start(mode, player)).add(puzzle, result)
            if result is not puzzle.results[player]:
                has_uncounted.add(player)
    shown = [
        stats
        for stats in groups.values()
        if selection.player in (None, stats.player)
        and selection.mode in (None, stats.mode.name)
        and (not is_variant(stats.mode) or selection.mode or stats.player in has_uncounted)
    ]
    for stats in shown:
        stats.close(min(today, selection.until or today))
    return sorted(shown, key=lambda stats: (mode_order(stats.mode), player_order(stats.player)))
