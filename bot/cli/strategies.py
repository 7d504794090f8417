import json
import logging
from typing import TYPE_CHECKING

import click

from bot.cli.options import json_option
from solver.modes import all_modes, game_names

if TYPE_CHECKING:
    from solver.strategies.base import Strategy

log = logging.getLogger(__name__)


@click.command("strategies")
@json_option
def command(as_json: bool) -> None:
    """List the strategies that --strategy takes."""
    from rich.console import Console
    from rich.table import Table

    from solver.strategies.catalogue import description_of, usage_of

    kinds = _kinds_by_name()
    if as_json:
        rows = [
            {"name": name, "games": _games_of(kind), "about": description_of(kind)}
            for name, kind in kinds.items()
        ]
        click.echo(json.dumps(rows))
        return
    table = Table(box=None, pad_edge=False, header_style="dim")
    table.add_column("Strategy", style="bold", no_wrap=True)
    table.add_column("Games")
    table.add_column("Plays")
    for name, kind in kinds.items():
        table.add_row(usage_of(kind, name), _briefly(_games_of(kind)), description_of(kind))
    Console(markup=False, emoji=False).print(table)
    click.echo("\nThey nest. Quote the braces: --strategy 'speculate{chain{frequency,position}}'")
    click.echo("One of your own: --strategy FILE.py:NAME")


def _kinds_by_name() -> "dict[str, type[Strategy]]":
    from bot.words.own_strategies import installed_sources
    from solver.strategies.catalogue import all_strategies
    from solver.strategies.failure import StrategyError

    kinds = {kind.name(): kind for kind in all_strategies()}
    for name, source in sorted(installed_sources().items()):
        if name in kinds:
            log.warning("An installed strategy is hidden by the built-in %s.", name)
            continue
        try:
            kinds[name] = source.kind()
        except StrategyError as error:
            log.warning("%s", error)
    return kinds


def _games_of(kind: "type[Strategy]") -> list[str]:
    return list(dict.fromkeys(mode.game for mode in all_modes() if kind.plays(mode)))


def _briefly(games: list[str]) -> str:
    others = [game for game in game_names() if game not in games]
    if not others:
        return "all"
    return f"all but {', '.join(others)}" if len(others) < len(games) else ", ".join(games)
