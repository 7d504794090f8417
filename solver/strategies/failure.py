"""A strategy's failure. It needs no NumPy, so that a broken installation can be reported."""

from solver.errors import InputError


class StrategyError(InputError):
    """A strategy failed to load, raised an exception, or chose a word that cannot be played.

    `quote` is what the strategy said or chose. It may spoil the puzzle, and `summary` does not.
    """

    def __init__(self, summary: str, quote: str = "") -> None:
        super().__init__(summary, quote)
        self.summary, self.quote = summary, quote

    def __str__(self) -> str:
        return f"{self.summary}: {self.quote}" if self.quote else self.summary
