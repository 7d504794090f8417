"""Time this checkout against an older one, turn and turn about, and print the ratios."""

import argparse
import json
import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench_solver import REAL_DAYS
from bench_tools import PLAYDLE, Run, print_ratio, run

SUGGESTIONS = ("crane:00120", "slate:00000", "audio:10000", "slate:00102 crony:01000", "")


@dataclass(frozen=True)
class Checkout:
    source: Path
    home: Path
    data: Path

    def run(self, arguments: str) -> Run:
        environment = os.environ | {
            "PYTHONPATH": str(self.source),
            "PLAYDLE_HOME": str(self.home),
            "PLAYDLE_OFFLINE": "1",
            "NUMBA_CACHE_DIR": str(self.home / "compiled"),
        }
        return run([*PLAYDLE, *arguments.split()], cwd=self.data, env=environment)

    def first_and_later_play(self) -> tuple[Run, Run]:
        shutil.rmtree(self.home, ignore_errors=True)
        return self.run("play --practice"), self.run("play --practice")


def compare_first_runs(checkouts: list[Checkout], rounds: int) -> None:
    pairs = [[checkout.first_and_later_play() for checkout in checkouts] for _ in range(rounds)]
    for figure, unit in (("seconds", "wall"), ("cpu_seconds", "CPU")):
        new, old = (
            median(getattr(first, figure) - getattr(later, figure) for first, later in runs)
            for runs in zip(*pairs, strict=True)
        )
        print_ratio(f"What the first `play --practice` adds: {unit} seconds", new, old, 1)
    new, old = (first.errors.count("compiling") for first, _ in pairs[0])
    print_ratio("The same: progress lines", new, old, 0)


def compare_suggestions(checkouts: list[Checkout], rounds: int) -> None:
    positions = SUGGESTIONS * (1 + rounds)  # The first round only warms the caches.
    pairs = [[each.run(f"suggest wordle {turns}") for each in checkouts] for turns in positions]
    by_checkout = list(zip(*pairs[len(SUGGESTIONS) :], strict=True))
    for figure, unit in (("seconds", "wall seconds"), ("cpu_seconds", "CPU seconds")):
        new, old = (median(getattr(each, figure) for each in runs) for runs in by_checkout)
        print_ratio(f"`suggest wordle` in a new process: {unit}", new, old, 2)
    new, old = (median(each.megabytes for each in runs) for runs in by_checkout)
    print_ratio("The same: peak MB", new, old, 0)


def compare_past_days(checkouts: list[Checkout], days: int) -> None:
    bench = f"bench {REAL_DAYS} --workers 1 --json --count {days}"
    new, old = (json.loads(checkout.run(bench).output) for checkout in checkouts)
    title = f"A past Wordle day, of {new['games']}: CPU seconds"
    print_ratio(title, new["cpu_seconds"] / new["games"], old["cpu_seconds"] / old["games"], 3)
    print_ratio("The same: mean guesses", new["mean_guesses"], old["mean_guesses"], 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with words/ and games/")
    parser.add_argument("older", type=Path, help="a checkout of an older version")
    parser.add_argument("--rounds", type=int, default=3, help="of first runs and of suggestions")
    parser.add_argument("--days", type=int, default=485, help="past days to replay")
    arguments = parser.parse_args()
    sources = {"new": Path(__file__).parents[1], "old": arguments.older}
    print("| Work | Now | Older | Ratio |\n|---|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        checkouts = [
            Checkout(source.resolve(), Path(folder, name), arguments.data)
            for name, source in sources.items()
        ]
        compare_first_runs(checkouts, arguments.rounds)
        compare_suggestions(checkouts, arguments.rounds)
        compare_past_days(checkouts, arguments.days)


if __name__ == "__main__":
    main()
