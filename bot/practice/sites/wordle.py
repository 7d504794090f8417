"""The practice Wordle."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, ClassVar

from bot.practice.sites.base import PracticeSite
from bot.practice.sites.word_scripts import as_array, other_words, shuffled_answers
from solver.boards import BoardsPosition
from solver.position import Position
from solver.scoring import colours_of

if TYPE_CHECKING:
    from bot.practice.visit import Visit


class Wordle(PracticeSite):
    name = "wordle"
    blurb = "One word in six guesses. Hard mode is in its settings."
    script_path = "games-assets/v2/4821.5c1f09be7d3a46e2.js"
    own_faults = ("renamed_classes", "buy_button", "long_advert", "old_puzzle", "two_arrays")
    renames: ClassVar = {
        "renamed_classes": {r"(-module_[A-Za-z]+__)\w{5}": r"\1r3Nam"},
        "drift": {
            r"(Tile|Row|Board)-module_": r"moved\1_",
            r"data-(testid=\"tile\"|state|animation)": r"data-moved-\1",
            r"aria-roledescription|role=\"(group|img)\"": "data-moved",
            r"aria-label=\"Row": 'title="Row',
        },
    }

    def path(self, visit: Visit) -> str:
        is_archived = visit.day < date.today() and "old_puzzle" not in visit.faults
        return f"games/wordle/{visit.day if is_archived else 'index.html'}"

    def share_lines(self, position: Position, number: int | None) -> list[str]:
        assert isinstance(position, BoardsPosition)
        mode = position.mode
        score = len(position.guesses) if position.outcome == "won" else "X"
        rows = ["".join("⬛🟨🟩"[c] for c in colours_of(reply)) for reply in position.replies[0]]
        return [f"{mode.heading} {number:,} {score}/{mode.budget}{'*' * mode.hard}", "", *rows]

    def word_script(self, visit: Visit) -> str:
        if "two_arrays" in visit.faults:
            return f"var a={as_array(other_words())},b={as_array(shuffled_answers())};\n"
        return f"var words={as_array(other_words() + shuffled_answers())};\n"
