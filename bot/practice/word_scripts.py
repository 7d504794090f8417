"""Scripts that carry the word lists, each in the shape that its real site uses, decoys included."""

import json
from collections.abc import Iterable
from functools import cache
from random import Random

from bot.practice.banks import bank, blacklist
from solver.words import shipped_lists

SCRIPT_PATHS = {
    "wordle": "games-assets/v2/4821.5c1f09be7d3a46e2.js",
    "quordle": "games/quordle/assets/index-Pr4ct1ce.js",
    "squardle": "squardle/squardle_protected.js",
}


@cache
def word_script(game: str) -> str:
    answers = sorted(bank("classic"))
    others = sorted(shipped_lists().accepted - bank("classic"))
    shuffled = Random("script").sample(answers, len(answers))
    if game == "wordle":
        return f"var words={_array(others + shuffled)};\n"
    if game == "quordle":
        return _quordle(answers, others, decoys=shuffled[:8])
    return (
        f"var allowedStart = {_string(others)};\n"
        "var answers = [];\n"
        f"answers[0] = {_string(shuffled)};\n"
        f"answers[1] = {_string(reversed(shuffled))};\n"
        'var answersStartSv = "blick fjord glass himla korta";\n'
        'var allowedStartSv = "blint fjant gissa hoppa kasta";\n'
    )


def _quordle(answers: list[str], others: list[str], decoys: list[str]) -> str:
    # Each key also occurs without its words, and weekly answers sit close by, as on the real site.
    return (
        "function copyOf(e){return{wordBank:e.wordBank,allowed:e.allowed,blacklist:e.blacklist,"
        "wordBankChill:e.wordBankChill,wordBankExtreme:e.wordBankExtreme}}\n"
        f"const Ch={_array(sorted(bank('chill'))).upper()},"
        f"Xt={_array(sorted(bank('extreme'))).upper()},"
        f"Wk=[{_array(decoys[:4]).upper()},{_array(decoys[4:]).upper()}];\n"
        f"var words=copyOf({{blacklist:{_string(sorted(blacklist())).upper()},"
        f"wordBank:{_string(answers).upper()},allowed:{_string(others).upper()},"
        "wordBankChill:Ch,wordBankExtreme:Xt,weekly:Wk});\n"
    )


def _array(words: list[str]) -> str:
    return json.dumps(words, separators=(",", ":"))


def _string(words: Iterable[str]) -> str:
    return json.dumps(" ".join(words))
