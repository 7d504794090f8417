"""Stats in the terminal."""

import math

from rich.text import Text

from bot.history.names import shown_name
from bot.history.stats import Stats

_BAR_WIDTH = 40


def describe_stats(stats: Stats) -> Text:
    mean = "-" if stats.mean_guesses is None else f"{stats.mean_guesses:.2f}"
    # Rounded down, so that 100% means no loss.
    rate = 1000 * stats.won // stats.played / 10
    text = Text.assemble(
        (f"{str(stats.mode).title()}: {shown_name(stats.player)}\n", "bold"),
        f"  Played {stats.played:,}   Won {rate:g}%   Mean {mean}   "
        f"Streak {stats.current_streak:,}   Longest {stats.longest_streak:,}\n",
    )
    bars = [(str(count), games, "green") for count, games in stats.bars.items()]
    bars.append(("lost", stats.lost, "red"))
    most = max(games for _, games, _ in bars)
    for label, games, colour in bars:
        bar = "█" * math.ceil(_BAR_WIDTH * games / most)
        text.append(f"  {label:>4} ").append(bar and f"{bar} ", colour).append(f"{games:,}\n")
    return text
