"""A game that a person plays in the terminal."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from rich.console import Console, Group
from rich.text import Text

from bot.terminal.advice import describe
from bot.terminal.prompt import ask, complain
from bot.terminal.tiles import has_colour, render_position
from solver.advice import Advice
from solver.boards import Outcome
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.position import Position, start
from solver.strategies.base import Strategy
from solver.words import parse_word

_PLAIN_LEGEND = "[A] is in the right place, (A) is elsewhere in the word, and a is not in it."
_SQUARDLE_LEGEND = """\
Each word goes into the marked row and column. A letter's hint is:
  g  right here          yN   N times in its row
  w  somewhere else      rN   N times in its column
  b  not on the board    oVH  V times in its column and H times in its row"""


@dataclass(frozen=True)
class TerminalGame:
    lexicon: Lexicon
    strategy: Strategy  # for hints; it sees the position and never the answers
    answers: Sequence[str]
    console: Console

    def run(self, prefilled: Sequence[str] = ()) -> Outcome | None:
        """Until the game ends or the person leaves."""
        position = start(self.lexicon.mode)
        for guess in prefilled:
            position = position.play(guess, self.answers)
        self._help()
        self._show(position)
        while not position.outcome and (line := ask(describe(position))) is not None:
            if line.lower() in ("?", "hint"):
                word = Advice(position, self.lexicon, self.strategy).words[0]
                self.console.print(Text(f"Hint: try {word.upper()}."))
            elif line.lower() == "help":
                self._help()
            else:
                position = self._try(position, line)
        if position.outcome:
            self.console.print(Text(describe(position), "bold"))
        if position.outcome != "won":
            were = "word was" if len(self.answers) == 1 else "words were"
            self.console.print(Text(f"The {were} {', '.join(self.answers).upper()}."))
        return position.outcome

    def _try(self, position: Position, line: str) -> Position:
        """A refused word costs no guess."""
        try:
            guess = parse_word(line)
            if guess not in self.lexicon.index:
                raise InputError(f"{guess.upper()} is not in the word list.")
            if objection := position.objection(guess):
                raise InputError(f"{objection}.")
        except InputError as error:
            complain(self.console, error)
            return position
        position = position.play(guess, self.answers)
        self._show(position)
        return position

    def _show(self, position: Position) -> None:
        self.console.print(Group(Text(), render_position(position), Text()))
        if position.guesses and not position.outcome:
            untried = sorted(set(ascii_lowercase).difference(*position.guesses))
            self.console.print(Text(f"Untried: {' '.join(untried).upper()}", "dim"))

    def _help(self) -> None:
        self.console.print(Text("Type a word, hint, help or quit.", "dim"))
        if self.lexicon.mode.kind == "grid":
            self.console.print(Text(_SQUARDLE_LEGEND, "dim"))
        elif not has_colour(self.console):
            self.console.print(Text(_PLAIN_LEGEND))
