"""Run playdle and Doddle on the same games and lists, and print the ratios.

Doddle needs `numpy<2`, so it gets an environment of its own.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import mean, median, stdev

from bench_tools import PLAYDLE, Command, add_board_games, print_ratio, run

PLAYER = Path(__file__).with_name("doddle_player.py")
SUGGESTIONS = ("salet:00000", "crane:00100", "audio:10000", "fuzzy:00000", "trace:01202")
GAMES_BY_BOARDS = {1: 150, 2: 850, 4: 100, 8: 120}


def compare_suggestions(doddle: Path, lists: Command) -> None:
    ours, theirs = [], []
    for turn in SUGGESTIONS[:1] + SUGGESTIONS:  # The first pair only warms the caches.
        guess, reply = turn.split(":")
        ours.append(run([*PLAYDLE, "suggest", "wordle", turn, *lists]))
        theirs.append(run([doddle, "solve", "--guess", guess], f"{reply}\n22222\n"))
    for figure, title, digits in (("cpu_seconds", "CPU seconds", 2), ("megabytes", "peak MB", 0)):
        our, their = (median(getattr(r, figure) for r in runs[1:]) for runs in (ours, theirs))
        print_ratio(f"One suggestion in a new process: {title}", our, their, digits)


def compare_games(python: Path, answers: Path, guesses: Path, boards: int, count: int) -> None:
    home, random = Path(os.environ["PLAYDLE_HOME"]), Random(0)
    words, games, log = sorted(answers.read_text().split()), home / "games.txt", home / "log.txt"
    games.write_text("\n".join(" ".join(random.sample(words, boards)) for _ in range(count)))
    game = "wordle" if boards == 1 else f"boards{boards}"
    bench: Command = [*PLAYDLE, "bench", game, "--answers", answers, "--guesses", guesses]
    run([*bench, "--count", "1"])  # Warm the caches.
    ours = run([*bench, "--games", games, "--workers", "1", "--log", log])
    theirs = run([python, PLAYER, answers, guesses, games])
    our_lengths = [len(line.split()) for line in log.read_text().splitlines()]
    their_lengths = json.loads(theirs.output)
    gains = [their - our for our, their in zip(our_lengths, their_lengths, strict=True)]
    gain = f"{mean(gains):.2f} ± {stdev(gains) / count**0.5:.2f} fewer"
    title = f"{count} games of {boards} board{'s' * (boards > 1)}: mean guesses, {gain}"
    print_ratio(title, mean(our_lengths), mean(their_lengths), 3)
    print_ratio("The same: CPU seconds", ours.cpu_seconds, theirs.cpu_seconds, 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with words/")
    parser.add_argument("environment", type=Path, help="Doddle's; made if it does not exist")
    parser.add_argument("--boards", type=int, nargs="*", choices=GAMES_BY_BOARDS)
    parser.add_argument("--count", type=int, help="games for each number of boards")
    arguments = parser.parse_args()
    words, python = arguments.data / "words", arguments.environment / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", arguments.environment], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "doddle", "numpy<2"], check=True)

    answers, guesses = words / "answers-2315.txt", words / "accepted-12972.txt"
    print("| Work | playdle | Doddle | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["PLAYDLE_HOME"] = home
        add_board_games(Path(home))
        compare_suggestions(
            python.with_name("doddle"), ["--answers", answers, "--guesses", guesses]
        )
        for boards in arguments.boards or GAMES_BY_BOARDS:
            count = arguments.count or GAMES_BY_BOARDS[boards]
            compare_games(python, answers, guesses, boards, count)


if __name__ == "__main__":
    main()
