"""What `suggest`, `assist` and `serve` tell the solver, so that the three agree."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot.words.knowledge import chosen_lists, load_lexicon, missing_history
from solver.lexicon import Lexicon
from solver.modes import Mode


@dataclass(frozen=True)
class WordChoice:
    """The options `--answers`, `--guesses` and `--closed`."""

    answers: Path | None = None
    guesses: Path | None = None
    closed: bool = False

    def lexicon(self, mode: Mode, day: date | None = None) -> Lexicon:
        lists = chosen_lists(mode, self.answers, self.guesses, self.closed)
        return load_lexicon(mode, lists, (day or date.today()) if self._uses_past(mode) else None)

    def notice(self, mode: Mode, day: date | None = None) -> str | None:
        """One line, if the advice would be better with earlier answers that are not stored."""
        return missing_history(day or date.today()) if self._uses_past(mode) else None

    def _uses_past(self, mode: Mode) -> bool:
        """Earlier answers bear on the real Wordle, but not on a game with answers of its own."""
        return mode.dated_answers and not self.answers and not self.closed
