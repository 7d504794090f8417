import io
import logging
from pathlib import Path

import click

from bot.cli.history_options import no_spoilers_option, selection_options
from bot.cli.options import FILE
from bot.history.exports import WRITERS
from bot.history.output import write_output
from bot.history.store import Selection, load_entries

log = logging.getLogger(__name__)


@click.command("export")
@selection_options
@no_spoilers_option
@click.option(
    "--format",
    "form",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    help="Default: jsonl if the file's name ends so, else csv.",
)
@click.option("-o", "--output", type=FILE, help="Write to this file, not to standard output.")
def command(selection: Selection, form: str | None, output: Path | None) -> None:
    """Write the history as CSV or JSON Lines, which `playdle import` reads back."""
    is_json = output and output.suffix.lower() in (".jsonl", ".ndjson", ".json")
    # Held whole, so that a slow reader cannot keep the history locked against the bot.
    text = io.StringIO()
    WRITERS[form or ("jsonl" if is_json else "csv")](load_entries(selection), text)
    if output and str(output) != "-":
        write_output(output, text.getvalue())
        log.info("Wrote %s.", output)
    else:
        click.echo(text.getvalue().encode(), nl=False)
