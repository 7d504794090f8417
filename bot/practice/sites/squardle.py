"""The practice Squardle."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import urlencode

from bot.practice.sites.base import PracticeSite
from bot.practice.sites.shares import title_of
from bot.practice.sites.word_scripts import as_string, other_words, shuffled_answers
from solver.position import Position
from solver.squardle.rules import SIDE, SquardlePosition, lines_of

if TYPE_CHECKING:
    from bot.practice.visit import Visit

# From the weakest hint to the strongest.
_SQUARES = {"b": "⬛", "w": "⬜", "y": "🟨", "r": "🟥", "o": "🟧", "g": "🟩"}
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

    def share_lines(self, position: Position, number: int | None) -> list[str]:
        assert isinstance(position, SquardlePosition)
        title = title_of(position.mode, number)
        best = {square: 0 for line in lines_of(position.mode) for square in line}
        if position.outcome == "won":
            turns = position.turns[: len(lines_of(position.mode)) // 2]  # one round of the cursor
            spare = f"{position.guesses_left} guess{'es' * (position.guesses_left != 1)}"
            heading = [
                f"I won {title} with {spare} to spare!",
                f"Board after {len(turns)} guesses:",
            ]
        else:
            turns = position.turns
            heading = [f"I solved {len(position.greens)}/{len(best)} squares in {title}"]
        for turn in turns:
            for square, (_, hint) in turn.hints().items():
                best[square] = max(best[square], list(_SQUARES).index(hint[0]))
        faces = {square: list(_SQUARES.values())[rank] for square, rank in best.items()}
        rows = ["".join(faces.get((x, y), "🔳") for x in range(SIDE)) for y in range(SIDE)]
        return heading + rows

    def settings(self, visit: Visit) -> dict[str, Any]:
        puzzles = [*visit.dated_puzzles.values(), *visit.undated_puzzles.values()]
        positions = (puzzle.position for puzzle in puzzles)
        unfinished = (p.mode.name for p in positions if p.guesses and not p.outcome)
        opens_on = visit.mode.name if visit.from_front_page else next(unfinished, None)
        return {"markup": visit.markup, "opensOn": opens_on}

    def outcomes(self, fault: str) -> tuple[str, ...]:
        """With every key stale, a bot may stop here, if it has spent at most one guess."""
        return ("won", "error") if fault == "drift" else super().outcomes(fault)
