"""Time `import` on a made-up three-year chat in each format, and check who got each result.

python scripts/bench_import.py [FORMAT ...] [--messages 50000] [--runs 3]
"""

import argparse
import sys
import tempfile
from pathlib import Path

from bench_history import Figures, new_home, run_command
from chat_files import FORMATS, write_chat
from sample_chats import Post, expected_results, only_shares, sample_posts, stored_results

DAYS = 1096
SMALLER = 10
WORST = "only-shares"


def measure(name: str, posts: list[Post], runs: int) -> tuple[Figures, int, int]:
    """The figures, the results in the chat, and how many were missing or stored wrongly."""
    with tempfile.TemporaryDirectory() as folder:
        path = write_chat(name, posts, Path(folder))
        figures = []
        for _ in range(runs):
            new_home(Path(folder))
            figures.append(run_command("import", path))
        expected = expected_results(posts, recaps="recaps" in name)
        return min(figures), len(expected), len(expected ^ stored_results())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("formats", nargs="*", default=[*FORMATS, WORST], metavar="FORMAT")
    parser.add_argument("--messages", type=int, default=50_000)
    parser.add_argument("--runs", type=int, default=3, help="The fastest counts.")
    options = parser.parse_args()
    sizes = (DAYS // SMALLER, options.messages // SMALLER), (DAYS, options.messages)
    print(f"{'':<22}{'results':>8}{'wrong':>7}{'seconds':>9}{'CPU s':>7}{'MB':>6}{'x a tenth':>11}")
    faults = 0
    for name in options.formats:
        make, form = (only_shares, next(iter(FORMATS))) if name == WORST else (sample_posts, name)
        small, large = (measure(form, make(*size), options.runs) for size in sizes)
        (seconds, cpu, megabytes), results, wrong = large
        faults += wrong + small[2]
        print(
            f"{name:<22}{results:>8,}{wrong:>7,}{seconds:>9.2f}{cpu:>7.2f}{megabytes:>6.0f}"
            f"{cpu / small[0][1]:>11.1f}",
            flush=True,
        )
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
