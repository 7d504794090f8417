from pathlib import Path

import click

from bot.cli.browser_options import selectors_option
from bot.cli.options import GAME


@click.command()
@click.argument("site", type=GAME, metavar="SITE")
@selectors_option
@click.option("--forget", is_flag=True, help="Delete the saved state instead.")
def command(site: str, selectors: Path | None, forget: bool) -> None:
    """Open a window on SITE, which is any game's name, in which you sign in or play.

    Its cookies and storage are saved for `scrape` to read. `play` types in that state only
    with --as-me.
    """
    from bot.browser.state import state_path
    from bot.tasks.login import keep_window_open
    from solver.modes import find_mode

    mode = find_mode(site)
    path = state_path(mode, as_me=True)
    if forget:
        existed = path.exists()
        path.unlink(missing_ok=True)
        click.echo(f"Deleted {path}." if existed else f"Nothing is saved for {site}.")
        return
    keep_window_open(mode, selectors)
    click.echo(
        f"Saved to {path}\nOnly you can read it. It can act as you: guard it like a password."
    )
