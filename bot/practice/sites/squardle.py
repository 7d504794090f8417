"""The practice Squardle."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import urlencode

from bot.practice.sites.base import PracticeSite
from bot.practice.sites.word_scripts import as_string, other_words, shuffled_answers

if TYPE_CHECKING:
    from bot.practice.visit import Visit

_BOARD_IDS = "small_|mid_|columnMarker|rowMarker|squaresDiv|lettersDiv|remainingNumber"


class Squardle(PracticeSite):
    name = "squardle"
    blurb = "A grid of crossing words. Each guess fills a row and a column."
    script_path = "squardle/squardle_protected.js"
    renames: ClassVar = {"drift": {_BOARD_IDS: r"moved\g<0>"}}
    keeps_its_look = True

    def path(self, visit: Visit) -> str:
        return "squardle/" + (f"?{urlencode({'s': visit.board})}" if visit.board else "")

    def word_script(self, visit: Visit) -> str:
        return (
            f"var allowedStart = {as_string(other_words())};\n"
            "var answers = [];\n"
            f"answers[0] = {as_string(shuffled_answers())};\n"
            f"answers[1] = {as_string(reversed(shuffled_answers()))};\n"
            'var answersStartSv = "blick fjord glass himla korta";\n'
            'var allowedStartSv = "blint fjant gissa hoppa kasta";\n'
        )

    def settings(self, visit: Visit) -> dict[str, Any]:
        positions = (puzzle.position for puzzle in visit.puzzles.values())
        unfinished = (p.mode.name for p in positions if p.guesses and not p.outcome)
        return {"markup": visit.markup, "opensOn": next(unfinished, None)}

    def outcomes(self, fault: str) -> tuple[str, ...]:
        """With every key stale, a bot may stop here, if it has spent at most one guess."""
        return ("won", "error") if fault == "drift" else super().outcomes(fault)
