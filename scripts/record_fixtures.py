"""Record the practice fixtures again. Each reading is checked against what the site scored.

python scripts/record_fixtures.py
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from bot.browser import launch_options
from bot.play import open_board
from bot.practice import PracticeServer, practice_server
from bot.selectors import load_selectors
from bot.sites.fixtures import write_fixture
from solver.modes import MODES, Mode

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
DAY = date(2026, 6, 7)
MISSES = ("crane", "moist", "fjord", "nymph", "vivid", "jazzy", "whack", "quart", "bulge", "puppy")


@dataclass(frozen=True)
class Case:
    name: str
    mode: Mode
    played: tuple[str, ...] = ()
    solves: bool = False
    refused: bool = False
    markup: str | None = None


def cases() -> Iterator[Case]:
    for mode in MODES:
        if mode.name != "daily":
            yield Case(mode.name, mode, MISSES[:1], solves=mode.hard)
            continue
        yield Case("start", mode)
        yield Case("mid-game", mode, MISSES[:2])
        yield Case("refused-word", mode, MISSES[:1], refused=True)
        yield Case("won", mode, MISSES[:1], solves=True)
        yield Case("lost", mode, MISSES[: mode.budget])
        if mode.kind == "grid":
            yield Case("2022-refused-word", mode, MISSES[:2], refused=True, markup="2022")


def words_of(case: Case, server: PracticeServer) -> tuple[str, ...]:
    answers = server.visit_of(server.url_for(case.mode, day=DAY, seed=1)).puzzle().answers
    if case.mode.sequence:
        return (*case.played, answers[0])
    if not case.solves:
        return case.played
    if case.mode.kind == "grid":  # each word goes in at its own cursor
        return (*case.played, *answers[1:3], answers[0], *answers[4:], answers[3])
    return tuple(answers) if case.mode.hard else (*case.played, *answers)


def record(case: Case, page: Page, server: PracticeServer) -> None:
    mode, selectors = case.mode, load_selectors()
    played = words_of(case, server)
    url = server.url_for(mode, day=DAY, seed=1, pace=0.05, played=played, markup=case.markup)
    open_board(page, mode, url, selectors)
    if case.refused:
        page.keyboard.type("qqqqq\n")
    folder = FIXTURES / mode.game / case.name
    source = "the practice site in this repository, not the real one"
    expected = write_fixture(folder, mode, page.content(), selectors, source)
    truth = server.visit_of(url).puzzle().position
    if expected.get("boards") != truth.boards_as_turns():
        raise SystemExit(f"{folder} was misread: {expected}")
    print(folder.relative_to(FIXTURES), expected["outcome"] or "")


def main() -> None:
    with sync_playwright() as playwright, practice_server() as server:
        browser = playwright.chromium.launch(**launch_options(loopback_only=True))
        for case in cases():
            with browser.new_context() as context:
                record(case, context.new_page(), server)


if __name__ == "__main__":
    main()
