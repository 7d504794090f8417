from datetime import date
from typing import Any

import click

from bot.cli import options
from bot.cli.advice_options import date_option, top_option


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8765, help="0 takes a free one.")
@click.option("--open", "opens", is_flag=True, help="Open the page in your browser.")
@options.word_list_options
@date_option
@top_option
def command(port: int, opens: bool, day: date | None, top: int, **words: Any) -> None:
    """Serve the solver page and the stats page on this computer, until Ctrl-C."""
    import time
    from contextlib import suppress

    from bot.support.loopback import serve_in_background
    from bot.web.app import create_app
    from bot.web.solver_page import PageAdviser
    from bot.words.adviser import WordChoice

    adviser = PageAdviser(WordChoice(**words), day, top)
    with serve_in_background(create_app(adviser), port) as url, suppress(KeyboardInterrupt):
        click.echo(f"Solver: {url}/\nStats:  {url}/stats")
        if opens:
            click.launch(url)
        adviser.warm_up()
        while True:
            time.sleep(3600)  # Unlike a lock, a sleep yields to Ctrl-C on Windows too.
