"""`playdle sync`: fill in what the solver may know before a game."""

import logging
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

import click

from bot.catalog import site_entry
from bot.errors import SiteError, Status, status_of
from bot.words.answer_sync import AnswerSync
from bot.words.answer_table import read_table
from bot.words.knowledge import save_lists
from bot.words.past_answers import Disagreement, add_answers, load_answers
from solver.errors import InputError, PlaydleError
from solver.modes import WORDLE_DAYS, Mode, all_modes, find_mode

if TYPE_CHECKING:
    from bot.selectors import Selectors

log = logging.getLogger(__name__)
_TOLD_BY = {"site": "from the site", "board": "from a board", "unknown": "stored earlier"}


def import_table(path: Path) -> None:
    table, today = read_table(path), date.today()
    left_out, usable = list(table.left_out), {}
    for answer in table.answers:
        # Without the word, which may be a spoiler.
        if answer.day >= today:
            left_out.append(f"{answer.place}: {answer.day} is today or later.")
        elif answer.day < WORDLE_DAYS.day_zero:
            left_out.append(f"{answer.place}: {answer.day} is before Wordle began.")
        else:
            usable[answer.day] = answer.word
    if not usable:
        raise InputError("\n  ".join([f"{path} holds no usable answer.", *left_out]))
    disagreements = add_answers(usable, "table")
    refused = [each for each in disagreements if not each.replaced]
    click.echo(f"Answers imported: {len(usable) - len(refused):,}")
    _list("Left out", left_out)
    _list("Kept as stored, though the table disagrees", [_describe(each) for each in refused])
    _list("Changed from an earlier table", [_describe(d) for d in disagreements if d.replaced])


def sync_sites(
    games: Sequence[str], selectors: "Selectors", *, only: str | None, headed: bool
) -> Status:
    """A site that fails or refuses is left alone, and the others still run."""
    worst = Status.DONE
    for game in dict.fromkeys(games):
        mode = find_mode(game)
        try:
            if site_entry(mode):
                click.echo(f"{game}: nothing to learn. Its words come from its entry in `sites`.")
            elif only != "answers":
                worst = max(worst, *(_learn(each, selectors, headed) for each in _banks_of(game)))
            if only != "lists" and mode.dated_answers:
                _fetch_missing(selectors)
        except PlaydleError as error:
            log.error("Error: %s: %s", game, error)
            worst = max(worst, status_of(error))
    return worst


def _banks_of(game: str) -> list[Mode]:
    """The first mode that uses each of the game's lists."""
    first_by_bank: dict[str, Mode] = {}
    for mode in all_modes():
        if mode.game == game:
            first_by_bank.setdefault(mode.bank, mode)
    return list(first_by_bank.values())


def _learn(mode: Mode, selectors: "Selectors", headed: bool) -> Status:
    from bot.browser import open_page
    from bot.play import learn_lists
    from bot.settings import load_settings
    from bot.sites import site_url

    url = site_url(mode, selectors)
    try:
        with open_page(mode, url, headed=headed, read_only=True) as page:
            lists = learn_lists(page, mode, url, selectors, monotonic() + load_settings().deadline)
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


def _fetch_missing(selectors: "Selectors") -> None:
    sync = AnswerSync(date.today(), selectors.wordle.answer_url, selectors.wordle.archive_range_url)
    try:
        sync.run()
    finally:
        missing = len(sync.wanted.difference(load_answers()))
        line = f"wordle: {sync.fetched:,} earlier answers fetched, {missing:,} missing"
        if unconfirmed := len(sync.wanted) - missing:
            line += f", {unconfirmed:,} not confirmed"
        click.echo(line)
        _list("Corrected by the site", [_describe(each) for each in sync.mended])


def _describe(disagreement: Disagreement) -> str:
    day, stored, offered, replaced = disagreement
    if replaced:
        return f"{day}: {offered.upper()}, in place of {stored.word.upper()}"
    return f"{day}: {stored.word.upper()} ({_TOLD_BY[stored.source]}), not {offered.upper()}"


def _list(heading: str, items: Sequence[str]) -> None:
    if items:
        click.echo(f"{heading}: {len(items):,}")
        click.echo("\n".join(f"  {item}" for item in items))
