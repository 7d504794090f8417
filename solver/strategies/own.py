"""A strategy that someone else wrote: whatever it does wrong is reported under its name."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from inspect import isabstract
from itertools import islice
from pathlib import Path
from traceback import walk_tb
from typing import Any

from solver.errors import ContradictionError
from solver.lexicon import Lexicon
from solver.planner import planner_for
from solver.position import Position
from solver.strategies.base import Strategy
from solver.strategies.failure import StrategyError

_OUR_PACKAGES = ("solver", "bot", "importlib", "pkgutil", "contextlib")


@dataclass(frozen=True)
class StrategySource:
    """`load` must pickle, because each of a benchmark's workers calls it again."""

    name: str
    load: Callable[[], Any]

    def kind(self) -> type[Strategy]:
        """A function like `rank`, or a ready strategy, is given a class of its own."""
        with _blaming(self.name, "cannot be loaded"):
            found = self.load()
        if isinstance(found, type) and issubclass(found, Strategy):
            if isabstract(found):
                lacking = ", ".join(sorted(found.__abstractmethods__))
                raise StrategyError(f"The strategy {self.name} must define {lacking}.")
            return found
        if isinstance(found, Strategy):
            members = {"rank": staticmethod(found.rank), "kinds": found.kinds}
        elif callable(found) and not isinstance(found, type):
            members = {"rank": staticmethod(found)}
        else:
            raise StrategyError(f"{self.name} is neither a solver.Strategy nor a function.")
        return type(self.name, (Strategy,), {**members, "__doc__": found.__doc__})


class OwnStrategy(Strategy):
    """Stands in for the strategy of a source, and checks each of its rankings."""

    def __init__(self, source: StrategySource, children: Sequence[Strategy]) -> None:
        self.source, self.children = source, children
        kind: Callable[..., Strategy] = source.kind()
        with _blaming(source.name, "cannot be made"):
            self._inner = kind(*children)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.source, self.children)

    def __str__(self) -> str:
        children = ",".join(map(str, self.children))
        return self.source.name + (f"{{{children}}}" if children else "")

    def rank(self, position: Position, lexicon: Lexicon, count: int) -> list[str]:
        # It need not know which of the dictionary's words the site has refused.
        refused = set(lexicon.spell((~lexicon.playable).nonzero()[0]))
        try:
            words = self._ask(position, lexicon, count + len(refused))
            check_words(self, words, position, lexicon)
        except StrategyError:
            planner_for(position.mode).candidates(position, lexicon)  # If none fits, say that.
            raise
        if not (playable := [word for word in dict.fromkeys(words) if word not in refused]):
            raise StrategyError(f"The strategy {self} chose only words that the site refuses.")
        return list(map(str, playable[:count]))

    def _ask(self, position: Position, lexicon: Lexicon, count: int) -> list[Any]:
        with _blaming(str(self), "failed"):
            words: object = self._inner.rank(position, lexicon, count)
            if isinstance(words, Iterable) and not isinstance(words, str):
                return list(islice(words, count))
        raise StrategyError(f"The strategy {self} returned no list of words", f"{words!r:.40}")


def check_words(
    strategy: Strategy, words: Sequence[object], position: Position, lexicon: Lexicon
) -> None:
    if not words:
        raise StrategyError(f"The strategy {strategy} returned no word.")
    for word in words:
        if not isinstance(word, str) or word not in lexicon.index:
            objection: str | None = "It is not an accepted word in lower case"
        else:
            objection = position.objection(word)
        if objection:
            summary = f"The strategy {strategy} chose a word that cannot be played"
            raise StrategyError(summary, f"{word!r:.40}. {objection}.")


@contextmanager
def _blaming(name: str, what_happened: str) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):  # What it prints must not break `--json`.
            yield
    except (ContradictionError, StrategyError):
        raise
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")
        raise StrategyError(f"The strategy {name} {what_happened}{_place(error)}", cause) from error


def _place(error: BaseException) -> str:
    """The last line that ran in the strategy's own file."""
    places = [
        (frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _OUR_PACKAGES
    ]
    if not places:
        return ""
    file = places[0][0]
    return f" in {Path(file).name}, line {dict(places)[file]}"
