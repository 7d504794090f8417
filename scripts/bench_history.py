"""Time `stats`, the stats page, `export` and `import` on made-up histories of two sizes.

python scripts/bench_history.py [--games 40000] [--factor 10] [--runs 3] [--with-import]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from itertools import count, islice
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, sync_playwright
from sample_games import sample_game

from bot.browser import launch_options
from bot.history.entry import Entry, period_days
from bot.history.store import save_entries
from solver.modes import MODES
from solver.words import shipped_lists

BOARDS_A_MODE = 40
FIRST_DAY = date(1920, 1, 1)  # so that a century of games lies in the past, as real ones do
# Asked in a fresh process: a child's peak memory starts from its parent's.
MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
seconds, used = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
print(seconds, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""
Figures = tuple[float, ...]  # seconds, CPU seconds, peak MB


def made_up_entries() -> Iterator[Entry]:
    """Every mode's puzzles in turn, with whole boards. On one day in ten both players play."""
    random, words = Random(0), sorted(shipped_lists().answers)
    boards = {
        mode: [
            Entry.of(replace(sample_game(mode, "bot", random, random.randint(2, 4)), puzzle=1))
            for _ in range(BOARDS_A_MODE)
        ]
        for mode in MODES
    }
    for days in count():
        for mode in (mode for mode in MODES if days % period_days(mode) == 0):
            entry = replace(random.choice(boards[mode]), strategy="best", seconds=8.5)
            entry = replace(entry, day=FIRST_DAY + timedelta(days))
            if mode.calendar:
                entry = replace(entry, puzzle=days // period_days(mode))
            else:  # Its answers are what tells a freeplay game from the others.
                answers = " ".join(random.sample(words, mode.words))
                entry = replace(entry, answers=answers)
            yield entry
            if days % 10 == 0:
                yield replace(entry, player="me")


def run_command(*arguments: object) -> Figures:
    command = [sys.executable, "-c", MEASURE, sys.executable, "-m", "bot", *map(str, arguments)]
    return tuple(map(float, subprocess.check_output(command).split()))


def open_page(browser: Browser, path: Path) -> Figures:
    page = browser.new_page()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    started = time.perf_counter()
    page.goto(path.as_uri())
    page.locator("#replay .tile").first.wait_for()
    seconds = time.perf_counter() - started
    metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    page.close()
    return seconds, metrics["ProcessTime"]


def measure(games: int, runs: int, with_import: bool, browser: Browser) -> dict[str, Figures]:
    with tempfile.TemporaryDirectory() as name:
        page, export = Path(name, "stats.html"), Path(name, "games.csv")
        os.environ["PLAYDLE_HOME"] = name
        save_entries(islice(made_up_entries(), games))
        figures = {
            "stats": min(run_command("stats") for _ in range(runs)),
            "write the page": min(run_command("stats", "--html", page) for _ in range(runs)),
            "open the page": min(open_page(browser, page) for _ in range(runs)),
            "export": min(run_command("export", "-o", export) for _ in range(runs)),
        }
        if with_import:
            os.environ["PLAYDLE_HOME"] = str(Path(name, "empty"))
            figures["import"] = run_command("import", export)
        return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--factor", type=int, default=10)
    parser.add_argument("--runs", type=int, default=3, help="The fastest counts.")
    parser.add_argument("--with-import", action="store_true", help="It takes minutes.")
    options = parser.parse_args()
    sizes = options.games, options.games * options.factor
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(loopback_only=True))
        small, large = (measure(size, options.runs, options.with_import, browser) for size in sizes)
    print(f"{'':<16}{'':<7}{sizes[0]:>10,}{sizes[1]:>10,}{'ratio':>8}")
    for task in small:
        for unit, one, other in zip(("s", "CPU s", "MB"), small[task], large[task], strict=False):
            print(f"{task:<16}{unit:<7}{one:>10.2f}{other:>10.2f}{other / one:>8.1f}")


if __name__ == "__main__":
    main()
