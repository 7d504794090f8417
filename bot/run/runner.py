"""One `playdle play` from start to end. However it ends, those who watch the bot are told."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from datetime import date, datetime
from pathlib import Path

from bot.errors import Status, status_of
from bot.run import notify
from bot.run.causes import explained
from bot.run.heartbeat import heartbeat
from bot.run.job_secrets import restore_job_secrets
from bot.run.options import RunOptions
from bot.run.plan import Request
from bot.run.spoilers import masked, masking_logs
from bot.run.status import note_run
from bot.settings import Settings, load_settings
from bot.support.signals import Stopped, stopping_cleanly
from solver.errors import PlaydleError

log = logging.getLogger(__name__)


def run(request: Request, options: RunOptions, write_stats: Callable[[Path], None]) -> Status:
    settings = Settings()  # A broken file can still be noted, though nobody can be told.
    with ExitStack() as held:
        held.enter_context(stopping_cleanly())
        try:
            restore_job_secrets()
            settings = load_settings()
            if options.scheduled:
                log.info("Scheduled run at %s.", f"{datetime.now().astimezone():%F %T %Z}")
                if not settings.spoilers:
                    held.enter_context(masking_logs())
            # Imported here, so that a broken Playwright or Numba is reported like any failure.
            from bot.run.playing import play_and_report

            reports = play_and_report(request, options, settings, held)
            if request.live and settings.stats_page:
                _rewrite(settings.stats_page, write_stats)
        except Stopped as stop:
            log.error("Stopped. The next run goes on from here.")
            if request.live:
                _sign_off(stop.status, "stopped by a signal", options, settings)
            raise
        except Exception as error:
            failure = explained(error)
            # Someone who mistyped an option is looking at the message already.
            if request.live and (options.scheduled or status_of(error) != Status.USAGE):
                _tell_of(failure, options, settings)
            if not options.scheduled and not isinstance(error, BrokenPipeError):
                raise
            log.error("Error: %s", failure)  # A traceback could quote the page.
            return status_of(error)
        status = max((report.status for report in reports), default=Status.DONE)
        if request.live:
            _sign_off(status, "; ".join(report.headline for report in reports), options, settings)
        return status


def _rewrite(page: Path, write_stats: Callable[[Path], None]) -> None:
    try:
        write_stats(page)
    except (PlaydleError, OSError) as error:
        raise PlaydleError(f"The `stats_page` was not written. {error}") from error


def _tell_of(failure: Exception, options: RunOptions, settings: Settings) -> None:
    summary = masked(f"The run failed: {failure}")
    if options.notify is not False:
        message = notify.Message(f"{date.today()} {summary}", summary, is_failure=True)
        notify.send([message], settings, once=True)
    _sign_off(status_of(failure), summary, options, settings)


def _sign_off(status: int, summary: str, options: RunOptions, settings: Settings) -> None:
    note_run(status, summary, scheduled=options.scheduled)
    # A lost puzzle is bad luck, not a broken bot.
    heartbeat("success" if status <= Status.LOST else "fail", settings)
