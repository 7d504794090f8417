"""Draw the pages' images in docs/images, from half a year of drawn Wordle puzzles.

The bot's games are played by `best`. Weaker strategies stand in for the people.
"""

import os
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from bot.browser import launch_options
from bot.history.store import save_game
from bot.records import BOT, ME, GameRecord, Player
from bot.support.loopback import serve_in_background
from bot.web.app import create_app
from bot.web.page_adviser import PageAdviser
from bot.words.adviser import WordChoice
from bot.words.knowledge import load_lexicon
from solver.advice import TOP
from solver.draws import draw_answers
from solver.modes import find_mode
from solver.position import start
from solver.strategies.spec import parse_strategy

IMAGES = Path(__file__).parents[1] / "docs/images"
DAYS = {"wordle": 171, "quordle": 3, "squardle": 3}
PEOPLE = {
    ME: "chain{frequency,position}",
    "Sample A": "bigram",
    "Sample B": "position",
    "Sample C": "frequency",
    "Sample D": "alpha",
}
QUORDLE_TURNS = "crane:00120,22222,01000,00000 moist:01000,-,00011,20000"


def fill_history() -> None:
    random = Random(2)
    for game, days in DAYS.items():
        mode = find_mode(game)
        lexicon = load_lexicon(mode)
        players: dict[Player, str] = {BOT: "best"} | (PEOPLE if mode.words == 1 else {})
        for day in (date.today() - timedelta(1 + back) for back in range(days)):
            answers = draw_answers(mode, lexicon.lists, random)
            for player, spec in players.items():
                if player == BOT or random.random() < 0.92:
                    strategy, position = parse_strategy(spec, mode), start(mode)
                    while not position.outcome:
                        position = position.play(strategy.rank(position, lexicon, 1)[0], answers)
                    save_game(GameRecord(position, day=day, answers=answers, player=player))


def enter_quordle(page: Page, url: str) -> None:
    page.goto(url)
    page.get_by_role("button", name="Quordle").click()
    page.locator("#entry").fill(QUORDLE_TURNS)
    page.keyboard.press("Enter")
    page.get_by_text("Guess 3 of 9").wait_for()
    page.locator("#entry").blur()


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["PLAYDLE_HOME"] = home
        fill_history()
        browser = playwright.chromium.launch(**launch_options(loopback_only=True))
        with serve_in_background(create_app(PageAdviser(WordChoice(), None, TOP))) as url:
            page = browser.new_page(viewport={"width": 1160, "height": 600})
            page.set_default_timeout(120_000)  # The solver may have to compile.
            enter_quordle(page, url)
            page.screenshot(path=IMAGES / "solver-page.png", full_page=True)
            for name, path, last_drawn in (
                ("stats", "/stats", "#replay .tile"),
                ("leaderboard", "/leaderboard", ".record"),
                ("review", "/review#words=audio+bread+drama+draft", ".meter"),
            ):
                page.goto(url + path)
                page.locator(last_drawn).first.wait_for()
                page.screenshot(path=IMAGES / f"{name}-page.png", full_page=True)
            phone = browser.new_page(viewport={"width": 390, "height": 664}, color_scheme="dark")
            enter_quordle(phone, url)
            phone.screenshot(path=IMAGES / "solver-phone.png")


if __name__ == "__main__":
    main()
