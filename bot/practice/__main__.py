"""`python -m bot.practice` serves the practice sites for a person to play."""

import time
from contextlib import suppress

import click

from bot.practice import practice_server
from solver.errors import InputError


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="Default: any free port.")
def main(port: int) -> None:
    """Serve the practice sites on this computer until Ctrl-C."""
    try:
        with practice_server(port) as server, suppress(KeyboardInterrupt):
            click.echo(f"The practice sites are at {server.base_url}/ (Ctrl-C stops them).")
            while True:
                time.sleep(3600)
    except InputError as error:
        raise click.UsageError(str(error)) from None


main()
