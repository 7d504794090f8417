"""Time each page of `playdle serve`, and the written file, on made-up histories of two sizes.

python scripts/bench_pages.py [--factor 10] [--runs 3]
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterable
from datetime import date
from itertools import islice
from pathlib import Path

from bench_history import made_up_boards, made_up_shares, new_home
from playwright.sync_api import Browser, sync_playwright

from bot.browser import launch_options
from bot.history.entry import Entry
from bot.history.store import EVERYTHING, save_entries
from bot.support.loopback import serve_in_background
from bot.web.app import create_app
from bot.web.page_adviser import PageAdviser
from bot.web.stats_html import stats_html
from bot.words.adviser import WordChoice
from solver.advice import TOP

# Each page, and something that it draws last.
PAGES = {"/stats": "#replay .side", "/leaderboard": ".rank", "/review": "#verdict h2"}
HISTORIES: dict[str, Callable[[int], Iterable[Entry]]] = {
    "eight people, three years": lambda scale: made_up_shares(8, 1096 * scale),
    "4,000 whole boards": lambda scale: islice(made_up_boards(), 4000 * scale),
}
Figures = tuple[float, float]  # CPU seconds in Python, and in the browser's tab


def load(browser: Browser, url: str, last_drawn: str) -> Figures:
    with browser.new_context() as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Performance.enable")
        started = time.process_time()
        page.goto(url, timeout=0)
        page.locator(last_drawn).first.wait_for()
        metrics = {
            m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]
        }
        return time.process_time() - started, metrics["ProcessTime"]


def write_and_load(browser: Browser, path: Path) -> Figures:
    started = time.process_time()
    path.write_text(stats_html(EVERYTHING, date.today()), encoding="utf-8")
    return time.process_time() - started, load(browser, path.as_uri(), PAGES["/stats"])[1]


def measure(browser: Browser, url: str, entries: Iterable[Entry], runs: int) -> dict[str, Figures]:
    with tempfile.TemporaryDirectory() as folder:
        new_home(Path(folder))
        save_entries(entries)
        figures = {
            path: min(load(browser, url + path, last_drawn) for _ in range(runs))
            for path, last_drawn in PAGES.items()
        }
        file = Path(folder, "stats.html")
        return figures | {"written file": min(write_and_load(browser, file) for _ in range(runs))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--factor", type=int, default=10)
    parser.add_argument("--runs", type=int, default=3, help="The fastest counts.")
    options = parser.parse_args()
    app = create_app(PageAdviser(WordChoice(), None, TOP))
    with sync_playwright() as playwright, serve_in_background(app) as url:
        browser = playwright.chromium.launch(**launch_options(loopback_only=True))
        for title, entries in HISTORIES.items():
            print(f"{title}, then {options.factor} times that: CPU seconds in Python + browser")
            sizes = [measure(browser, url, entries(s), options.runs) for s in (1, options.factor)]
            for task in sizes[0]:
                print(f"  {task:<14}", *("{:8.2f} + {:.2f}".format(*each[task]) for each in sizes))


if __name__ == "__main__":
    main()
