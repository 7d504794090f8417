from datetime import date
from pathlib import Path

import click

from bot.cli.options import FILE, game_argument


@click.command()
@game_argument
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--mode", "mode_name", metavar="MODE", help="Default: what the page shows, or daily.")
@click.option("--file", type=FILE, help="A page saved by a browser, in place of the live one.")
@click.option("--url", help="The exact address to open.")
@click.option("--selectors", "override", type=FILE, help="A file that overrides selector keys.")
@click.option("--as-me", is_flag=True, help="Read the board that `login` saved.")
@click.option("--headed", is_flag=True, help="Show the browser.")
@click.option("--source", metavar="TEXT", help="Where the page is from, for expected.json.")
@click.option("--force", is_flag=True, help="Replace a fixture that is already in FOLDER.")
def command(
    game: str,
    folder: Path,
    mode_name: str | None,
    file: Path | None,
    url: str | None,
    override: Path | None,
    as_me: bool,
    headed: bool,
    source: str | None,
    force: bool,
) -> None:
    """Save a page in FOLDER as a test fixture, without scripts or personal data.

    It types nothing. A page that cannot be read is saved too, with the error.
    """
    from urllib.parse import urlsplit

    from bot.selectors import chosen_selectors
    from bot.sites import detect_mode, site_url
    from bot.sites.fixtures import write_fixture
    from bot.support.files import read_text
    from bot.tasks.capture import capture
    from solver.modes import find_mode

    if file and (url or as_me or headed):
        raise click.UsageError("--file needs no browser, so takes no --url, --as-me or --headed.")
    if (folder / "page.html").exists() and not force:
        raise click.UsageError(f"{folder} already holds a fixture. Add --force to replace it.")
    mode = find_mode(game, mode_name or "daily")
    selectors = chosen_selectors(override)
    if file:
        html, origin = read_text(file), "a saved page"
        mode = mode if mode_name else detect_mode(game, html, selectors)
    else:
        url = url or site_url(mode, selectors)
        mode, html = capture(mode, url, selectors, as_me=as_me, headed=headed)
        origin = str(urlsplit(url).hostname)
    summary = write_fixture(folder, mode, html, selectors, source or f"{origin}, {date.today()}")
    if "error" in summary:
        click.echo(f"The page cannot be read: {summary['error']}", err=True)
    click.echo(f"Saved {folder}. Check expected.json against what the page showed.")
