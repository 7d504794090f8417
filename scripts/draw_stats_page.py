"""Draw docs/images/stats-page.png from half a year of drawn Wordle puzzles.

The bot's games are played by `best`. A weaker strategy stands in for the person.
"""

import os
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from bot.browser import launch_options
from bot.history.store import EVERYTHING, save_game
from bot.records import GameRecord, Player
from bot.web.stats_html import stats_html
from bot.words.knowledge import load_lexicon
from solver.draws import draw_answers
from solver.modes import Mode, find_mode
from solver.position import start
from solver.strategies.spec import parse_strategy

IMAGE = Path(__file__).parents[1] / "docs/images/stats-page.png"
LAST_DAY = date(2026, 12, 18)
DAYS = {"wordle": 171, "quordle": 3, "squardle": 3}


def play(mode: Mode, answers: tuple[str, ...], spec: str, player: Player, day: date) -> None:
    lexicon, strategy, position = load_lexicon(mode), parse_strategy(spec, mode), start(mode)
    while not position.outcome:
        position = position.play(strategy.rank(position, lexicon, 1)[0], answers)
    shown = spec if player == "bot" else None
    save_game(GameRecord(position, day=day, answers=answers, player=player, strategy=shown))


def fill_history() -> None:
    random = Random(1)
    for game, days in DAYS.items():
        mode = find_mode(game)
        for day in (LAST_DAY - timedelta(back) for back in range(days)):
            answers = draw_answers(mode, load_lexicon(mode).lists, random)
            play(mode, answers, "best", "bot", day)
            if game == "wordle" and random.random() < 0.92:
                play(mode, answers, "chain{frequency,position}", "me", day)


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["PLAYDLE_HOME"] = home
        fill_history()
        browser = playwright.chromium.launch(**launch_options(loopback_only=True))
        page = browser.new_page(viewport={"width": 1160, "height": 800})
        page.set_content(stats_html(EVERYTHING, LAST_DAY + timedelta(1)))
        page.locator("h1 span").evaluate("title => title.append(' · sample data')")
        page.screenshot(path=IMAGE, full_page=True)


if __name__ == "__main__":
    main()
