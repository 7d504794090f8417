"""What a page says in words about one guess. What it said before Enter is about another."""

import re
from dataclasses import replace
from typing import Literal

from bot.play.board import LiveBoard
from bot.sight.fit import letters_in, loosely_fitting
from bot.sites.base import Reading
from solver.boards import BoardsPosition
from solver.position import Position
from solver.scoring import score

_BOARD_PATIENCE = 2.5  # seconds for the last row to show after all


class Notices:
    def __init__(self, board: LiveBoard) -> None:
        self.board, self.common = board, board.site.common
        board.tab.alerts.clear()
        self._had_complaint = _complains(board.now())
        self._earlier = set(self._texts())

    def refuse(self, reading: Reading | None) -> bool:
        in_alert = any(map(self.common.refusal_pattern.search, self.board.tab.alerts))
        return in_alert or (_complains(reading) and not self._had_complaint)

    def tell_of_the_end(self) -> bool:
        return not self.board.site.is_known and (self._says("win") or self._says("loss"))

    def settle_end(self, word: str, before: Position) -> None:
        """A clone may swap its board for a notice, which counts if it explains the last board."""
        if not isinstance(before, BoardsPosition) or not self.tell_of_the_end():
            return
        named = set(re.findall(r"\b[a-z]{5}\b", " ".join(self._news()).lower())) - {word}
        is_loss = self._says("loss") and before.guesses_left == 1
        says_win = self._says("win")
        if self.board.until(lambda now: now and word in now.position.guesses, _BOARD_PATIENCE):
            return
        last, *others = before.unsolved
        words = [word] if says_win else sorted(named) if is_loss else []
        fitting = loosely_fitting(letters_in(words), before.rows(last))
        if others or len(fitting) != 1:
            return
        answer = words[fitting[0]]
        replies = list(before.replies)
        replies[last] += (score(word, answer),)
        end = replace(before, guesses=(*before.guesses, word), replies=tuple(replies))
        solved = [end.guesses[len(rows) - 1] for rows in replies]
        solved[last] = answer
        self.board.readers.announced = Reading(end, tuple(solved), read_by="sight")

    def _says(self, outcome: Literal["win", "loss"]) -> bool:
        pattern = self.common.win_pattern if outcome == "win" else self.common.loss_pattern
        return any(map(pattern.search, self._news()))

    def _news(self) -> list[str]:
        return [text for text in self._texts() if text not in self._earlier]

    def _texts(self) -> list[str]:
        tab = self.board.tab
        return [*tab.alerts, *self.board.readers.sight.texts_in(tab.view.scene)]


def _complains(reading: Reading | None) -> bool:
    return reading is not None and (reading.refused or reading.too_easy)
