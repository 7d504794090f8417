"""What a page says in words about one guess. What it said before Enter is about another."""

from dataclasses import replace

from bot.play.board import LiveBoard
from bot.sight.fit import letters_in, loosely_fitting
from bot.sites.base import Reading
from solver.boards import BoardsPosition
from solver.position import Position
from solver.scoring import SOLVED

_BOARD_PATIENCE = 2.5  # seconds for the winning row to show after all


class Notices:
    def __init__(self, board: LiveBoard) -> None:
        self.board, self.common = board, board.site.common
        board.tab.alerts.clear()
        self._had_complaint = _complains(board.now())
        self._earlier = set(self._texts())

    def refuse(self, reading: Reading | None) -> bool:
        in_alert = any(map(self.common.refusal_pattern.search, self.board.tab.alerts))
        return in_alert or (_complains(reading) and not self._had_complaint)

    def tell_of_a_win(self) -> bool:
        news = (text for text in self._texts() if text not in self._earlier)
        return not self.board.site.is_known and any(map(self.common.win_pattern.search, news))

    def settle_win(self, word: str, before: Position) -> None:
        """A clone may swap its board for a notice of the win, which counts if the word can win."""
        if not isinstance(before, BoardsPosition) or not self.tell_of_a_win():
            return
        if self.board.until(lambda now: now and word in now.position.guesses, _BOARD_PATIENCE):
            return
        last, *others = before.unsolved
        if others or not len(loosely_fitting(letters_in([word]), before.rows(last))):
            return
        replies = [(*rows, SOLVED) if n == last else rows for n, rows in enumerate(before.replies)]
        won = replace(before, guesses=(*before.guesses, word), replies=tuple(replies))
        answers = tuple(won.guesses[len(rows) - 1] for rows in replies)
        self.board.readers.announced = Reading(won, answers, read_by="sight")

    def _texts(self) -> list[str]:
        tab = self.board.tab
        return [*tab.alerts, *self.board.readers.sight.texts_in(tab.view.scene)]


def _complains(reading: Reading | None) -> bool:
    return reading is not None and (reading.refused or reading.too_easy)
