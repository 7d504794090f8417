import json
import logging
import shlex
import sys
from dataclasses import asdict
from pathlib import Path

import click

from bot.cli.history_options import PLAYER
from bot.cli.options import json_option
from bot.records import ME, Player
from solver.errors import InputError

log = logging.getLogger(__name__)
_NOTHING_CHANGED = " Nothing was stored."


@click.command("import")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path), metavar="[FILE]...")
@click.option("--me", multiple=True, metavar="NAME", help="The sender in a chat who is you.")
@click.option("--sender", metavar="NAME", help="From a chat, take only this person's, as yours.")
@click.option(
    "--player", type=PLAYER, metavar="NAME", help="Whose results with no sender are. Default: me."
)
@click.option("--undo", is_flag=True, help="Take back the latest import.")
@click.option("--dry-run", is_flag=True, help="Report, but store nothing.")
@json_option
def command(
    files: tuple[Path, ...],
    me: tuple[str, ...],
    sender: str | None,
    player: Player | None,
    undo: bool,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Add a chat, share texts or an export to the history. With no FILE, read what is pasted.

    Each sender in a chat of WhatsApp, Telegram, Discord or Slack is a player. A chat can be a
    file, a folder or a zip archive.
    """
    from bot.history.imports import Owners, import_files

    if undo:
        if files or me or sender or player:
            raise InputError(
                "--undo takes back the whole latest import, and takes no file or name."
            )
        _undo(dry_run, as_json)
        return
    if me and sender:
        raise InputError("Give --me to import everyone, or --sender to import one person.")
    paths = list(dict.fromkeys(files)) or [Path("-")]
    if Path("-") in paths and sys.stdin.isatty():
        log.info("Paste, then press Enter and Ctrl-D (on Windows: Ctrl-Z and Enter).")
    report = import_files(paths, Owners(player or ME, sender, me), dry_run=dry_run)
    if as_json:
        click.echo(json.dumps(report.as_json()))
    else:
        click.echo("\n".join(report.lines()) + _NOTHING_CHANGED * dry_run)
    if report.is_failure:
        raise InputError("None of it could be imported.")
    _mention_earlier_games(report.me)


def _undo(dry_run: bool, as_json: bool) -> None:
    from bot.history.batches import undo_import

    undone = undo_import(dry_run=dry_run)
    if as_json:
        click.echo(json.dumps(asdict(undone), default=str))
        return
    click.echo(
        f"{'Would take' if dry_run else 'Took'} back the import of {undone.source} on "
        f"{undone.day}: {undone.removed:,} removed, {undone.restored:,} restored."
    )


def _mention_earlier_games(names: list[str]) -> None:
    from bot.history.players import list_players

    for each in list_players() if names else ():
        if each.player in names:
            log.warning(
                "Earlier imports stored %s of your games under your name. To make them yours: "
                "playdle players merge %s me",
                f"{each.games:,}",
                shlex.quote(each.player),
            )
