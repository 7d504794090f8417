import json
import textwrap
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from bot.cli.browser_options import connect_option, headed_option, selectors_option
from bot.cli.options import FILE, GAME, json_option, mode_option

if TYPE_CHECKING:
    from bot.tasks.checks import Finding

_COLOURS = {"ok": "green", "unchecked": "yellow", "warning": "yellow", "failed": "red"}
_INDENT = " " * 10


@click.command()
@click.argument("games", type=GAME, nargs=-1, metavar="[GAME]...")
@mode_option
@click.option("--file", type=FILE, help="Check only this saved page.")
@click.option("--url", metavar="URL", help="Load this address instead of the site.")
@click.option("--practice", is_flag=True, help="Load the practice sites instead.")
@click.option("--sites/--no-sites", default=True, help="Load the sites. Default: yes.")
@click.option("--notify", is_flag=True, help="Send a test notification.")
@selectors_option
@headed_option
@connect_option
@json_option
def command(
    games: tuple[str, ...],
    mode_name: str,
    url: str | None,
    practice: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Check the set-up, and load each site to see which selectors match. Types nothing."""
    from bot.run.plan import Request
    from bot.tasks.doctor import Doctor

    status = 0
    request = Request(games, mode_name, url=url, practice=practice)
    for name, finding in Doctor(request, **options).findings():
        status = max(status, finding.status)
        if as_json:
            click.echo(json.dumps({"check": name, **asdict(finding)}))
        else:
            _show(name, finding)
    raise SystemExit(status)


def _show(name: str, finding: "Finding") -> None:
    level = click.style(f"{finding.level:<10}", fg=_COLOURS[finding.level], bold=True)
    click.echo(f"{level}{name}: {finding.detail}")
    for key in finding.keys:
        if key.count:
            match = f"{key.count:>3} by alternative {key.rank}: {key.alternative}"
            click.echo(f"{_INDENT}{key.key:<24}{match}")
        elif key.required:
            click.secho(f"{_INDENT}{key.key:<24}MISSING", fg="red")
    if absent := [key.key for key in finding.keys if not key.count and not key.required]:
        text = f"Not showing now: {', '.join(absent)}"
        click.echo(textwrap.indent(textwrap.fill(text, 80), _INDENT))
