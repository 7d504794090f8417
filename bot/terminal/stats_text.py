"""Stats in the terminal."""

import math
from collections.abc import Iterable

from rich.table import Column, Table
from rich.text import Text

from bot.history.names import shown_name
from bot.history.players import PlayerSummary
from bot.history.stats import Stats
from bot.records import REPLAY
from bot.terminal.figures import two_places, win_rate

_BAR_WIDTH = 40


def describe_stats(stats: Stats) -> Text:
    streaks = f"   Streak {stats.current_streak:,}   Longest {stats.longest_streak:,}"
    text = Text.assemble(
        (f"{str(stats.mode).title()}: {shown_name(stats.player)}\n", "bold"),
        f"  Played {stats.played:,}   Won {win_rate(stats)}   "
        f"Mean {two_places(stats.mean_guesses)}",
        "\n" if stats.player == REPLAY else f"{streaks}\n",
    )
    if (bot := stats.against_bot).puzzles:
        text.append(
            f"  Against the bot: {bot.better:,} better, {bot.level:,} level, {bot.worse:,} worse, "
            f"{two_places(bot.extra_guesses, '+')} guesses a puzzle\n"
        )
    bars = [(str(count), games, "green") for count, games in stats.bars.items()]
    bars.append(("lost", stats.lost, "red"))
    most = max(games for _, games, _ in bars)
    for label, games, colour in bars:
        bar = "█" * math.ceil(_BAR_WIDTH * games / most)
        text.append(f"  {label:>4} ").append(bar and f"{bar} ", colour).append(f"{games:,}\n")
    return text


def describe_players(players: Iterable[PlayerSummary]) -> Table:
    table = Table(
        Column("Player", overflow="fold"),
        Column("Games", justify="right"),
        *(Column(name, no_wrap=True) for name in ("First", "Last")),
        Column("Also imported as", overflow="fold"),
        box=None,
        pad_edge=False,
    )
    for each in players:
        aliases = Text(", ".join(each.aliases))
        table.add_row(Text(each.player), f"{each.games:,}", each.first, each.last, aliases)
    return table
