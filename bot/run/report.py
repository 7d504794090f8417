"""Show a game's result: on the terminal, as JSON, or as a notification."""

import json
import logging
from dataclasses import dataclass
from datetime import date

import click
from rich.console import Console

from bot.history.shares import share_text
from bot.records import AS_ME
from bot.run.causes import quote_in
from bot.run.notify import Message
from bot.run.options import RunOptions
from bot.run.result import GameReport
from bot.run.spoilers import MASK, masked
from bot.terminal.tiles import render_position

log = logging.getLogger(__name__)

_LONGEST_QUOTE = 300
_WHEN_BLOCKED = (
    "Run `playdle play --headed` and pass the check yourself, use a browser on another network "
    "with --connect, or try later."
)


@dataclass(frozen=True)
class Reporter:
    options: RunOptions
    spoilers: bool  # whether notifications and scheduled logs may hold the guesses
    practice: bool

    def show(self, report: GameReport) -> None:
        with_words = self.spoilers or not self.options.scheduled
        if report.error:
            log.error("%s. %s", report.headline, _trouble(report))
            quote = quote_in(report.error)
            if quote and not self.options.scheduled:
                log.error("It said: %r", quote[:_LONGEST_QUOTE])  # %r disarms terminal codes.
        if self.options.as_json:
            click.echo(json.dumps(_as_object(report, with_words)))
        elif record := report.record:
            timing = f", {report.seconds:.1f} s" if record.entered else " (already finished)"
            click.secho(report.headline + timing, bold=True)
            if with_words:
                Console().print(render_position(record.position))
                if report.outcome == "lost" and record.answers:
                    click.echo(f"Answers: {_capitals(record.answers)}")
            click.echo(f"\n{share_text(record, practice=self.practice)}\n")

    def messages(self, report: GameReport) -> list[Message]:
        """The result and the failure apart, as they may go to different people."""
        messages = []
        words = [_capitals(report.guesses)] if self.spoilers and report.guesses else []
        is_mine = report.record and report.record.player == AS_ME
        name = f"{AS_ME} {report.headline}" if is_mine else report.headline
        if report.record:
            text = "\n".join([share_text(report.record, practice=self.practice), *words])
            messages.append(Message(f"{name} {report.guesses}", text))
        if report.error:
            trouble = _trouble(report) if self.spoilers else masked(_trouble(report))
            text = "\n".join([report.headline, *words, trouble])
            messages.append(Message(f"{name} {date.today()}", text, is_failure=True))
        return messages


def _capitals(words: tuple[str, ...]) -> str:
    return " ".join(words).upper()


def _trouble(report: GameReport) -> str:
    folder = f" The details are in {report.failure_folder}" if report.failure_folder else ""
    advice = f" {_WHEN_BLOCKED}" if report.outcome == "blocked" else ""
    return f"{report.error}{advice}{folder}"


def _as_object(report: GameReport, with_words: bool) -> dict[str, object]:
    calendar = report.mode.calendar
    entry: dict[str, object] = {
        "game": report.mode.game,
        "mode": report.mode.name,
        "puzzle": None if calendar and not calendar.numbered else report.puzzle,
        "outcome": report.outcome,
        "guesses": [guess if with_words else MASK for guess in report.guesses],
        "seconds": round(report.seconds, 2),
        "read_by": report.record.read_by if report.record and report.seconds else None,
    }
    if report.error:
        entry["error"] = str(report.error) if with_words else masked(str(report.error))
    if report.failure_folder:
        entry["failure_folder"] = str(report.failure_folder)
    return entry
