"""Time what the bot adds to a game, on the practice sites at the real sites' pace.

    python scripts/bench_play.py [DEFAULT_GAMES]

A stopwatch in the page notes each Enter, and each moment at which the tiles come to rest.
"""

import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import mean, median

from playwright.sync_api import Browser, sync_playwright

from bot.browser import launch_options
from bot.play import play_page
from bot.practice import practice_server
from solver.lexicon import Lexicon
from solver.modes import DEFAULT_GAMES, Mode, find_mode
from solver.position import Position
from solver.strategies.base import Strategy
from solver.strategies.spec import parse_strategy

FLIP_SECONDS = 1.742  # one row, on the New York Times' own front end
_STOPWATCH = """
window.moments = {enter: [], rest: [], advert: []};
const note = (name) => moments[name].push(Date.now() / 1000);
let letters = 0;
addEventListener("keydown", ({key}) => {
  if (key === "Enter" && letters) note("enter");
  letters = key.length === 1;
}, true);
addEventListener("animationend", ({animationName}) => {
  if (/flip.?out/i.test(animationName)) note("rest");
}, true);
new MutationObserver(() => {
  const skip = document.querySelector('[class*="skipButton"]');
  const held = Boolean(skip && (skip.disabled || skip.ariaDisabled === "true"));
  if (held !== (moments.advert.length % 2 === 1)) note("advert");
}).observe(document, {subtree: true, childList: true, attributes: true});
"""


class Timed(Strategy):
    def __init__(self, strategy: Strategy) -> None:
        self.strategy = strategy
        self.spans: list[tuple[float, float]] = []

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        started = time.time()
        words = self.strategy.rank(position, lexicon, count)
        self.spans.append((started, time.time()))
        return words


@dataclass(frozen=True)
class Timing:
    overheads: list[float]  # seconds for each guess after the first
    seconds: float  # from opening the page to the result, less the advert's own countdown
    guesses: int


def time_game(browser: Browser, mode: Mode, url: str) -> Timing:
    strategy = Timed(parse_strategy("best", mode))
    with browser.new_context() as context:
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        record = play_page(page, mode, url, strategy=strategy)
        moments = page.evaluate("moments")
    overheads = []
    for last, enter in zip(moments["enter"], moments["enter"][1:], strict=False):
        free = max([last, *(rest for rest in moments["rest"] if rest < enter)])
        thinking = sum(max(0, min(end, enter) - max(start, free)) for start, end in strategy.spans)
        overheads.append(enter - free - thinking)
    countdown = sum(moments["advert"][1::2]) - sum(moments["advert"][::2])
    return Timing(overheads, (record.seconds or 0) - countdown, len(record.position.guesses))


def report(browser: Browser, games: int, urls: Callable[[Mode], Iterator[str]]) -> None:
    for game in DEFAULT_GAMES:
        mode = find_mode(game)
        addresses = urls(mode)
        # The first game is left out: it compiles the solver and works out its opener.
        timings = [time_game(browser, mode, next(addresses)) for _ in range(games + 1)][1:]
        added = [1000 * overhead for timing in timings for overhead in timing.overheads]
        print(
            f"{game}: {games} games, {mean(t.seconds for t in timings):.2f} s a game; the bot adds "
            f"{mean(added):.0f} ms a guess (median {median(added):.0f}, worst {max(added):.0f})"
        )
        if game == "wordle":
            ratios = [t.seconds / (t.guesses * FLIP_SECONDS) for t in timings]
            whole = sum(t.seconds for t in timings) / sum(t.guesses for t in timings) / FLIP_SECONDS
            print(f"wordle: a game takes {whole:.2f} times its flips (worst {max(ratios):.2f})")


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    with sync_playwright() as playwright, practice_server() as server:
        browser = playwright.chromium.launch(**launch_options(loopback_only=True))
        report(
            browser, games, lambda mode: (server.url_for(mode, seed=n) for n in range(games + 1))
        )


if __name__ == "__main__":
    main()
