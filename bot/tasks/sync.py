"""`playdle sync`: fill in what the solver may know before a game."""

import logging
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.errors import SiteError, Status, status_of
from bot.support.progress import progress
from bot.words.answer_sync import fetch_answers, missing_days
from bot.words.answer_table import read_answer_table
from bot.words.knowledge import save_lists
from bot.words.past_answers import add_answers
from solver.errors import PlaydleError
from solver.modes import MODES, WORDLE_DAYS, Mode

if TYPE_CHECKING:
    from bot.selectors import Selectors

log = logging.getLogger(__name__)


def import_table(path: Path) -> None:
    rows, today = read_answer_table(path), date.today()
    earlier = {row.day: row.word for row in rows if row.day < today}
    usable = {day: word for day, word in earlier.items() if day >= WORDLE_DAYS.day_zero}
    add_answers(usable)
    click.echo(f"Answers imported: {len(usable):,}")
    if dropped := len(rows) - len(earlier):
        click.echo(f"Dropped, as dated today or later: {dropped:,}")
    if dropped := len(earlier) - len(usable):
        click.echo(f"Dropped, as dated before Wordle began: {dropped:,}")


def sync_sites(
    games: Sequence[str], selectors: "Selectors", *, only: str | None, headed: bool
) -> Status:
    """A site that fails or refuses is left alone, and the others still run."""
    worst = Status.DONE
    for game in dict.fromkeys(games):
        try:
            if only != "answers":
                worst = max(worst, *(_learn(mode, selectors, headed) for mode in _banks_of(game)))
            if only != "lists" and game == "wordle":
                _fetch_missing(selectors.wordle.answer_url)
        except PlaydleError as error:
            log.error("Error: %s: %s", game, error)
            worst = max(worst, status_of(error))
    return worst


def _banks_of(game: str) -> list[Mode]:
    """The first mode that uses each of the game's lists."""
    first_by_bank: dict[str, Mode] = {}
    for mode in MODES:
        if mode.game == game:
            first_by_bank.setdefault(mode.bank, mode)
    return list(first_by_bank.values())


def _learn(mode: Mode, selectors: "Selectors", headed: bool) -> Status:
    from bot.browser import open_page
    from bot.play import learn_lists
    from bot.sites import site_url

    url = site_url(mode, selectors)
    try:
        with open_page(mode, url, headed=headed, read_only=True) as page:
            lists = learn_lists(page, mode, url, selectors)
        if not lists:
            raise SiteError("Found no word lists in the page's scripts.")
    except SiteError as error:
        if status_of(error) == Status.BLOCKED:
            raise
        log.error("Error: %s: %s", mode, error)
        return Status.FAILED
    save_lists(mode, lists)
    click.echo(f"{mode}: {len(lists.answers):,} likely answers, {len(lists.accepted):,} words")
    return Status.DONE


def _fetch_missing(url_template: str) -> None:
    days, found = missing_days(date.today()), 0
    try:
        with progress("Earlier answers", len(days)) as advance:
            for answered in fetch_answers(days, url_template):
                found += answered
                advance(1)
    finally:
        click.echo(f"wordle: {found:,} earlier answers fetched, {len(days) - found:,} missing")
