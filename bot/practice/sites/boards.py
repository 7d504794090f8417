"""The practice site of any game of Wordle boards that has none of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar
from urllib.parse import quote

from bot.practice.sites.base import PracticeSite
from bot.practice.sites.shares import score_lines, title_of
from bot.practice.sites.word_scripts import as_string
from solver.boards import BoardsPosition
from solver.position import Position
from solver.scoring import SOLVED

if TYPE_CHECKING:
    from bot.practice.visit import Visit


class Boards(PracticeSite):
    name = "boards"
    blurb = "Every guess goes on every board."
    script_path = "assets/index-Pr4ct1ce.js"
    renames: ClassVar = {
        "drift": {r"\bboard-(?=row|\$)|(?<=[.\"])letter\b|\b(exact|word)-match": r"moved-\g<0>"}
    }

    def path(self, visit: Visit) -> str:
        return quote(f"games/{visit.mode.game}/{visit.mode.name}")

    def share_lines(self, position: Position, number: int | None) -> list[str]:
        assert isinstance(position, BoardsPosition)
        missed = position.mode.budget + 1
        score = sum(len(replies) if SOLVED in replies else missed for replies in position.replies)
        return [title_of(position.mode, number), *score_lines(position), f"Score: {score}"]

    def word_script(self, visit: Visit) -> str:
        lists = self.lists(visit.mode)
        answers, others = sorted(lists.answers), sorted(lists.accepted - lists.answers)
        return f"var a={as_string(answers)},b={as_string(others)};\n"
