"""Play a game on a Playwright page. A `deadline` is an instant of `time.monotonic`."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from playwright.sync_api import Error, Page

from bot.browser.tab import Tab
from bot.errors import BlockedError, SiteError
from bot.play.chooser import Chooser
from bot.play.learning import ScriptWatcher
from bot.play.loop import play_out, puzzle_of, with_answers
from bot.play.unread import UnreadNote
from bot.play.visit import visiting
from bot.records import GameRecord
from bot.selectors import Selectors, load_selectors
from bot.sites import Reading, site_for
from bot.words.knowledge import known_lists, save_lists, with_word_files
from bot.words.own_strategies import load_strategy
from solver.modes import Mode
from solver.position import Position
from solver.strategies.base import Strategy
from solver.warm_up import start_warming_up
from solver.words import WordLists, shipped_lists

__all__ = [
    "Comparison",
    "compare_readers",
    "learn_lists",
    "open_board",
    "play_page",
    "wait_out_challenge",
]


def play_page(
    page: Page,
    mode: Mode,
    url: str,
    *,
    strategy: Strategy | str | None = None,
    selectors: Selectors | None = None,
    live: bool = False,
    day: date | None = None,
    deadline: float | None = None,
    on_turn: Callable[[Position], None] = lambda position: None,
) -> GameRecord:
    """Load `url` and play its game to the end. A finished game is returned as it stands.

    Only a `live` game uses earlier answers and cached lists. `on_turn` gets the board as found,
    and again after each guess. Raises SiteError, or BlockedError if the site turns the bot away.
    """
    started = time.monotonic()
    if not isinstance(strategy, Strategy):
        strategy = load_strategy(strategy or "best", mode)
    start_warming_up([mode])  # The solver loads while the page does.
    with (
        ScriptWatcher(page) as scripts,
        visiting(page, mode, url, selectors or load_selectors(), deadline) as board,
    ):
        board.reach(insist=live)
        mode, puzzle = board.site.mode, puzzle_of(board, day)
        fallback = known_lists(mode) if live else shipped_lists()
        lists = scripts.lists(board.site, fallback) or fallback
        if live and lists != fallback:
            save_lists(mode, lists)
        if live:
            lists = with_word_files(mode, lists)
        chooser = Chooser(
            board.site,
            strategy,
            lists,
            partial(scripts.words, board.site),
            mode.day_of(puzzle),
            live,
        )
        reading, entered = play_out(board, chooser, UnreadNote(mode, puzzle, url), on_turn)
        if reading.puzzle is not None:
            board.puzzle = reading.puzzle
            puzzle = puzzle_of(board, day)
    return GameRecord(
        reading.position,
        puzzle,
        mode.day_of(puzzle),
        reading.answers,
        strategy=str(strategy),
        seconds=time.monotonic() - started,
        thinking_seconds=chooser.thinking_seconds,
        entered=entered,
        read_by=reading.read_by,
        stale_keys=tuple(board.site.stale_keys),
    )


def open_board(
    page: Page, mode: Mode, url: str, selectors: Selectors, deadline: float | None = None
) -> Reading:
    """Load `url` and uncover its board, typing nothing."""
    with visiting(page, mode, url, selectors, deadline) as board:
        board.reach(insist=False)
        board.ready()
        reading = with_answers(board)
        shown = board.puzzle if reading.puzzle is None else reading.puzzle
        return replace(reading, puzzle=shown if board.site.mode.calendar else None)


@dataclass(frozen=True)
class Comparison:
    """What each reader made of one page."""

    by_selectors: Reading | SiteError
    by_sight: Reading | SiteError
    stale_keys: tuple[str, ...]
    sighted: str  # the boards as sight wrote them down


def compare_readers(
    page: Page, mode: Mode, url: str, selectors: Selectors, deadline: float | None = None
) -> Comparison:
    """Load `url` and read its board both ways, typing nothing."""
    with visiting(page, mode, url, selectors, deadline) as board:
        board.reach(insist=False)
        board.ready()
        readers = board.readers
        seen = readers.compare()
        stale = tuple(board.site.stale_keys)
        return Comparison(readers.by_selectors(), seen, stale, readers.sighting.html)


def learn_lists(
    page: Page, mode: Mode, url: str, selectors: Selectors, deadline: float | None = None
) -> WordLists | None:
    """The site's lists for this mode, if its scripts hold sane ones. Nothing is cached."""
    with ScriptWatcher(page) as scripts, visiting(page, mode, url, selectors, deadline) as board:
        board.reach(insist=False)
        return scripts.lists(site_for(mode, selectors), shipped_lists())


def wait_out_challenge(page: Page, selectors: Selectors, deadline: float) -> None:
    """Wait while a person passes the check that the page shows."""
    try:
        tab = Tab(page, selectors, deadline)
        tab.look()
        while tab.view.challenge:
            tab.look(1)
        # The page that follows is empty at first, and leaving it then can hang the browser.
        page.wait_for_load_state("domcontentloaded", timeout=tab.seconds_left() * 1000)
    except (Error, SiteError):
        raise BlockedError("The site's check for robots was not passed in time.") from None
