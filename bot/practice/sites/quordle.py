"""The practice Quordle."""

from __future__ import annotations

from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from bot.practice.banks import bank
from bot.practice.sites.base import PracticeSite
from bot.practice.sites.shares import score_lines
from bot.practice.sites.word_scripts import as_array, as_string, other_words, shuffled_answers
from solver.boards import BoardsPosition
from solver.modes import MODES, Mode
from solver.position import Position
from solver.words import WordLists

if TYPE_CHECKING:
    from bot.practice.visit import Visit

_BLACKLIST_SIZE = 40
_ROUTES = {"daily": "classic", "freeplay": "practice"}  # the other modes go by their names


class Quordle(PracticeSite):
    name = "quordle"
    blurb = "Four words at once, with every guess on every board."
    script_path = "games/quordle/assets/index-Pr4ct1ce.js"
    own_faults = ("renamed_classes", "menu", "no_direct_load", "weekly_locked", "midnight")
    renames: ClassVar = {
        "renamed_classes": {
            r"quordle-(box|guess-row|key)": r"qd-\1",
            r"bg-(box|zinc)-": r"tone-\1-",
        },
        "drift": {
            r"role=\"(table|row|cell)\"": "data-moved",
            r"aria-label=\"Game Board": 'title="Game Board',
            r"quordle-(box|guess-row)": r"moved-\1",
        },
    }
    wipes_at_midnight = True

    def path(self, visit: Visit) -> str:
        return f"games/quordle/#/{_route(visit.mode)}"

    def word_script(self, visit: Visit) -> str:
        # Each key also occurs without its words, and weekly answers sit close by.
        decoys = shuffled_answers()[:8]
        return (
            "function copyOf(e){return{wordBank:e.wordBank,allowed:e.allowed,blacklist:e.blacklist,"
            "wordBankChill:e.wordBankChill,wordBankExtreme:e.wordBankExtreme}}\n"
            f"const Ch={as_array(sorted(bank('chill'))).upper()},"
            f"Xt={as_array(sorted(bank('extreme'))).upper()},"
            f"Wk=[{as_array(decoys[:4]).upper()},{as_array(decoys[4:]).upper()}];\n"
            f"var words=copyOf({{blacklist:{as_string(sorted(_blacklist())).upper()},"
            f"wordBank:{as_string(sorted(bank('classic'))).upper()},"
            f"allowed:{as_string(other_words()).upper()},"
            "wordBankChill:Ch,wordBankExtreme:Xt,weekly:Wk});\n"
        )

    def share_lines(self, position: Position, number: int | None) -> list[str]:
        assert isinstance(position, BoardsPosition)
        heading = position.mode.heading + ("" if number is None else f" {number}")
        return [heading, *score_lines(position)]

    def lists(self, mode: Mode) -> WordLists:
        lists = super().lists(mode)
        return WordLists(lists.answers - _blacklist(), lists.accepted)

    def settings(self, visit: Visit) -> dict[str, Any]:
        return {
            "routes": {mode.name: _route(mode) for mode in MODES if mode.game == self.name},
            "opensOnMenu": "menu" in visit.faults and visit.loads == 1,
        }

    def is_locked(self, visit: Visit, mode: Mode) -> bool:
        if "weekly_locked" not in visit.faults or mode.name != "weekly":
            return False
        return visit.puzzle(visit.mode_named("daily")).position.outcome != "won"


def _route(mode: Mode) -> str:
    return _ROUTES.get(mode.name, mode.name)


@cache
def _blacklist() -> frozenset[str]:
    """Words that are listed as answers but never drawn."""
    return frozenset(Random("blacklist").sample(sorted(bank("classic")), _BLACKLIST_SIZE))
