"""Turn a spec, such as `speculate{chain{frequency,position}}`, into a strategy."""

import re
from collections import deque
from difflib import get_close_matches
from typing import NamedTuple

from solver.errors import InputError
from solver.modes import Mode, find_mode
from solver.strategies.base import Composite, Strategy
from solver.strategies.catalogue import all_strategies, find_strategy, usage_of

MOST_CHARACTERS = 1000
MOST_NAMES = 40
MOST_DEPTH = 10
_PUNCTUATION = ("{", "}", ",")
_END = ""


class _Token(NamedTuple):
    text: str
    place: int  # counted from 1


def parse_strategy(spec: str, mode: Mode) -> Strategy:
    """The strategy that `spec` names, checked to be one that can play `mode`."""
    if len(spec) > MOST_CHARACTERS:
        raise InputError(f"The strategy is over the limit of {MOST_CHARACTERS:,} characters.")
    found = re.finditer(r"[{},]|[^{},\s]+", spec)
    tokens = deque(_Token(match[0].lower(), match.start() + 1) for match in found)
    _check_braces(tokens)
    if sum(token.text not in _PUNCTUATION for token in tokens) > MOST_NAMES:
        raise InputError(f"The strategy is over the limit of {MOST_NAMES} names.")
    tokens.append(_Token(_END, len(spec) + 1))
    strategy = _parse(tokens, mode)
    if tokens[0].text != _END:
        raise _unexpected(tokens[0], "the end (to combine strategies, write chain{a,b})")
    return strategy


def _check_braces(tokens: deque[_Token]) -> None:
    opened = []
    for text, place in tokens:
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


def _parse(tokens: deque[_Token], mode: Mode) -> Strategy:
    kind = _kind_named(tokens.popleft(), mode)
    children = _parse_children(tokens, mode) if tokens[0].text == "{" else []
    if not issubclass(kind, Composite):
        if children:
            raise InputError(f"The strategy {kind.name()} takes nothing in braces.")
        return kind()
    if not children or (len(children) > 1 and not kind.takes_several):
        takes = "one or more strategies" if kind.takes_several else "one strategy"
        raise InputError(f"{kind.name()} takes {takes} in braces: {usage_of(kind)}.")
    return kind(*children)


def _parse_children(tokens: deque[_Token], mode: Mode) -> list[Strategy]:
    children = []
    while tokens.popleft().text != "}":
        children.append(_parse(tokens, mode))
        if tokens[0].text not in (",", "}"):
            raise _unexpected(tokens[0], "',' or '}'")
    return children


def _kind_named(token: _Token, mode: Mode) -> type[Strategy]:
    if token.text in (*_PUNCTUATION, _END):
        raise _unexpected(token, "a name")
    kind = find_strategy(token.text)
    if kind is None:
        raise _unknown(token.text)
    if not _plays(kind, mode):
        able = ", ".join(other.name() for other in all_strategies() if _plays(other, mode))
        raise InputError(f"The strategy {token.text} cannot play {mode.game.title()}. Use {able}.")
    return kind


def _plays(kind: type[Strategy], mode: Mode) -> bool:
    return any(find_mode(game).kind == mode.kind for game in kind.games)


def _unknown(name: str) -> InputError:
    names = [kind.name() for kind in all_strategies()]
    # A shell turns an unquoted chain{a,b} into the two words chaina and chainb.
    if "chain" in name and name.endswith(tuple(names)):
        advice = "Put the strategy in quotes, or the shell takes its braces away."
    else:
        advice = f"Did you mean {get_close_matches(name, names, 1, cutoff=0)[0]!r}?"
    return InputError(f"Unknown strategy {name[:40]!r}. {advice} See `playdle strategies`.")


def _unexpected(token: _Token, wanted: str) -> InputError:
    found = repr(token.text[:40]) if token.text else "nothing"
    return InputError(f"The strategy has {found} at position {token.place}. Expected {wanted}.")
