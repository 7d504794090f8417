"""Run every `playdle bench` of docs/benchmarks.md. Print its table, and draw its chart."""

import argparse
import json
import os
import subprocess
import tempfile
from datetime import date
from pathlib import Path
from typing import Any

from bench_tools import PLAYDLE, add_board_games

from bot.words.answer_table import read_answer_table

CHART = Path(__file__).resolve().parents[1] / "docs/images/guesses.svg"
FIRST_DAY = date(2025, 1, 1)
ORIGINAL = "--answers words/answers-2315.txt --guesses words/accepted-12972.txt"
WORDLE = "wordle --answers words/answers-2309.txt --guesses words/accepted-14855.txt"
REAL_DAYS = f"{WORDLE} --history games/wordle-history.csv --from {FIRST_DAY}"
SALET = f"wordle {ORIGINAL} --closed --opener salet"
QUORDLE = "quordle --guesses words/accepted-12972.txt --answers words/quordle-"
CLASSIC = f"{QUORDLE}classic-2204.txt"
SQUARDLE = f"squardle {ORIGINAL} --games games/squardle-"
BENCHES = {
    "Wordle, real days": REAL_DAYS,
    "Wordle, real days, hard mode": f"{REAL_DAYS} --mode hard",
    "Wordle, real days, knowing no earlier answer": WORDLE + " --games {days}",
    "Wordle, WordleBot's plausible answers": f"{WORDLE} --games words/likely-3200.txt",
    "Wordle, every accepted word": f"{WORDLE} --games words/accepted-14855.txt",
    "Wordle, closed, from SALET": SALET,
    "Wordle, closed, from SALET, hard mode": f"{SALET} --mode hard",
    "Quordle": f"{CLASSIC} --games games/quordle-2000.txt",
    "Quordle, real days": f"{CLASSIC} --games games/quordle-real-171.txt",
    "Quordle chill": f"{QUORDLE}chill-948.txt --mode chill",
    "Quordle extreme": f"{QUORDLE}extreme-1934.txt --mode extreme",
    "Quordle sequence": f"{CLASSIC} --mode sequence",
    "Quordle rescue": f"{CLASSIC} --mode rescue --games games/quordle-rescue-30.csv",
    "2 boards": f"boards2 {ORIGINAL} --count 2000",
    "Octordle": f"octordle {ORIGINAL}",
    "Octordle, real days": f"octordle {ORIGINAL} --games games/octordle-real-100.txt",
    "16 boards": f"boards16 {ORIGINAL} --count 200",
    "32 boards": f"boards32 {ORIGINAL} --count 100",
    "Squardle": f"{SQUARDLE}1000.txt",
    "Squardle freeplay": f"{SQUARDLE}freeplay-2000.txt --mode freeplay",
    "Squardle weekly": f"{SQUARDLE}weekly-7.txt --mode weekly",
}
CHARTED = ("Wordle, real days", "Quordle", "Squardle")
PANEL, SLOT, BASELINE, FULL_HEIGHT = 270, 44, 190, 170
Figures = dict[str, Any]


def bench(arguments: str, data: Path, home: Path) -> Figures:
    words = [word.format(days=home / "days.txt") for word in arguments.split()]
    command = [*PLAYDLE, "bench", "--json", *words]
    environment = os.environ | {"PLAYDLE_HOME": str(home)}
    figures: Figures = json.loads(subprocess.check_output(command, cwd=data, env=environment))
    return figures


def table_row(title: str, f: Figures) -> str:
    return (
        f"| {title} | {f['won']:,} of {f['games']:,} | {f['total_guesses']:,} "
        f"| {f['mean_guesses']:.3f} ± {f['standard_error']:.3f} "
        f"| {1000 * f['cpu_seconds'] / f['games']:.0f} | {1000 * f['slowest_turn']:.0f} |"
    )


def panel(place: int, title: str, figures: Figures) -> str:
    shares = {guesses: n / figures["games"] for guesses, n in figures["distribution"].items()}
    parts = [f'<text y="26" font-weight="bold" font-size="15">{title}</text>']
    for slot, (guesses, share) in enumerate(shares.items()):
        x, height = round(SLOT * (slot - (len(shares) - 1) / 2)), max(1, round(share * FULL_HEIGHT))
        top = BASELINE - height
        parts += [
            f'<rect x="{x - 17}" y="{top}" width="34" height="{height}" fill="#1f7a4d"/>',
            f'<text x="{x}" y="{top - 6}">{share:.1%}</text>',
            f'<text x="{x}" y="{BASELINE + 18}" font-weight="bold">{guesses}</text>',
        ]
    parts.append(f'<text y="{BASELINE + 38}">guesses</text>')
    return f'<g transform="translate({PANEL * place + PANEL // 2})">{"".join(parts)}</g>\n'


def chart(results: dict[str, Figures]) -> str:
    panels = "".join(panel(place, title, results[title]) for place, title in enumerate(CHARTED))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{PANEL * len(CHARTED)}" height="240" '
        'font-family="sans-serif" font-size="12" text-anchor="middle" fill="#222">\n'
        f'<rect width="100%" height="100%" fill="#fff"/>\n{panels}</svg>\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with words/ and games/")
    data, results = parser.parse_args().data, {}
    history = read_answer_table(data / "games/wordle-history.csv")
    days = [answer.word for answer in history if answer.day >= FIRST_DAY]
    print("| Games | Won | Guesses | Mean | CPU ms a game | Slowest turn, ms |")
    print("|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as home:
        Path(home, "days.txt").write_text("\n".join(days))
        add_board_games(Path(home))
        for title, arguments in BENCHES.items():
            results[title] = bench(arguments, data, Path(home))
            print(table_row(title, results[title]), flush=True)
    CHART.write_text(chart(results))


if __name__ == "__main__":
    main()
