from collections.abc import Sequence
from datetime import date
from io import StringIO
from ipaddress import IPv4Address
from typing import Any

import click

from bot.cli import options
from bot.cli.advice_options import date_option, top_option

_KEY_BYTES = 16


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8765, help="0 takes a free one.")
@click.option("--open", "opens", is_flag=True, help="Open the page in your browser.")
@click.option("--lan", is_flag=True, help="Serve phones on your network too, behind a random key.")
@click.option(
    "--address", type=IPv4Address, metavar="IP", help="With --lan: this computer's address to use."
)
@options.word_list_options
@date_option
@top_option
def command(
    port: int,
    opens: bool,
    lan: bool,
    address: IPv4Address | None,
    day: date | None,
    top: int,
    **words: Any,
) -> None:
    """Serve the solver, stats, leaderboard and review pages, until Ctrl-C."""
    if address and not lan:
        raise click.UsageError("--address goes with --lan.")
    if address and address.is_unspecified:
        raise click.UsageError(f"--address takes one address that a phone can open, not {address}.")
    _exit_on_interrupt()

    import secrets
    import time
    from contextlib import ExitStack
    from urllib.parse import urlsplit

    from bot.support.loopback import HOST, serve_in_background
    from bot.web.app import create_app
    from bot.web.document import PATHS
    from bot.web.lan import lan_addresses
    from bot.web.page_adviser import PageAdviser
    from bot.words.adviser import WordChoice

    adviser = PageAdviser(WordChoice(**words), day, top)
    key = secrets.token_urlsafe(_KEY_BYTES) if lan else None
    app, query = create_app(adviser, key), f"?key={key}" if key else ""
    hosts = [str(address)] if address else lan_addresses() if lan else []
    with ExitStack() as servers:
        url = servers.enter_context(serve_in_background(app, port))
        port = urlsplit(url).port or port
        if hosts and hosts[0] != HOST:
            servers.enter_context(serve_in_background(app, port, hosts[0]))
        for page, path in PATHS.items():
            click.echo(f"{page.title() + ':':<13}{url}{path}{query}")
        if lan:
            _invite_phones(hosts, f":{port}/{query}")
        if opens:
            click.launch(f"{url}/{query}")
        adviser.warm_up()
        while True:
            time.sleep(3600)  # Unlike a lock, a sleep yields to Ctrl-C on Windows too.


def _exit_on_interrupt() -> None:
    """The server has nothing to save, and KeyboardInterrupt is not enough to stop it.

    Python never raises it in a process that inherits an ignored SIGINT, as a script's background
    job does, and drops it inside the callbacks that Numba runs while it loads the solver.
    """
    import os
    import signal

    signal.signal(signal.SIGINT, lambda number, frame: os._exit(0))


def _invite_phones(hosts: Sequence[str], rest_of_link: str) -> None:
    import segno

    if not hosts:
        click.echo("\nThis computer has no address on a home network. Name one with --address.")
        return
    link = f"http://{hosts[0]}{rest_of_link}"
    click.echo(f"\nOn a phone:  {link}")
    # Blocks are the code's light parts. The colours keep it so on a light terminal too.
    code = StringIO()
    segno.make_qr(link).terminal(code, compact=True)
    for line in code.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black")
    if others := hosts[1:]:
        click.echo(f"If it does not open, try --address with {' or '.join(others)}.")
