"""A benchmark's figures, for people."""

import click

from solver.benchmark import Report

_BAR_WIDTH = 40


def print_report(title: str, report: Report) -> None:
    click.echo(f"{title}: won {report.won:,} of {report.games:,} ({report.won / report.games:.2%})")
    counts = {str(length): games for length, games in report.distribution.items()}
    if lost := report.games - report.won:
        counts["lost"] = lost
    for label, games in counts.items():
        bar = "#" * max(1, round(_BAR_WIDTH * games / max(counts.values())))
        click.echo(f"{label:>5}  {bar} {games:,}")
    click.echo(
        f"Guesses: mean {report.mean_guesses:.4f}, standard error {report.standard_error:.4f}, "
        f"total {report.total_guesses:,}, worst {report.worst}"
    )
    click.echo(
        f"CPU: {report.cpu_seconds:.1f} s, {report.cpu_seconds / report.games:.4f} s a game, "
        f"slowest turn {report.slowest_turn:.2f} s"
    )
