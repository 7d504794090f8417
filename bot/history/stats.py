"""Played, won, streaks and the distribution, for each mode and player."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from bot.history.players import player_order
from bot.history.store import Selection, load_rows, stored_mode
from bot.records import Player
from solver.modes import MODES, Mode


@dataclass
class Stats:
    mode: Mode
    player: Player
    distribution: Counter[int] = field(default_factory=Counter)  # wins, by their guesses
    lost: int = 0
    current_streak: int = 0
    longest_streak: int = 0
    last_puzzle: int | None = None

    def add(self, puzzle: int | None, won: bool, guess_count: int) -> None:
        """Games must come in the order of their puzzles."""
        if puzzle is not None and self.last_puzzle != puzzle - 1:
            self.current_streak = 0
        self.last_puzzle = puzzle
        if won:
            self.distribution[guess_count] += 1
            self.current_streak += 1
            self.longest_streak = max(self.longest_streak, self.current_streak)
        else:
            self.lost += 1
            self.current_streak = 0

    def close(self, day: date) -> None:
        """The puzzle of `day` can still be played; a missed one before it ends the streak."""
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
        }


def load_stats(selection: Selection, today: date) -> list[Stats]:
    """In the order of the modes, a person's before the bot's."""
    groups: dict[tuple[str, str, Player], Stats] = {}
    columns = ("game", "mode", "player", "puzzle", "outcome", "guess_count")
    for game, mode, player, puzzle, outcome, guess_count in load_rows(columns, selection):
        stats = groups.get((game, mode, player))
        if stats is None:
            stats = groups[game, mode, player] = Stats(stored_mode(game, mode), player)
        stats.add(puzzle, outcome == "won", guess_count)
    for stats in groups.values():
        stats.close(min(today, selection.until or today))
    return sorted(groups.values(), key=lambda s: (MODES.index(s.mode), player_order(s.player)))
