"""Take the lock, play the run's games, and print and send each result."""

from contextlib import ExitStack

from bot.browser.session import Session
from bot.run import notify
from bot.run.addresses import addresses
from bot.run.drift import drift_messages
from bot.run.games import Games
from bot.run.heartbeat import heartbeat
from bot.run.lock import one_run_at_a_time
from bot.run.options import RunOptions
from bot.run.plan import Request, modes_for
from bot.run.report import Reporter
from bot.run.result import GameReport
from bot.selectors import chosen_selectors
from bot.settings import Settings
from bot.words.own_strategies import load_strategy
from solver.warm_up import start_warming_up


def play_and_report(
    request: Request, options: RunOptions, settings: Settings, held: ExitStack
) -> list[GameReport]:
    """The lock goes into `held`, to last until the run has signed off."""
    spec = options.spec or settings.strategy
    strategies = {mode: load_strategy(spec, mode) for mode in modes_for(request)}
    selectors = chosen_selectors(options.selectors)
    start_warming_up(strategies)
    if request.live:
        held.enter_context(one_run_at_a_time(settings.deadline))
        heartbeat("start", settings)
    reporter = Reporter(options, settings.spoilers, request.practice)
    reports, messages = [], []
    with (
        addresses(request, selectors) as url_for,
        Session(settings, headed=options.headed, connect=options.connect) as session,
    ):
        for report in Games(request, session, selectors, url_for).play(strategies):
            reporter.show(report)
            reports.append(report)
            messages += reporter.messages(report)
            if report.record:
                messages += drift_messages(report.record, live=request.live)
    if request.live if options.notify is None else options.notify:
        notify.send(messages, settings, once=request.live)
    return reports
