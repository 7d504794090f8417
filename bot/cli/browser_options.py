"""Options of the commands that open a page."""

import click

from bot.cli.options import FILE

selectors_option = click.option(
    "--selectors", type=FILE, help="A file that overrides keys of selectors.yaml."
)
headed_option = click.option("--headed", is_flag=True, help="Show the browser.")
connect_option = click.option(
    "--connect", metavar="URL", help="Use a remote or running browser at this address."
)
