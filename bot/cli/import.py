import json
import logging
import sys
from dataclasses import asdict
from pathlib import Path

import click

from bot.cli.history_options import PLAYER
from bot.cli.options import FILE, json_option
from bot.records import Player
from bot.support.files import MEGABYTE, read_text
from solver.errors import InputError

log = logging.getLogger(__name__)
_LIMIT = 300 * MEGABYTE
_PASTE = "pasted text"


@click.command("import")
@click.argument("files", nargs=-1, type=FILE, metavar="[FILE]...")
@click.option("--player", type=PLAYER, default="me", help="Whose share texts. Default: me.")
@click.option("--sender", metavar="NAME", help="From a group chat, take only this person's.")
@click.option("--dry-run", is_flag=True, help="Report, but store nothing.")
@json_option
def command(
    files: tuple[Path, ...], player: Player, sender: str | None, dry_run: bool, as_json: bool
) -> None:
    """Add share texts or an export to the history. With no FILE, read what is pasted."""
    from bot.history.imports import import_texts

    texts = dict(map(_read, files or [Path("-")]))
    report = import_texts(texts, player=player, sender=sender, dry_run=dry_run)
    if as_json:
        click.echo(json.dumps(asdict(report)))
    else:
        for skipped in report.skipped:
            click.echo(f"Skipped {skipped.source}, line {skipped.line}: {skipped.reason}")
        click.echo(
            f"{report.added:,} added, {report.updated:,} updated, {report.unchanged:,} already "
            f"there, {len(report.skipped):,} skipped.{' Nothing was stored.' if dry_run else ''}"
        )
    if report.is_failure:
        raise InputError("None of it could be imported.")


def _read(path: Path) -> tuple[str, str]:
    if str(path) != "-":
        return str(path), read_text(path, _LIMIT)
    if sys.stdin.isatty():
        log.info("Paste, then press Enter and Ctrl-D (on Windows: Ctrl-Z and Enter).")
    pasted = sys.stdin.buffer.read(_LIMIT + 1)
    if len(pasted) > _LIMIT:
        raise InputError(f"The {_PASTE} is over the limit of {_LIMIT // MEGABYTE} MB.")
    try:
        return _PASTE, pasted.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"The {_PASTE} is not UTF-8. Save it as UTF-8.") from None
