"""Time the solver page's answers, over loopback, through seeded games of every mode."""

import argparse
import json
import statistics
import time
from collections.abc import Iterator, Sequence
from random import Random
from urllib.request import Request, urlopen

from bot.support.loopback import serve_in_background
from bot.web.app import create_app
from bot.web.page_adviser import PageAdviser
from bot.words.adviser import WordChoice
from bot.words.knowledge import known_lists
from solver.advice import TOP
from solver.draws import draw_answers
from solver.modes import MODES, Mode
from solver.notation import turns_of
from solver.position import start


def timed_turns(url: str, mode: Mode, answers: Sequence[str]) -> Iterator[tuple[float, float]]:
    """Follow the page's top word to the end. Yields each answer's wall and CPU milliseconds."""
    position = start(mode)
    while not position.outcome:
        turns = turns_of(position)
        question = {"game": mode.game, "mode": mode.name, "strategy": "best", "turns": turns}
        headers = {"Content-Type": "application/json"}
        wall, cpu = time.perf_counter(), time.process_time()
        with urlopen(Request(f"{url}/api/advice", json.dumps(question).encode(), headers)) as reply:
            word = json.load(reply)["suggestions"][0]["word"]
        yield 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)
        position = position.play(word, answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each mode")
    games = parser.parse_args().games
    print("| Mode | Turns | Median ms | Median CPU ms | 90% CPU ms | Slowest CPU ms |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    with serve_in_background(create_app(PageAdviser(WordChoice(), None, TOP))) as url:
        for mode in MODES:
            lists, random = known_lists(mode), Random(0)
            _warm_up, *played = (
                list(timed_turns(url, mode, draw_answers(mode, lists, random)))
                for _ in range(games + 1)
            )
            wall, cpu = zip(*(turn for game in played for turn in game), strict=True)
            tail = statistics.quantiles(cpu, n=10, method="inclusive")[-1]
            figures = statistics.median(wall), statistics.median(cpu), tail, max(cpu)
            print(f"| {mode} | {len(cpu)} |", *(f"{ms:.0f} |" for ms in figures), flush=True)


if __name__ == "__main__":
    main()
