"""A leaderboard in the terminal, and as a message for a chat."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from bot.history.chats.names import masked
from bot.history.leaderboard import Leaderboard, Standing
from bot.terminal.figures import tally, two_places, win_rate

_FIGURES = ("Points", "Played", "Won", "Mean", "Streak", "Longest", "Outright", "Bot")
_MOST_SHOWN = 10  # in a chat message, or head to head
_NAME_IN_A_GRID = 10
_LONGEST_NAME_IN_A_CHAT = 24
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def _title(board: Leaderboard) -> str:
    count = f"{board.puzzles:,} puzzle{'s' * (board.puzzles != 1)}"
    return f"{str(board.mode).title()}, {board.first} to {board.last}: {count}"


def describe_leaderboard(board: Leaderboard, width: int) -> Group:
    return Group(Text(_title(board), "bold"), *_parts(board, width))


def _parts(board: Leaderboard, width: int) -> Iterator[RenderableType]:
    table = _table(*_FIGURES)
    for standing in board.standings:
        stats, bot = standing.stats, standing.stats.against_bot
        table.add_row(
            str(standing.rank),
            Text(standing.name),
            *map(str, (standing.points, stats.played, win_rate(stats))),
            two_places(stats.mean_guesses),
            *map(str, (stats.current_streak, stats.longest_streak, standing.won_outright)),
            two_places(bot.extra_guesses if bot.puzzles else None, "+"),
        )
    yield from (table, "", board.rule)
    yield "Outright: days with the sole best result. Bot: guesses a day above the bot's."
    if rivals := [each for each in board.standings if each.head_to_head][:_MOST_SHOWN]:
        yield from ("", "Head to head (better-level-worse)")
        yield from _grids(rivals, width)
    else:
        yield ""


def _grids(rivals: list[Standing], width: int) -> Iterator[RenderableType]:
    """Each against each, in as many blocks of columns as the width needs."""
    cell = max(len(tally(versus)) for row in rivals for versus in row.head_to_head.values())
    names = [Text(each.name) for each in rivals]
    for name in names:
        name.truncate(max(cell, _NAME_IN_A_GRID), overflow="ellipsis")
    name_width = max(len("Player"), *(name.cell_len for name in names))
    columns = max(1, (width - name_width - 4) // (max(cell, name_width) + 2))
    for first in range(0, len(rivals), columns):
        grid = _table(*(name.plain for name in names[first : first + columns]))
        for row, name in zip(rivals, names, strict=True):
            records = [row.head_to_head.get(r.stats.player) for r in rivals[first:][:columns]]
            grid.add_row(str(row.rank), name, *(tally(each) if each else "-" for each in records))
        yield from (grid, "")


def _table(*figures: str) -> Table:
    columns = [Column(Text(name), justify="right", no_wrap=True) for name in figures]
    rank = Column("#", justify="right", no_wrap=True)
    return Table(rank, Column("Player", overflow="fold"), *columns, box=None, pad_edge=False)


def chat_message(board: Leaderboard) -> str:
    """No columns, as chats use proportional type. It fits Discord's 2,000 characters."""
    lines = [_title(board), *map(_chat_line, board.standings[:_MOST_SHOWN])]
    if (others := len(board.standings) - _MOST_SHOWN) > 0:
        lines.append(f"and {others:,} more")
    return "\n".join([*lines, board.rule])


def _chat_line(standing: Standing) -> str:
    stats = standing.stats
    # A zero-width space keeps a name such as @everyone from calling anyone.
    name = masked(standing.name)[:_LONGEST_NAME_IN_A_CHAT].strip().replace("@", "@\u200b")
    return (
        f"{_MEDALS.get(standing.rank, f'{standing.rank}.')} {name}: {standing.points:,} pts, "
        f"won {stats.won:,}/{stats.played:,}, mean {two_places(stats.mean_guesses)}"
    )
