"""The solver for Python programs, in the words of the command line."""

from collections.abc import Iterable, Sequence
from itertools import islice

from solver.advice import TOP, Advice
from solver.benchmark import Game, Report, run_benchmark
from solver.benchmark.games import checked_opener, usual_games
from solver.draws import checked_answers
from solver.errors import InputError
from solver.lexicon import Lexicon, Store
from solver.modes import find_mode
from solver.notation import parse_position
from solver.position import Position, start
from solver.strategies.base import Strategy
from solver.strategies.own import check_words
from solver.strategies.spec import parse_strategy
from solver.words import combine_lists, parse_word, shipped_lists


class Solver:
    """One strategy for one mode of a game. It keeps no position, so it serves many games."""

    def __init__(
        self,
        game: str = "wordle",
        mode: str = "daily",
        *,
        strategy: str | Strategy = "best",
        answers: Iterable[str] | None = None,
        guesses: Iterable[str] | None = None,
        closed: bool = False,
        store: Store | None = None,
    ) -> None:
        self.mode = find_mode(game, mode)
        self.strategy = (
            parse_strategy(strategy, self.mode) if isinstance(strategy, str) else strategy
        )
        lists = combine_lists(shipped_lists, _word_set(answers), _word_set(guesses), closed)
        self.lexicon = Lexicon(self.mode, lists, store=store)

    def suggest(self, *turns: str, top: int = TOP) -> Advice:
        """Advice for the position after these turns, each written like `crane:00120`."""
        if top < 1:
            raise InputError(f"top must be at least 1, not {top}.")
        return Advice(parse_position(self.mode, turns), self.lexicon, self.strategy, top)

    def play(self, *answers: str) -> Position:
        """A whole game against these words, which the strategy does not see."""
        checked = checked_answers(self.mode, answers, self.lexicon.lists)
        position = start(self.mode)
        while not position.outcome:
            words = self.strategy.rank(position, self.lexicon, 1)[:1]
            check_words(self.strategy, words, position, self.lexicon)
            position = position.play(words[0], checked)
        return position

    def bench(
        self,
        games: Iterable[str | Sequence[str]] | None = None,
        *,
        count: int | None = None,
        seed: int = 0,
        opener: str | None = None,
        workers: int | None = 1,
    ) -> Report:
        """Play many games, as `playdle bench` does. A game is its answer, or its answers."""
        mode, lists = self.mode, self.lexicon.lists
        if count is not None and count < 1:
            raise InputError(f"count must be at least 1, not {count}.")
        if games is None:
            puzzles = usual_games(mode, lists, count, seed)
        else:
            rows = (game.split() if isinstance(game, str) else game for game in games)
            puzzles = [Game.of(mode, words, lists) for words in islice(rows, count)]
        if not puzzles:
            raise InputError("There are no games to play.")
        opener = checked_opener(opener, self.lexicon)
        return run_benchmark(mode, self.lexicon, self.strategy, puzzles, opener, workers=workers)


def _word_set(words: Iterable[str] | None) -> frozenset[str] | None:
    if words is None:
        return None
    if not (parsed := frozenset(map(parse_word, words))):
        raise InputError("A word list is empty.")
    return parsed
