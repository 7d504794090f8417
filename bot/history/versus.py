"""One player's record against another, on the puzzles that both played."""

from dataclasses import dataclass
from typing import Any


@dataclass
class Versus:
    better: int = 0
    level: int = 0
    worse: int = 0
    cost: int = 0
    rivals_cost: int = 0

    def add(self, cost: int, rivals_cost: int) -> None:
        """Takes the `cost` of two results."""
        self.better += cost < rivals_cost
        self.level += cost == rivals_cost
        self.worse += cost > rivals_cost
        self.cost += cost
        self.rivals_cost += rivals_cost

    @property
    def puzzles(self) -> int:
        return self.better + self.level + self.worse

    @property
    def extra_guesses(self) -> float:
        """Guesses a puzzle more than the rival's."""
        return (self.cost - self.rivals_cost) / self.puzzles

    def as_json(self) -> dict[str, Any] | None:
        if not self.puzzles:
            return None
        return {
            "puzzles": self.puzzles,
            "better": self.better,
            "level": self.level,
            "worse": self.worse,
            "mean_guesses": self.cost / self.puzzles,
            "rival_mean_guesses": self.rivals_cost / self.puzzles,
            "extra_guesses": self.extra_guesses,
        }
