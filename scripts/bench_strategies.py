"""Reproduce qordle's table with `best` beside it, then play `hints` against `best` on Squardle."""

import argparse
from pathlib import Path

from bot.words.game_files import read_games
from bot.words.knowledge import chosen_lists
from solver.benchmark import Report, run_benchmark
from solver.lexicon import Lexicon
from solver.modes import find_mode
from solver.strategies.spec import parse_strategy

DATA = Path(__file__).resolve().parents[2] / "shared"
# The share of all 10,638 answers that qordle's own engine wins, each inside speculate{...}.
QORDLE_WINS = {
    "chain{frequency,position}": 92.62,
    "chain{frequency,elimination}": 92.37,
    "chain{frequency,position,bigram,elimination}": 91.86,
    "chain{frequency,position,bigram}": 91.65,
    "chain{frequency,elimination,bigram}": 91.64,
    "chain{frequency,bigram}": 90.56,
    "elimination": 90.67,
    "frequency": 90.44,
    "position": 87.67,
    "bigram": 79.28,
}
PARTS = ("qordle", "best", "squardle")


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(*titles: str) -> None:
    print()
    print_row(*titles, "Won %", "Mean guesses", "CPU s")
    print_row("---", *["---:"] * (len(titles) + 2))


def figures_of(report: Report) -> tuple[str, ...]:
    won = 100 * report.won / report.games
    return f"{won:.2f}", f"{report.mean_guesses:.3f}", f"{report.cpu_seconds:.1f}"


def wordle_table(data: Path, parts: list[str], workers: int | None) -> None:
    mode = find_mode("wordle")
    lists = chosen_lists(mode, data / "words/accepted-12947.txt", None, closed=True)
    games = read_games(data / "words/non-answers-10638.txt", mode, lists)
    rows = {f"speculate{{{spec}}}": f"{wins:.2f}" for spec, wins in QORDLE_WINS.items()}
    rows = (rows if "qordle" in parts else {}) | ({"best": ""} if "best" in parts else {})
    print_heading("Strategy", "qordle %")
    for spec, theirs in rows.items():
        opener = "tares" if "elimination" in spec else None
        strategy, lexicon = parse_strategy(spec, mode), Lexicon(mode, lists)
        report = run_benchmark(mode, lexicon, strategy, games, opener, workers=workers)
        print_row(f"`{spec}`", theirs, *figures_of(report))


def squardle_table(data: Path, workers: int | None) -> None:
    mode, words = find_mode("squardle"), data / "words"
    lists = chosen_lists(mode, words / "answers-2315.txt", words / "accepted-12972.txt", False)
    games = read_games(data / "games/squardle-1000.txt", mode, lists)
    print_heading("Strategy on Squardle")
    for spec in ("hints", "best"):
        strategy, lexicon = parse_strategy(spec, mode), Lexicon(mode, lists)
        report = run_benchmark(mode, lexicon, strategy, games, workers=workers)
        print_row(f"`{spec}`", *figures_of(report))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DATA, help="the folder of words/ and games/")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    parser.add_argument("--workers", type=int, help="default: one for each core")
    arguments = parser.parse_args()
    if not arguments.data.is_dir():
        parser.error(f"no evaluation data in {arguments.data}")
    if arguments.only != ["squardle"]:
        wordle_table(arguments.data, arguments.only, arguments.workers)
    if "squardle" in arguments.only:
        squardle_table(arguments.data, arguments.workers)


if __name__ == "__main__":
    main()
