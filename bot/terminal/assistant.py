"""Follow a game that is played elsewhere: take its replies line by line, and give advice."""

import re
from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from bot.terminal.advice import show_advice
from bot.terminal.prompt import ask, complain
from solver.advice import Advice
from solver.blame import WrongTurnError
from solver.boards import BoardsPosition, Outcome
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.notation import is_reply_text, parse_position, turns_of
from solver.notation.boards import (
    example_replies,
    read_boards,
    split_turn,
    unscored_guesses,
    with_opened_rows,
    written_turn,
)
from solver.position import Position, start
from solver.strategies.base import Strategy
from solver.words import is_word

_HELP = """\
{reply}
    The reply to the top word ({legend}).
crane {reply}
    The same for a word of your own. You can also type the word alone first.
undo, fix N TURN, help, quit
    Take back the last turn; retype turn N; show this; leave.
"""
_MOST_BOARDS_ON_A_LINE = 4
_UNDO = ("u", "undo")
_FIX = re.compile(r"fix\b\s*(\d{1,3})?\b\s*(.*)", re.IGNORECASE)


@dataclass
class Assistant:
    lexicon: Lexicon
    strategy: Strategy
    top: int
    console: Console
    advice: Advice = field(init=False)
    chosen: str | None = None  # a word typed without its reply
    held: str | None = None  # a turn that waits for an earlier one to be fixed

    def run(self) -> Outcome | None:
        """Until the game ends or the user leaves."""
        self._help()
        self._move_to(start(self.lexicon.mode))
        while not self.advice.position.outcome:
            line = ask(self._word().upper() if self._word() else "Prefilled row")
            if line is None:
                break
            try:
                self._obey(line)
            except InputError as error:
                complain(self.console, error)
        return self.advice.position.outcome

    def _obey(self, line: str) -> None:
        mode = self.lexicon.mode
        if line.lower() in ("h", "?", "help"):
            self._help()
        elif line.lower() in _UNDO:
            self._undo()
        elif fix := _FIX.fullmatch(line):
            self._fix(int(fix[1] or 0), fix[2])
        elif is_reply_text(mode, line):
            self._add(f"{self._word()} {line}")
        elif self._is_word_alone(line):
            self.chosen = line.lower()
            self.console.print(Text(f"Now type the reply to {line.upper()}."))
        else:
            self._add(line)

    def _is_word_alone(self, line: str) -> bool:
        """In qordle's notation `crane` is all grey and `CRANE` all green: so if said twice."""
        one_case = line.islower() or line.isupper()
        return is_word(line.lower()) and one_case and line.lower() != self.chosen

    def _word(self) -> str:
        """The word that a bare reply is for. Nobody but the site knows a prefilled one."""
        is_prefilled = len(self.advice.position.guesses) < self.lexicon.mode.prefilled
        return self.chosen or ("" if is_prefilled else self.advice.words[0])

    def _add(self, turn: str) -> None:
        if _asks_by_board(self.lexicon.mode):
            turn = self._with_other_boards(turn)
        turns = [*turns_of(self.advice.position), turn]
        try:
            self._move_to(self._read(turns))
        except WrongTurnError as error:
            if error.turn == len(turns):
                raise InputError(f"{error} Type it again.") from None
            self.held = turn
            raise InputError(
                f"{error}\nType 'fix {error.turn}' and its reply, and your last line will "
                "follow. If that line was the wrong one, type it again."
            ) from None

    def _with_other_boards(self, turn: str) -> str:
        position = self.advice.position
        assert isinstance(position, BoardsPosition)
        word, replies = split_turn(turn)
        while True:
            boards = range(position.mode.words) if None in replies else position.unsolved
            if len(replies) >= len(boards):
                return written_turn(word, replies)
            line = self._ask_for(word, boards[len(replies)])
            try:
                replies += split_turn(f"{word} {line}")[1]
            except InputError as error:
                complain(self.console, error)

    def _ask_for(self, word: str, board: int) -> str:
        line = ask(f"{word.upper()} on board {board + 1}")
        if line is None or line.lower() in _UNDO:
            raise InputError("That turn is taken back.")
        return line

    def _fix(self, number: int, turn: str) -> None:
        position, held = self.advice.position, self.held
        turns = turns_of(position)
        if not turn or not 1 <= number <= len(turns):
            raise InputError(f"Write fix, a turn's number and its reply. Turns: {len(turns)}.")
        if is_reply_text(position.mode, turn):
            turn = f"{position.guesses[number - 1]} {turn}"
        turns[number - 1] = turn
        self._move_to(self._read(turns))
        if held and not self.advice.position.outcome:
            self._add(held)

    def _undo(self) -> None:
        position = self.advice.position
        if not position.guesses:
            raise InputError("There is no turn to undo.")
        self._move_to(position.after(len(position.guesses) - 1))

    def _read(self, turns: list[str]) -> Position:
        """When a board of Sequence opens, ask for the rows that it shows."""
        mode = self.lexicon.mode
        if not mode.sequence:
            return parse_position(mode, turns)
        position = read_boards(mode, turns)
        while unscored := unscored_guesses(position):
            line = self._ask_for(unscored[0], position.unsolved[0])
            try:
                position = with_opened_rows(position, line)
            except InputError as error:
                complain(self.console, error)
        return position.after(len(position.guesses))

    def _move_to(self, position: Position) -> None:
        """Nothing changes unless the position makes sense and the strategy has a word for it."""
        advice = Advice(position, self.lexicon, self.strategy, self.top)
        self.console.print()
        show_advice(self.console, advice)
        self.advice, self.chosen, self.held = advice, None, None

    def _help(self) -> None:
        mode = self.lexicon.mode
        reply, legend = _example(mode)
        self.console.print(Text(_HELP.format(reply=reply, legend=legend).rstrip(), "dim"))
        if _asks_by_board(mode):
            self.console.print(
                Text("Give one board or more at a time: it asks for the rest.", "dim")
            )
        if mode.prefilled:
            self.console.print(Text(f"Start with the site's own {mode.prefilled} words and rows."))


def _asks_by_board(mode: Mode) -> bool:
    return mode.kind == "boards" and not mode.sequence and mode.words > _MOST_BOARDS_ON_A_LINE


def _example(mode: Mode) -> tuple[str, str]:
    """A reply as it is typed, and its legend."""
    if mode.kind == "grid":
        return "w,y1,w,r1,r1 w,r1,y1,w,o11", "the row, then the column: g b w yN rN oVH"
    if mode.words == 1 or mode.sequence:
        return example_replies(1), "0 or b grey, 1 or y yellow, 2 or g green"
    return example_replies(mode.words), "0 grey, 1 yellow, 2 green; - for a solved board"
