"""Doddle's side of scripts/bench_doddle.py. It runs in Doddle's own environment.

Arguments: the answers file, the guesses file, the opener, and for Quordle a file of games.
"""

import json
import sys
from pathlib import Path

from doddle import Doddle, factory
from doddle.words import Dictionary, WordSeries


def words_in(name: str) -> list[str]:
    return Path(name).read_text(encoding="utf-8").upper().split()


def main(answers: str, guesses: str, opener: str, games: str | None = None) -> None:
    same_lists = Dictionary(
        WordSeries({*words_in(answers), *words_in(guesses)}), WordSeries(words_in(answers))
    )
    factory.load_dictionary = lambda size, extras: same_lists
    doddle = Doddle(solver_type="entropy", lazy_eval=False)
    targets, boards = (words_in(games), 4) if games else (words_in(answers), 1)
    lengths = [
        doddle(targets[first : first + boards], opener).rows[-1].n
        for first in range(0, len(targets), boards)
    ]
    print(json.dumps({"mean_guesses": sum(lengths) / len(lengths)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
