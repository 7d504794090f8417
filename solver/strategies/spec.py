"""Turn a spec, such as `speculate{chain{frequency,position}}`, into a strategy."""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from solver.errors import InputError
from solver.modes import Mode
from solver.strategies.base import Composite, Strategy
from solver.strategies.catalogue import all_strategies, find_strategy, usage_of
from solver.strategies.own import OwnStrategy, StrategySource
from solver.strategies.tokens import PUNCTUATION, Token, tokens_of

MOST_NAMES = 40
MOST_DEPTH = 10
_END = ""
Installed = Callable[[], Mapping[str, StrategySource]]
FromFile = Callable[[str, str], StrategySource]


def parse_strategy(
    spec: str, mode: Mode, *, installed: Installed = dict, from_file: FromFile | None = None
) -> Strategy:
    """The strategy that `spec` names, checked to be one that can play `mode`.

    Only built-in names are known, unless the caller gives ways to find others.
    """
    tokens = deque(tokens_of(spec))
    _check_braces(tokens)
    if sum(token.text not in PUNCTUATION for token in tokens) > MOST_NAMES:
        raise InputError(f"The strategy is over the limit of {MOST_NAMES} names.")
    tokens.append(Token(_END, len(spec) + 1))
    strategy = _Parser(tokens, mode, installed, from_file).strategy()
    if len(tokens) > 1:
        raise _unexpected(tokens[0], "the end (to combine strategies, write chain{a,b})")
    return strategy


def _check_braces(tokens: deque[Token]) -> None:
    opened = []
    for text, place, _ in tokens:
        if text == "{":
            opened.append(place)
            if len(opened) > MOST_DEPTH:
                raise InputError(f"The strategy is nested past the limit of {MOST_DEPTH} levels.")
        elif text == "}":
            if not opened:
                raise InputError(f"The strategy's '}}' at position {place} closes nothing.")
            opened.pop()
    if opened:
        raise InputError(f"The strategy's '{{' at position {opened[-1]} is never closed.")


@dataclass
class _Parser:
    tokens: deque[Token]
    mode: Mode
    installed: Installed
    from_file: FromFile | None

    def strategy(self) -> Strategy:
        found = self._find(self.tokens.popleft())
        source, kind = (found, found.kind()) if isinstance(found, StrategySource) else (None, found)
        name = source.name if source else kind.name()
        if not kind.plays(self.mode):
            able = ", ".join(other.name() for other in all_strategies() if other.plays(self.mode))
            raise InputError(
                f"The strategy {name} cannot play {self.mode.game.title()}. Use {able}."
            )
        children = self._children() if self.tokens[0].text == "{" else []
        _check_children(name, kind, len(children))
        return OwnStrategy(source, children) if source else kind(*children)

    def _children(self) -> list[Strategy]:
        children = []
        while self.tokens.popleft().text != "}":
            children.append(self.strategy())
            if self.tokens[0].text not in (",", "}"):
                raise _unexpected(self.tokens[0], "',' or '}'")
        return children

    def _find(self, token: Token) -> type[Strategy] | StrategySource:
        if token.file:
            if not self.from_file:
                raise InputError("A strategy file can be given only on the command line.")
            return self.from_file(token.file, token.text)
        if token.text in (*PUNCTUATION, _END):
            raise _unexpected(token, "a name")
        if found := find_strategy(token.text) or self.installed().get(token.text):
            return found
        raise _unknown(token.text, [*(kind.name() for kind in all_strategies()), *self.installed()])


def _check_children(name: str, kind: type[Strategy], children: int) -> None:
    if not issubclass(kind, Composite):
        if children:
            raise InputError(f"The strategy {name} takes nothing in braces.")
    elif not children or (children > 1 and not kind.takes_several):
        takes = "one or more strategies" if kind.takes_several else "one strategy"
        raise InputError(f"{name} takes {takes} in braces: {usage_of(kind, name)}.")


def _unknown(name: str, names: list[str]) -> InputError:
    # A shell turns an unquoted chain{a,b} into the two words chaina and chainb.
    if "chain" in name and name.endswith(tuple(names)):
        advice = "Put the strategy in quotes, or the shell takes its braces away."
    elif ":" in name:
        advice = "Write one of your own as FILE.py:NAME."
    else:
        advice = f"Did you mean {get_close_matches(name, names, 1, cutoff=0)[0]!r}?"
    return InputError(f"Unknown strategy {name[:40]!r}. {advice} See `playdle strategies`.")


def _unexpected(token: Token, wanted: str) -> InputError:
    found = repr(text[:40]) if (text := token.file or token.text) else "nothing"
    return InputError(f"The strategy has {found} at position {token.place}. Expected {wanted}.")
