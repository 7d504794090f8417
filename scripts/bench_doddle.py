"""Run playdle and Doddle on the same games and lists, and print the ratios. Linux and macOS.

Doddle needs `numpy<2`, so it gets an environment of its own.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

PLAYDLE = (sys.executable, "-m", "bot")
PLAYER = Path(__file__).with_name("doddle_player.py")
QUORDLE_GAMES = 400
SUGGESTIONS = ("salet:00000", "crane:00100", "audio:10000", "fuzzy:00000", "trace:01202")
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    cpu_seconds: float
    megabytes: float


def run(command: Command, typed: str = "") -> Run:
    """The whole process is measured, with its start-up and its workers."""
    began = time.perf_counter()
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        process.stdin.write(typed)
        process.stdin.close()
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {command}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Run(output, time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes)


def row(title: str, ours: float, theirs: float, digits: int) -> None:
    print(
        f"| {title} | {ours:.{digits}f} | {theirs:.{digits}f} | {ours / theirs:.3f} |", flush=True
    )


def compare_games(title: str, ours: Command, theirs: Command) -> None:
    runs = run(ours), run(theirs)
    our_mean, their_mean = (json.loads(done.output)["mean_guesses"] for done in runs)
    row(f"{title}: mean guesses", our_mean, their_mean, 4)
    row(f"{title}: CPU seconds", runs[0].cpu_seconds, runs[1].cpu_seconds, 1)


def compare_suggestions(doddle: Path, lists: Command) -> None:
    ours, theirs = [], []
    for turn in SUGGESTIONS[:1] + SUGGESTIONS:  # The first pair only warms the caches.
        guess, reply = turn.split(":")
        ours.append(run([*PLAYDLE, "suggest", "wordle", turn, *lists]))
        theirs.append(run([doddle, "solve", "--guess", guess], f"{reply}\n22222\n"))
    for figure, digits in (("seconds", 2), ("megabytes", 0)):
        our, their = (median(getattr(r, figure) for r in runs[1:]) for runs in (ours, theirs))
        row(f"One suggestion: {figure}", our, their, digits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with words/ and games/")
    parser.add_argument("environment", type=Path, help="Doddle's; made if it does not exist")
    arguments = parser.parse_args()
    words, python = arguments.data / "words", arguments.environment / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", arguments.environment], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", "doddle", "numpy<2"], check=True)

    guesses, wordle, quordle = (
        words / f"{name}.txt" for name in ("accepted-12972", "answers-2315", "quordle-classic-2204")
    )
    print("| Work | playdle | Doddle | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PLAYDLE_HOME"] = folder
        games = Path(folder) / "games.txt"
        lines = (arguments.data / "games" / "quordle-2000.txt").read_text().splitlines()
        games.write_text("\n".join(lines[:QUORDLE_GAMES]))
        compare_suggestions(python.with_name("doddle"), ["--answers", wordle, "--guesses", guesses])
        bench = (*PLAYDLE, "bench", "--json", "--guesses", guesses, "--answers")
        compare_games(
            "Wordle from SALET",
            [*bench, wordle, "wordle", "--closed", "--opener", "salet"],
            [python, PLAYER, wordle, guesses, "salet"],
        )
        compare_games(
            "Quordle",
            [*bench, quordle, "quordle", "--games", games],
            [python, PLAYER, quordle, guesses, "crane", games],
        )


if __name__ == "__main__":
    main()
