"""Play seeded games under injected faults, and check what an unattended bot promises.

Each round is a real `playdle play` in its own state folder. It takes the live path, with history,
lock and notifications, but its selectors point at the practice sites. Needs Linux.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, cycle
from random import Random

from soak_promises import PROMISES, Verdict, judge
from soak_rounds import MISHAPS, Round, laboratory

from bot.practice.sites import site_of
from solver.modes import DEFAULT_GAMES, MODES, Mode, find_mode

RECOVERABLE = [
    "slow_load",
    "server_error",
    "dropped_connection",
    "late_dialog",
    "unknown_dialog",
    "stubborn_dialog",
    "dropped_keys",
    "refused_words",
    "renamed_classes",
    "menu",
    "midnight",
]
HOPELESS = ["challenge", "outage", "paywall"]
DAILIES = [find_mode(game) for game in DEFAULT_GAMES]
OTHER_MODES = sorted({mode.name for mode in MODES} - {"daily"})


def rounds(random: Random) -> Iterator[Round]:
    """Every kind of fault comes up in turn, so a short soak meets as many as it can."""

    def shuffled(names: list[str]) -> Iterator[str]:
        return cycle(random.sample(names, len(names)))

    mishaps, hopeless, others = shuffled(list(MISHAPS)), shuffled(HOPELESS), shuffled(OTHER_MODES)
    faults = shuffled(RECOVERABLE)

    def faulty(modes: list[Mode]) -> dict[Mode, list[str]]:
        drawn = {mode: {next(faults), random.choice(RECOVERABLE)} for mode in modes}
        return {m: sorted(n for n in drawn[m] if n in site_of(m).faults) for m in modes}

    while True:
        for _ in range(2):
            yield Round(faulty(DAILIES), next(mishaps), random.getrandbits(32))
        yield Round({random.choice(DAILIES): [next(hopeless)]}, None, random.getrandbits(32))
        name = next(others)
        modes = [mode for mode in MODES if mode.name == name]
        yield Round(faulty(modes), random.choice([None, *MISHAPS]), random.getrandbits(32))


def print_table(verdicts: list[Verdict]) -> None:
    rows: dict[str, list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        for fault in verdict.faults or ["none"]:
            rows[fault].append(verdict)
    print("| Fault | Games | Won | Blocked | Error | Broken promises |\n|---|--:|--:|--:|--:|--:|")
    for name, games in [*sorted(rows.items()), ("**All games**", verdicts)]:
        ends = [sum(v.outcome == end for v in games) for end in ("won", "blocked", "error")]
        cells = [name.replace("_", " "), len(games), *ends, sum(bool(v.broken) for v in games)]
        print("|", " | ".join(map(str, cells)), "|")
    print("\n| Promise | Kept in |\n|---|--:|")
    for promise in PROMISES:
        print(
            f"| {promise} | {sum(promise not in v.broken for v in verdicts)} of {len(verdicts)} |"
        )


def enough_rounds(seed: int, games: int) -> list[tuple[int, Round]]:
    endless, numbered = enumerate(rounds(Random(seed)), start=1), []
    while games > 0:
        numbered.append(next(endless))
        games -= len(numbered[-1][1].faults)
    return numbered


def play_rounds(numbered: list[tuple[int, Round]], pace: float) -> list[Verdict]:
    verdicts = []
    with laboratory(pace) as lab:
        for number, plan in numbered:
            played = lab.play(plan)
            judged = [judge(played, mode) for mode in plan.faults]
            verdicts += judged
            print(f"Round {number}: {'; '.join(map(str, judged))}", file=sys.stderr)
            if any(verdict.broken for verdict in judged):
                for run in played.runs:
                    print(f"{run.log}{run.results}\nExit status {run.status}", file=sys.stderr)
    return verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="play at least this many")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pace", type=float, default=0.05, help="scales the sites' delays")
    parser.add_argument("--jobs", type=int, default=3, help="rounds at a time")
    parser.add_argument("--round", type=int, nargs="+", help="play only these rounds")
    arguments = parser.parse_args()
    started = time.monotonic()
    numbered = enough_rounds(arguments.seed, arguments.games)
    if arguments.round:
        numbered = [(number, plan) for number, plan in numbered if number in arguments.round]
    shares = [numbered[job :: arguments.jobs] for job in range(min(arguments.jobs, len(numbered)))]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        verdicts = list(chain(*pool.map(partial(play_rounds, pace=arguments.pace), shares)))
    print_table(verdicts)
    print(f"\nSeed {arguments.seed}, {time.monotonic() - started:.0f} s.")
    sys.exit(any(verdict.broken for verdict in verdicts))


if __name__ == "__main__":
    main()
