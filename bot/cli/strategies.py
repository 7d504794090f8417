import json

import click

from bot.cli.options import json_option


@click.command("strategies")
@json_option
def command(as_json: bool) -> None:
    """List the strategies that --strategy takes."""
    from rich.console import Console
    from rich.table import Table

    from solver.modes import DEFAULT_GAMES
    from solver.strategies.catalogue import all_strategies, description_of, usage_of

    kinds = all_strategies()
    if as_json:
        rows = [{"name": k.name(), "games": k.games, "about": description_of(k)} for k in kinds]
        click.echo(json.dumps(rows))
        return
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("Strategy", style="bold", no_wrap=True)
    table.add_column("Games", no_wrap=True)
    table.add_column("Plays")
    for kind in kinds:
        games = "all" if kind.games == DEFAULT_GAMES else ", ".join(kind.games)
        table.add_row(usage_of(kind), games, description_of(kind))
    Console().print(table)
    click.echo("\nThey nest. Quote the braces: --strategy 'speculate{chain{frequency,position}}'")
