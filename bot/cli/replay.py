import json

import click

from bot.cli.history_options import puzzle_options
from bot.cli.options import json_option
from bot.history.store import Selection


@click.command("replay")
@puzzle_options
@click.option("--workers", type=click.IntRange(1), metavar="N", help="Default: one for each core.")
@json_option
def command(selection: Selection, workers: int | None, as_json: bool) -> None:
    """Give the bot a result for each past puzzle whose answers are known, with no browser.

    The solver knows only the days before each puzzle. Comparisons with the bot use a replay, but
    it never counts as a live game or in a streak.
    """
    from bot.history.replay import find_backlog, replay, replayable_modes
    from bot.support.progress import progress

    reports = []
    for mode in replayable_modes(selection):
        backlog, entries = find_backlog(mode, selection.since, selection.until), []
        if backlog.games:
            with progress(f"Replaying {mode}", len(backlog.games)) as advance:
                entries = replay(backlog, workers, advance)
        counts = {
            "replayed": len(entries),
            "won": sum(entry.outcome == "won" for entry in entries),
            "already_played": backlog.done,
            "without_answers": backlog.unknown,
        }
        if any(counts.values()):
            reports.append({"game": mode.game, "mode": mode.name, **counts})
            if not as_json:
                click.echo(f"{str(mode).title()}: {_summary(counts)}")
        if backlog.unknown and mode.dated_answers:
            click.echo(f"To fetch the missing answers, run: playdle sync {mode.game}", err=True)
    if as_json:
        click.echo(json.dumps(reports))
    elif not reports:
        click.echo("No such puzzle has known answers. `playdle sync` fetches Wordle's.")


def _summary(counts: dict[str, int]) -> str:
    return ", ".join(f"{count:,} {name.replace('_', ' ')}" for name, count in counts.items()) + "."
