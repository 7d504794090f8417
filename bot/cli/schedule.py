from datetime import datetime
from pathlib import Path

import click

from bot.cli.browser_options import selectors_option
from bot.cli.options import GAME, STRATEGY_HELP, mode_option


@click.group()
def command() -> None:
    """Play every day, unattended, through the system's own scheduler."""


@command.command()
@click.argument("games", type=GAME, nargs=-1, metavar="[GAME]...")
@mode_option
@click.option("--all", "every_mode", is_flag=True, help="Every daily mode, and weeklies when due.")
@click.option("--strategy", "spec", metavar="SPEC", help=STRATEGY_HELP)
@selectors_option
@click.option("--as-me", is_flag=True, help="Play your own game, in the state that `login` saved.")
@click.option("--practice", is_flag=True, help="Play the practice sites, to try the schedule out.")
@click.option(
    "--at", multiple=True, metavar="TIME,...", help="When to start. Default: three times a day."
)
@click.option(
    "--scheduler",
    "name",
    type=click.Choice(["systemd", "cron", "launchd", "windows"], case_sensitive=False),
    help="Default: this system's own.",
)
@click.option("--print", "only_print", is_flag=True, help="Show the job, and install nothing.")
def install(
    games: tuple[str, ...],
    mode_name: str,
    every_mode: bool,
    spec: str | None,
    selectors: Path | None,
    as_me: bool,
    practice: bool,
    at: tuple[str, ...],
    name: str | None,
    only_print: bool,
) -> None:
    """Install a daily job that plays each GAME, or the usual ones, replacing any earlier job."""
    from bot.run.plan import Request
    from bot.schedule import manage
    from bot.schedule.arguments import play_arguments
    from bot.schedule.job import plan_job
    from bot.schedule.times import parse_times

    request = Request(games, mode_name, every_mode, practice=practice, as_me=as_me)
    job = plan_job(play_arguments(request, spec, selectors), parse_times(at))
    scheduler = manage.choose_scheduler(name)
    if only_print:
        for place, text in scheduler.preview(job).items():
            click.echo(f"# {place}\n{text}")
    else:
        manage.install(scheduler, job)
        _show_status()


@command.command()
def status() -> None:
    """Show the job, with its last and next run. Exit status 3 if something is wrong with it."""
    _show_status()


@command.command()
def remove() -> None:
    """Remove the job. The history and the log stay."""
    from bot.schedule import manage

    names = manage.remove()
    click.echo(f"Removed the job from {' and '.join(names)}." if names else "No job is installed.")


@command.command(hidden=True)
@click.argument("times", nargs=-1, required=True)
def due(times: tuple[str, ...]) -> None:
    """For cron's script: has one of these times passed since the last start?"""
    from bot.schedule.cron import NOT_DUE, claim_start
    from bot.schedule.times import parse_times

    if not claim_start(parse_times(times), datetime.now()):
        raise SystemExit(NOT_DUE)


def _show_status() -> None:
    from bot.schedule.manage import installed
    from bot.schedule.status import schedule_problems, status_rows
    from solver.errors import PlaydleError

    job = installed()
    if not job:
        click.echo("No job is installed. `playdle schedule install` adds one.")
        return
    for label, text in status_rows(job).items():
        click.echo(f"{label + ':':<11}{text}")
    if problems := schedule_problems():
        raise PlaydleError(" ".join(problems))
