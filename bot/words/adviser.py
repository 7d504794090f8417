"""What `suggest`, `assist` and `serve` tell the solver, so that the three agree."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot.words.knowledge import load_lexicon
from bot.words.word_files import chosen_lists
from solver.lexicon import Lexicon
from solver.modes import Mode


@dataclass(frozen=True)
class WordChoice:
    """The options `--answers`, `--guesses` and `--closed`."""

    answers: Path | None = None
    guesses: Path | None = None
    closed: bool = False

    def lexicon(self, mode: Mode, day: date | None = None) -> Lexicon:
        """Earlier answers bear on the real Wordle, but not on a game with answers of its own."""
        lists = chosen_lists(mode, self.answers, self.guesses, self.closed)
        is_real_wordle = mode.dated_answers and not self.answers
        return load_lexicon(mode, lists, (day or date.today()) if is_real_wordle else None)
