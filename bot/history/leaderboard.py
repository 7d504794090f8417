"""Rank the people of the history, for each mode."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from bot.history.players import load_aliases, player_order
from bot.history.puzzles import load_puzzles, loss_cost
from bot.history.rows import mode_order, stored_mode
from bot.history.stats import Stats
from bot.history.store import Selection
from bot.history.versus import Versus
from bot.records import BOTS, ME, Player
from solver.modes import Mode

MOST_RIVALS = 20  # Head-to-head grows with the square of the players.


@dataclass
class Standing:
    stats: Stats
    name: str
    rank: int = 0
    points: int = 0
    won_outright: int = 0
    costs: dict[int, int] = field(default_factory=dict)  # by puzzle
    head_to_head: dict[Player, Versus] = field(default_factory=dict)

    @property
    def merit(self) -> tuple[int, int]:
        return self.points, self.stats.played

    def as_json(self) -> dict[str, Any]:
        figures = self.stats.as_json()
        del figures["game"], figures["mode"]
        return {
            "rank": self.rank,
            "name": self.name,
            "points": self.points,
            **figures,
            "won_outright": self.won_outright,
            "head_to_head": {rival: each.as_json() for rival, each in self.head_to_head.items()},
        }


@dataclass(frozen=True)
class Leaderboard:
    mode: Mode
    first: date  # of the puzzles that someone played
    last: date
    puzzles: int
    standings: list[Standing]

    @property
    def rule(self) -> str:
        return (
            f"A win scores {loss_cost(self.mode)} points less its guesses. A loss and a missed "
            "puzzle both score 0. Ties go to whoever played more."
        )

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.mode.game,
            "mode": self.mode.name,
            "from": self.first.isoformat(),
            "to": self.last.isoformat(),
            "puzzles": self.puzzles,
            "rule": self.rule,
            "players": [standing.as_json() for standing in self.standings],
        }


def load_leaderboards(selection: Selection, today: date) -> list[Leaderboard]:
    """One for each mode with a calendar that people played. Archive games do not count."""
    # Others will read it, and they know the user by the name in the chat.
    names = {player: name for name, player in load_aliases().items() if player == ME}
    tables: dict[tuple[str, str], dict[Player, Standing]] = defaultdict(dict)
    for puzzle in load_puzzles(selection):
        is_hard = selection.mode not in (None, puzzle.mode.name)
        results = puzzle.hard_results if is_hard else puzzle.results
        costs = {who: r.cost for who, r in results.items() if who not in BOTS and not r.archive}
        if puzzle.number is None or not costs:
            continue
        mode = stored_mode(puzzle.mode.game, "hard") if is_hard else puzzle.mode
        table, loss = tables[mode.game, mode.name], loss_cost(mode)
        for player, cost in costs.items():
            if player not in table:
                table[player] = Standing(Stats(mode, player), names.get(player, player))
            table[player].stats.add(puzzle, results[player])
            table[player].points += max(0, loss - cost) * results[player].won
            table[player].costs[puzzle.number] = cost
        best, *others = sorted(costs, key=costs.__getitem__)
        if others and costs[best] < costs[others[0]]:
            table[best].won_outright += 1
    last_day = min(today, selection.until or today)
    boards = [_ranked(list(table.values()), last_day) for table in tables.values()]
    return sorted(boards, key=lambda board: mode_order(board.mode))


def _ranked(standings: list[Standing], last_day: date) -> Leaderboard:
    standings.sort(key=lambda each: player_order(each.name))
    standings.sort(key=lambda each: each.merit, reverse=True)
    ranks: dict[tuple[int, int], int] = {}
    for place, standing in enumerate(standings, start=1):
        standing.rank = ranks.setdefault(standing.merit, place)
        standing.stats.close(last_day)
    for standing in standings[:MOST_RIVALS]:
        for rival in standings[:MOST_RIVALS]:
            if rival is not standing and (shared := standing.costs.keys() & rival.costs):
                versus = standing.head_to_head[rival.stats.player] = Versus()
                for number in shared:
                    versus.add(standing.costs[number], rival.costs[number])
    mode, numbers = standings[0].stats.mode, {n for each in standings for n in each.costs}
    assert mode.calendar  # its puzzles have numbers
    first, last = map(mode.calendar.day_of, (min(numbers), max(numbers)))
    return Leaderboard(mode, first, last, len(numbers), standings)
