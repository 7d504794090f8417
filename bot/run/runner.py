"""One `playdle play` from start to end: the lock, the games, and telling whoever watches."""

import logging
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from bot.browser.session import Session
from bot.browser.signals import Stopped, stopping_cleanly
from bot.errors import Status, status_of
from bot.run import notify
from bot.run.addresses import addresses
from bot.run.games import Games
from bot.run.lock import one_run_at_a_time
from bot.run.plan import Request, modes_for
from bot.run.report import message_of, print_result
from bot.run.result import GameReport
from bot.run.spoilers import masked, masking_logs
from bot.run.status import note_run
from bot.selectors import chosen_selectors
from bot.settings import Settings, load_settings
from solver.strategies.spec import parse_strategy

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class RunOptions:
    """How to play and report, whichever the games. None leaves it to the settings."""

    spec: str | None = None
    selectors: Path | None = None
    headed: bool = False
    connect: str | None = None
    as_json: bool = False
    scheduled: bool = False
    notify: bool | None = None


def run(request: Request, options: RunOptions) -> Status:
    settings = Settings()  # A broken file can still be noted, though nobody can be told.
    with ExitStack() as stack:
        stack.enter_context(stopping_cleanly())
        try:
            settings = load_settings()
            if options.scheduled:
                log.info("Scheduled run at %s.", f"{datetime.now().astimezone():%F %T %Z}")
                if not settings.spoilers:
                    stack.enter_context(masking_logs())
            results = _play(request, options, settings, stack)
        except Stopped as stop:
            log.error("Stopped. The next run goes on from here.")
            if request.live:
                _sign_off(stop.status, "stopped by a signal", options, settings)
            raise
        except Exception as error:
            # Someone who mistyped an option is looking at the message already.
            if request.live and (options.scheduled or status_of(error) != Status.USAGE):
                summary = masked(f"The run could not go ahead: {error}")
                if options.notify is not False:
                    message = notify.Message(f"{date.today()} {summary}", summary, is_failure=True)
                    notify.send([message], settings, once=True)
                _sign_off(status_of(error), summary, options, settings)
            raise
        status = max((result.status for result in results), default=Status.DONE)
        if request.live if options.notify is None else options.notify:
            messages = [message_of(result, spoilers=settings.spoilers) for result in results]
            notify.send(messages, settings, once=request.live)
        if request.live:
            _sign_off(status, "; ".join(result.headline for result in results), options, settings)
        return status


def _play(
    request: Request, options: RunOptions, settings: Settings, held: ExitStack
) -> list[GameReport]:
    """The lock goes into `held`, to last until the notifications are out."""
    spec = options.spec or settings.strategy
    strategies = {mode: parse_strategy(spec, mode) for mode in modes_for(request)}
    selectors = chosen_selectors(options.selectors)
    if request.live:
        held.enter_context(one_run_at_a_time(settings.deadline))
        notify.heartbeat("start", settings)
    results = []
    with (
        addresses(request, selectors) as url_for,
        Session(settings, headed=options.headed, connect=options.connect) as session,
    ):
        for result in Games(request, session, selectors, url_for).play(strategies):
            results.append(result)
            spoilers = settings.spoilers or not options.scheduled
            print_result(result, as_json=options.as_json, spoilers=spoilers)
    return results


def _sign_off(status: int, summary: str, options: RunOptions, settings: Settings) -> None:
    note_run(status, summary, scheduled=options.scheduled)
    # A lost puzzle is bad luck, not a broken bot.
    notify.heartbeat("success" if status <= Status.LOST else "fail", settings)
