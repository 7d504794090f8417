"""Show a game's result: on the terminal, as JSON, or as a notification."""

import json
import logging
from datetime import date

import click
from rich.console import Console

from bot.history.share import share_text
from bot.run.notify import Message
from bot.run.result import GameReport
from bot.run.spoilers import MASK, masked
from bot.terminal.tiles import render_position

log = logging.getLogger(__name__)

_WHEN_BLOCKED = (
    "Run `playdle play --headed` and pass the check yourself, use a browser on another network "
    "with --connect, or try later."
)


def print_result(result: GameReport, *, as_json: bool, spoilers: bool) -> None:
    if result.error:
        log.error("%s. %s", result.headline, _trouble(result))
    if as_json:
        click.echo(json.dumps(_as_object(result, spoilers)))
    elif result.record:
        timing = f", {result.seconds:.1f} s" if result.record.entered else " (already finished)"
        click.secho(result.headline + timing, bold=True)
        if spoilers:
            console = Console()
            console.print(render_position(result.record.position))
            if result.outcome == "lost" and result.record.answers:
                console.print(f"Hidden: {_capitals(result.record.answers)}")
        click.echo(f"\n{share_text(result.record)}\n")


def message_of(result: GameReport, *, spoilers: bool) -> Message:
    parts = [share_text(result.record) if result.record else result.headline]
    if spoilers and result.guesses:
        parts.append(_capitals(result.guesses))
    if result.error:
        parts.append(_trouble(result) if spoilers else masked(_trouble(result)))
    subject = f"{result.headline} {date.today() if result.error else result.guesses}"
    return Message(subject, "\n".join(parts), is_failure=bool(result.error))


def _capitals(words: tuple[str, ...]) -> str:
    return " ".join(words).upper()


def _trouble(result: GameReport) -> str:
    folder = f" The details are in {result.failure_folder}" if result.failure_folder else ""
    advice = f" {_WHEN_BLOCKED}" if result.outcome == "blocked" else ""
    return f"{'It could not be stored. ' if result.record else ''}{result.error}{advice}{folder}"


def _as_object(result: GameReport, spoilers: bool) -> dict[str, object]:
    entry: dict[str, object] = {
        "game": result.mode.game,
        "mode": result.mode.name,
        "puzzle": result.puzzle,
        "outcome": result.outcome,
        "guesses": [guess if spoilers else MASK for guess in result.guesses],
        "seconds": round(result.seconds, 2),
    }
    if result.error:
        entry["error"] = str(result.error) if spoilers else masked(str(result.error))
    if result.failure_folder:
        entry["failure_folder"] = str(result.failure_folder)
    return entry
