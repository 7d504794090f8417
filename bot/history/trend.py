"""Each player's skill and luck, month by month."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.metadata import version
from statistics import fmean
from typing import Any

from bot.history.entry import Entry
from bot.history.players import player_order
from bot.history.rows import mode_order, same_puzzles, stored_mode
from bot.history.store import Selection, load_entries
from bot.records import BOTS, Player
from bot.support.cache import DiskCache
from bot.words.past_answers import load_answers
from solver.modes import Mode

Rating = tuple[float, float]  # a game's skill and luck
_GAMES_A_SAVE = 25


@dataclass(frozen=True)
class Trend:
    mode: Mode
    player: Player
    months: dict[str, list[Rating]] = field(default_factory=lambda: defaultdict(list))

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.mode.game,
            "mode": self.mode.name,
            "player": self.player,
            **_means([rating for ratings in self.months.values() for rating in ratings]),
            "months": [{"month": month, **_means(each)} for month, each in self.months.items()],
        }


def _means(ratings: Sequence[Rating]) -> dict[str, float]:
    skill, luck = map(fmean, zip(*ratings, strict=True))
    return {"games": len(ratings), "skill": skill, "luck": luck}


class Trends:
    """Over the dated games with words. A review is slow, so each game's rating is cached."""

    def __init__(self, selection: Selection) -> None:
        """The bot's games count only if it is selected: its skill is 100 by definition."""
        self._cache, self._section = DiskCache("reviews"), version("playdle")
        self._ratings: dict[str, Rating] = self._cache.get(self._section) or {}
        answered = sorted(load_answers())
        self._games = [
            (_key(entry, bisect_left(answered, entry.day)), entry)
            for entry in load_entries(selection)
            if entry.turns and entry.day and (selection.player or entry.player not in BOTS)
        ]

    @property
    def unrated(self) -> dict[str, Entry]:
        return {key: entry for key, entry in self._games if key not in self._ratings}

    def rate(self, advance: Callable[[int], None] = lambda games: None) -> None:
        """Review the games that have no rating yet."""
        from bot.history.review import lexicon_for, rating_of, review_game

        unrated = self.unrated
        for count, (key, entry) in enumerate(unrated.items(), start=1):
            record = entry.as_record()
            assert record  # it has turns
            self._ratings[key] = rating_of(review_game(record.position, lexicon_for(record)))
            if count % _GAMES_A_SAVE == 0 or count == len(unrated):
                self._cache[self._section] = self._ratings
            advance(1)

    def rated(self) -> list[Trend]:
        trends: dict[tuple[str, str, Player], Trend] = {}
        for key, entry in self._games:
            if key in self._ratings:
                game = entry.mode.game
                name = same_puzzles(game, entry.mode.name)[0]
                trend = Trend(stored_mode(game, name), entry.player)
                trend = trends.setdefault((game, name, entry.player), trend)
                trend.months[f"{entry.day:%Y-%m}"].append(self._ratings[key])
        return sorted(trends.values(), key=lambda t: (mode_order(t.mode), player_order(t.player)))


def _key(entry: Entry, earlier_answers: int) -> str:
    """A sync that brings earlier answers changes what the solver knew, and so the rating."""
    known = earlier_answers * entry.mode.dated_answers
    return sha256(f"{entry.mode} {entry.day} {entry.turns} {known}".encode()).hexdigest()[:20]
