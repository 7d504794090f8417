"""A benchmark's figures, for people and as JSON. The first strategy is the baseline."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import click

from solver.benchmark import Report
from solver.modes import Mode

_BAR_WIDTH = 40
_FIGURES = (
    *("games", "won", "total_guesses", "mean_guesses", "standard_error", "worst"),
    *("distribution", "cpu_seconds", "setup_seconds", "slowest_turn"),
)
NamedReports = Sequence[tuple[str, Report]]


def figures_of(reports: NamedReports) -> dict[str, Any]:
    figures = [
        {"strategy": name, **{figure: getattr(report, figure) for figure in _FIGURES}}
        for name, report in reports
    ]
    (first, baseline), *others = reports
    if not others:
        return figures[0]
    differences = [
        {"strategy": name, "baseline": first, **asdict(report.minus(baseline))}
        for name, report in others
    ]
    return {"strategies": figures, "differences": differences}


def print_reports(mode: Mode, reports: NamedReports) -> None:
    (first, baseline), *others = reports
    _print_report(f"{mode}, {first}", baseline)
    for name, report in others:
        click.echo()
        _print_report(f"{mode}, {name}", report)
    if others:
        click.echo(f"\nPaired difference from {first}, on the same games:")
    for name, report in others:
        gap = report.minus(baseline)
        click.echo(
            f"  {name}: {gap.mean_guesses:+.4f} guesses, standard error {gap.standard_error:.4f} "
            f"(fewer in {gap.fewer:,}, more in {gap.more:,}; wins {gap.wins:+,})"
        )


def _print_report(title: str, report: Report) -> None:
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
