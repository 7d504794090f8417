"""Time the history's commands on made-up histories of two sizes.

python scripts/bench_history.py [PART...] [--factor 10] [--runs 3]

group: a chat of eight people over three years. boards: 40,000 whole boards of every mode.
solver: `replay` and `review` on 100 days of drawn answers, at one size.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path
from random import Random

from sample_games import sample_game

from bot.history.batches import save_import
from bot.history.entry import Entry
from bot.history.store import save_entries
from bot.records import BOT, ME, REPLAY
from bot.words.past_answers import add_answers
from solver.modes import MODES, find_mode
from solver.words import shipped_lists

BOARDS_A_MODE = 40
FIRST_DAY = date(1920, 1, 1)  # so that a century of games lies in the past, as real ones do
WORDLE = find_mode("wordle")
# Asked in a fresh process: a child's peak memory starts from its parent's.
MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
seconds, used = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
print(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""
Figures = tuple[float, ...]  # seconds, CPU seconds, peak MB


def made_up_boards() -> Iterator[Entry]:
    """Every mode's puzzles in turn, with whole boards. On one day in ten both players play."""
    random, words = Random(0), sorted(shipped_lists().answers)
    boards = {
        mode: [
            Entry.of(replace(sample_game(mode, BOT, random, random.randint(2, 4)), puzzle=1))
            for _ in range(BOARDS_A_MODE)
        ]
        for mode in MODES
    }
    for days in count():
        for mode in MODES:
            puzzle, days_left = divmod(days, mode.calendar.period_days if mode.calendar else 1)
            if days_left:
                continue
            entry = replace(random.choice(boards[mode]), strategy="best", seconds=8.5)
            entry = replace(entry, day=FIRST_DAY + timedelta(days))
            if mode.calendar:
                entry = replace(entry, puzzle=puzzle)
            else:  # Its answers are what tells a freeplay game from the others.
                entry = replace(entry, answers=" ".join(random.sample(words, mode.words)))
            yield entry
            if days % 10 == 0:
                yield replace(entry, player=ME)


def made_up_shares(people: int, days: int) -> Iterator[Entry]:
    """Everyone plays every day, a tenth of them in hard mode, and each day has a replay."""
    random, hard = Random(0), find_mode("wordle", "hard")
    for puzzle in range(days):
        for player in (*(f"Player {number}" for number in range(people)), REPLAY):
            mode = hard if player != REPLAY and random.random() < 0.1 else WORDLE
            guesses, day = random.randint(2, 7), FIRST_DAY + timedelta(puzzle)
            entry = Entry(mode, player, puzzle, day, "won", min(guesses, 6), squares="bybbg " * 4)
            yield replace(entry, outcome="lost") if guesses == 7 else entry


def run_command(*arguments: object, runs: int = 1) -> Figures:
    command = [sys.executable, "-c", MEASURE, sys.executable, "-m", "bot", *map(str, arguments)]
    return min(tuple(map(float, subprocess.check_output(command).split())) for _ in range(runs))


def new_home(folder: Path) -> None:
    os.environ["PLAYDLE_HOME"] = tempfile.mkdtemp(dir=folder)


def group(folder: Path, scale: int, runs: int) -> dict[str, Figures]:
    save_import(list(made_up_shares(8 * scale, 1096)), "chat")
    figures = {"leaderboard, more people": run_command("leaderboard", runs=runs)}
    new_home(folder)
    save_import(list(made_up_shares(8, 1096 * scale)), "chat")
    return figures | {
        "leaderboard, more days": run_command("leaderboard", runs=runs),
        "stats of the group": run_command("stats", runs=runs),
        "import --undo": run_command("import", "--undo"),
    }


def boards(folder: Path, scale: int, runs: int) -> dict[str, Figures]:
    save_entries(islice(made_up_boards(), 40_000 * scale))
    return {
        "stats": run_command("stats", runs=runs),
        "export": run_command("export", "-o", folder / "games.csv", runs=runs),
    }


def solver(runs: int) -> dict[str, Figures]:
    random, last = Random(0), 1600
    games = [sample_game(WORDLE, ME, random, 3) for _ in range(last)]
    add_answers({WORDLE.day_of(n) or FIRST_DAY: game.answers[0] for n, game in enumerate(games)})
    save_entries(Entry.of(replace(games[n], puzzle=n)) for n in range(last - 100, last))
    run_command("suggest", "wordle")  # compiles the solver
    return {
        "replay, 100 days": run_command(
            "replay", "--from", WORDLE.day_of(last - 100), "--workers", 1
        ),
        "review": run_command("review", runs=runs),
        "review --trend, 100 games": run_command("review", "--trend"),
        "review --trend again": run_command("review", "--trend", runs=runs),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["group", "boards", "solver"], metavar="PART")
    parser.add_argument("--factor", type=int, default=10)
    parser.add_argument("--runs", type=int, default=3, help="The fastest counts.")
    options = parser.parse_args()
    print(f"{'':<34}{'1x':>9}{f'{options.factor}x':>9}{'ratio':>8}")
    for part in options.parts:
        with tempfile.TemporaryDirectory() as name:
            sizes = []
            for scale in (1,) if part == "solver" else (1, options.factor):
                new_home(Path(name))
                if part == "solver":
                    sizes.append(solver(options.runs))
                else:
                    measure = {"group": group, "boards": boards}[part]
                    sizes.append(measure(Path(name), scale, options.runs))
        for task in sizes[0]:
            for unit, *values in zip(("s", "CPU s", "MB"), *(s[task] for s in sizes), strict=True):
                ratio = f"{values[1] / values[0]:>8.1f}" if len(values) > 1 else ""
                print(f"{task:<28}{unit:<6}{''.join(f'{value:>9.2f}' for value in values)}{ratio}")


if __name__ == "__main__":
    main()
