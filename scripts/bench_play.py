"""Time what the bot adds to a game, on the practice sites at the real sites' pace.

    python scripts/bench_play.py [GAMES]

A stopwatch in the page notes each Enter, and each moment at which the tiles come to rest.
Each game is played again by sight, with the key of the board itself made stale.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean, median

from playwright.sync_api import Browser, sync_playwright

from bot.browser import launch_options
from bot.play import play_page
from bot.practice import practice_server
from bot.selectors import Query, Selectors, load_selectors
from bot.sites import site_for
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
    flips: int  # rows that flipped


def time_game(browser: Browser, mode: Mode, url: str, selectors: Selectors) -> Timing:
    strategy = Timed(parse_strategy("best", mode))
    with browser.new_context() as context:
        context.add_init_script(_STOPWATCH)
        page = context.new_page()
        record = play_page(page, mode, url, strategy=strategy, selectors=selectors)
        moments = page.evaluate("moments")
    overheads = []
    for last, enter in zip(moments["enter"], moments["enter"][1:], strict=False):
        free = max([last, *(rest for rest in moments["rest"] if rest < enter)])
        thinking = sum(max(0, min(end, enter) - max(start, free)) for start, end in strategy.spans)
        overheads.append(enter - free - thinking)
    countdown = sum(moments["advert"][1::2]) - sum(moments["advert"][::2])
    flips = len(record.position.guesses) if moments["rest"] else 0
    return Timing(overheads, (record.seconds or 0) - countdown, flips)


def without_board(mode: Mode) -> Selectors:
    selectors = load_selectors()
    key = site_for(mode, selectors).essentials[0].key
    stale = {key.partition(".")[2]: Query(key, (".gone",))}
    markup = getattr(selectors, mode.game).model_copy(update=stale)
    return selectors.model_copy(update={mode.game: markup})


def report(browser: Browser, games: int, url_for: Callable[[Mode, int], str]) -> None:
    for game in DEFAULT_GAMES:
        mode = find_mode(game)
        readers = load_selectors(), without_board(mode)
        pairs = [
            [time_game(browser, mode, url_for(mode, seed), selectors) for selectors in readers]
            for seed in range(games + 1)
        ]
        # The first game is left out: it compiles the solver and works out its opener.
        timings, sighted = zip(*pairs[1:], strict=True)
        added = [1000 * overhead for timing in timings for overhead in timing.overheads]
        print(
            f"{game}: {games} games, {mean(t.seconds for t in timings):.2f} s a game; the bot adds "
            f"{mean(added):.0f} ms a guess (median {median(added):.0f}, worst {max(added):.0f})"
        )
        seconds = sum(timing.seconds for timing in timings)
        print(
            f"{game}: by sight it takes {sum(t.seconds for t in sighted) / seconds:.2f} times that"
        )
        if flips := sum(timing.flips for timing in timings):
            print(f"{game}: a game takes {seconds / flips / FLIP_SECONDS:.2f} times its flips")


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    with sync_playwright() as playwright, practice_server() as server:
        browser = playwright.chromium.launch(**launch_options(loopback_only=True))
        report(browser, games, lambda mode, seed: server.url_for(mode, seed=seed))


if __name__ == "__main__":
    main()
