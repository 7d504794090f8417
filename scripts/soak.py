"""Play seeded games under faults and redesigns, and check what an unattended bot promises.

Each round is a real `playdle play` in its own state folder. It takes the live path, with history,
lock and notifications, but its selectors point at the practice sites. Needs Linux.
"""

import argparse
import resource
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from random import Random

from soak_plans import CASES, Round, rounds
from soak_promises import PROMISES, Verdict, judge
from soak_rounds import laboratory

from solver.modes import DEFAULT_GAMES, all_modes

SITES = (*DEFAULT_GAMES, "octordle")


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


def enough_rounds(plans: Iterator[Round], games: int) -> list[tuple[int, Round]]:
    endless, numbered = enumerate(plans, start=1), []
    while games > 0:
        numbered.append(next(endless))
        games -= len(numbered[-1][1].cases)
    return numbered


def play_rounds(numbered: list[tuple[int, Round]], pace: float) -> list[Verdict]:
    verdicts = []
    with laboratory(pace) as lab:
        for number, plan in numbered:
            played = lab.play(plan)
            judged = [judge(played, mode) for mode in plan.cases]
            verdicts += judged
            games = "; ".join(map(str, judged))
            print(f"Round {number} (site seed {plan.seed}): {games}", file=sys.stderr)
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
    parser.add_argument("--sites", nargs="+", choices=SITES, default=SITES, help="only these")
    parser.add_argument(
        "--faults",
        nargs="+",
        choices=CASES,
        default=CASES,
        metavar="NAME",
        help="only these, which may include `redesign`",
    )
    arguments = parser.parse_args()
    started = time.monotonic()
    modes = [mode for mode in all_modes() if mode.game in arguments.sites]
    plans = rounds(Random(arguments.seed), modes, arguments.faults)
    numbered = enough_rounds(plans, arguments.games)
    if arguments.round:
        numbered = [(number, plan) for number, plan in numbered if number in arguments.round]
    shares = [numbered[job :: arguments.jobs] for job in range(min(arguments.jobs, len(numbered)))]
    with ProcessPoolExecutor(arguments.jobs) as pool:
        verdicts = list(chain(*pool.map(partial(play_rounds, pace=arguments.pace), shares)))
    print_table(verdicts)
    seconds, used = time.monotonic() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = used.ru_utime + used.ru_stime
    print(f"\nSeed {arguments.seed}, {seconds:.0f} s, at least {cpu:.0f} s of CPU.")
    sys.exit(any(verdict.broken for verdict in verdicts))


if __name__ == "__main__":
    main()
