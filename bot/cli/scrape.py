import json
import logging
from datetime import date, datetime
from pathlib import Path

import click

from bot.cli.browser_options import connect_option, headed_option, selectors_option
from bot.cli.options import DATE, FILE, game_argument, json_option
from solver.errors import InputError
from solver.modes import find_mode

log = logging.getLogger(__name__)


@click.command("scrape")
@game_argument
@click.option("--mode", "mode_name", metavar="MODE", help="Default: what the page shows, or daily.")
@click.option("--file", type=FILE, help="A page saved by a browser, in place of the live one.")
@click.option("--date", "when", type=DATE, metavar="YYYY-MM-DD", help="The puzzle's date.")
@click.option("--url", metavar="URL", help="Read the page at this address, and store nothing.")
@click.option("--all", "every_day", is_flag=True, help="Fetch your account's past Wordles.")
@selectors_option
@headed_option
@connect_option
@json_option
def command(
    game: str,
    mode_name: str | None,
    file: Path | None,
    when: datetime | None,
    url: str | None,
    every_day: bool,
    selectors: Path | None,
    headed: bool,
    connect: str | None,
    as_json: bool,
) -> None:
    """Read a board without typing, print it, and store a finished one as yours.

    The live page is read in the state that `playdle login` saved.
    """
    if every_day:
        if mode_name or file or when or url or headed or connect:
            raise InputError("--all opens no page, and goes only with --selectors and --json.")
        _fetch_all(game, selectors, as_json)
        return

    from rich.console import Console

    from bot.history.entry import check_released
    from bot.selectors import chosen_selectors
    from bot.tasks.scrape import Scraper, keep
    from bot.terminal.tiles import render_position

    if file and url:
        raise InputError("Give --file or --url, not both.")
    day = when.date() if when else None
    check_released(day, date.today())
    scraper = Scraper(game, mode_name, day, chosen_selectors(selectors))
    if file:
        record = scraper.from_file(file)
    else:
        record = scraper.from_browser(url, headed=headed, connect=connect)
    position = record.position
    if not as_json:
        Console().print(render_position(position))
    stored, verdict = (
        (False, "Not stored: --url games stay out of the stats.") if url else keep(record)
    )
    if as_json:
        board = {
            "game": game,
            "mode": position.mode.name,
            "puzzle": record.puzzle,
            "date": record.day and record.day.isoformat(),
            "outcome": position.outcome,
            "boards": position.boards_as_turns(),
            "answers": record.answers,
            "stored": stored,
            "read_by": record.read_by,
        }
        click.echo(json.dumps(board))
    log.info(verdict)


def _fetch_all(game: str, selectors: Path | None, as_json: bool) -> None:
    from bot.selectors import chosen_selectors
    from bot.tasks.past_games import fetch_past_games

    mode = find_mode(game)
    if not mode.dated_answers:
        raise InputError(f"{game.title()} keeps no past games to fetch. Import its share texts.")
    report = fetch_past_games(mode, chosen_selectors(selectors))
    click.echo(json.dumps(report.as_json()) if as_json else "\n".join(report.lines()))
