"""Play many games with one strategy. It sees positions only: the answers stay in this module."""

import os
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from datetime import date

from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.position import Position, start
from solver.scoring import score
from solver.strategies.base import Strategy

_BATCHES = 200


@dataclass(frozen=True)
class Game:
    answers: tuple[str, ...]
    prefilled: tuple[str, ...] = ()
    day: date | None = None


@dataclass(frozen=True)
class PlayedGame:
    guesses: tuple[str, ...]
    won: bool
    cpu_seconds: float
    slowest_turn: float  # CPU seconds


@dataclass(frozen=True)
class Report:
    """A lost game counts the guesses that it used."""

    results: list[PlayedGame]
    setup_seconds: float  # CPU spent compiling and finding the opener

    @property
    def lengths(self) -> list[int]:
        return [len(result.guesses) for result in self.results]

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def won(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def total_guesses(self) -> int:
        return sum(self.lengths)

    @property
    def mean_guesses(self) -> float:
        return self.total_guesses / self.games

    @property
    def standard_error(self) -> float:
        return statistics.stdev(self.lengths) / float(self.games**0.5) if self.games > 1 else 0.0

    @property
    def worst(self) -> int:
        return max(self.lengths)

    @property
    def distribution(self) -> dict[int, int]:
        """Wins by number of guesses."""
        return dict(sorted(Counter(len(r.guesses) for r in self.results if r.won).items()))

    @property
    def cpu_seconds(self) -> float:
        return self.setup_seconds + sum(result.cpu_seconds for result in self.results)

    @property
    def slowest_turn(self) -> float:
        return max(result.slowest_turn for result in self.results)


@dataclass
class _Referee:
    mode: Mode
    lexicon: Lexicon
    strategy: Strategy
    opener: str | None
    past: dict[date, str]
    # A strategy gives one position one word, so it is asked once.
    chosen: dict[tuple[Position, date | None], str] = field(default_factory=dict)

    def play(self, game: Game) -> PlayedGame:
        began, slowest = time.process_time(), 0.0
        lexicon = self.lexicon.on(game.day, self.past) if game.day else self.lexicon
        position = start(self.mode)
        for guess in game.prefilled or ([self.opener] if self.opener else []):
            position = position.play(guess, game.answers)
        while not position.outcome:
            if (key := (position, game.day)) not in self.chosen:
                asked = time.process_time()
                try:
                    self.chosen[key] = self.strategy.rank(position, lexicon, 1)[0]
                except ContradictionError:
                    break
                slowest = max(slowest, time.process_time() - asked)
            position = position.play(self.chosen[key], game.answers)
        won = position.outcome == "won"
        return PlayedGame(position.guesses, won, time.process_time() - began, slowest)


def run_benchmark(
    mode: Mode,
    lexicon: Lexicon,
    strategy: Strategy,
    games: Sequence[Game | Sequence[str]],
    opener: str | None = None,
    *,
    past: dict[date, str] | None = None,
    workers: int | None = None,
    advance: Callable[[int], object] = lambda games: None,
) -> Report:
    """A game is its answers. One with a day knows the answers in `past` from before that day."""
    puzzles = [game if isinstance(game, Game) else Game(tuple(game)) for game in games]
    referee = _Referee(mode, lexicon, strategy, opener, past or {})
    # An untimed game first, so that the workers find the kernels compiled and the opener known.
    rehearsal = referee.play(puzzles[0])
    referee.chosen = {key: word for key, word in referee.chosen.items() if not key[0].guesses}
    batches = _batches(puzzles, rehearsal.guesses[0] if rehearsal.guesses else None)
    work = [[puzzles[number] for number in batch] for batch in batches]
    results: dict[int, PlayedGame] = {}
    for batch, played in zip(batches, _play_all(referee, work, workers), strict=True):
        results.update(zip(batch, played, strict=True))
        advance(len(batch))
    return Report([results[number] for number in range(len(puzzles))], rehearsal.cpu_seconds)


def _batches(games: Sequence[Game], opener: str | None) -> list[list[int]]:
    """Games that will share positions go to one worker."""
    batches: dict[int, list[int]] = {}
    for number, game in enumerate(games):
        if opener and len(game.answers) == 1 and not game.day:
            key = score(opener, game.answers[0])
        else:
            key = number % _BATCHES
        batches.setdefault(key, []).append(number)
    return sorted(batches.values(), key=len, reverse=True)


def _play_all(
    referee: _Referee, batches: list[list[Game]], workers: int | None
) -> Iterator[list[PlayedGame]]:
    workers = min(workers or os.cpu_count() or 1, len(batches))
    if workers == 1:
        yield from ([referee.play(game) for game in batch] for batch in batches)
        return
    pool = ProcessPoolExecutor(workers, initializer=_appoint, initargs=(referee,))
    try:
        yield from pool.map(_play_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


_worker_referee: _Referee


def _appoint(referee: _Referee) -> None:
    global _worker_referee
    _worker_referee = referee


def _play_batch(batch: list[Game]) -> list[PlayedGame]:
    return [_worker_referee.play(game) for game in batch]
