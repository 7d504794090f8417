"""Doddle's side of scripts/bench_doddle.py. It runs in Doddle's own environment.

Arguments: the answers file, the guesses file, and a file with one game a line.
"""

import json
import sys
from pathlib import Path

from doddle import Doddle, factory
from doddle.words import Dictionary, WordSeries

OPENER = "salet"  # the best there is for one board


def words_in(name: str) -> list[str]:
    return Path(name).read_text(encoding="utf-8").upper().split()


def main(answers: str, guesses: str, games: str) -> None:
    same_lists = Dictionary(
        WordSeries({*words_in(answers), *words_in(guesses)}), WordSeries(words_in(answers))
    )
    factory.load_dictionary = lambda size, extras: same_lists
    doddle = Doddle(solver_type="entropy", lazy_eval=False)
    lines = Path(games).read_text(encoding="utf-8").upper().splitlines()
    print(json.dumps([doddle(line.split(), OPENER).rows[-1].n for line in lines]))


if __name__ == "__main__":
    main(*sys.argv[1:])
