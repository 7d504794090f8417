"""Play many games with one strategy. It sees positions only: the answers stay in this module."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from datetime import date

from solver.benchmark.games import Game
from solver.benchmark.report import PlayedGame, Report
from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.position import Position, start
from solver.scoring import score
from solver.strategies.base import Strategy
from solver.strategies.own import check_words

__all__ = ["Game", "PlayedGame", "Report", "run_benchmark"]

_BATCHES = 200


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
                    words = self.strategy.rank(position, lexicon, 1)[:1]
                except ContradictionError:
                    break
                check_words(self.strategy, words, position, lexicon)
                self.chosen[key] = words[0]
                slowest = max(slowest, time.process_time() - asked)
            position = position.play(self.chosen[key], game.answers)
        won = position.outcome == "won"
        return PlayedGame(game.answers, position.guesses, won, time.process_time() - began, slowest)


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
