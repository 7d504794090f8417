"""Choose among one sender's different results for a puzzle."""

from collections.abc import Sequence

from bot.history.chats.recap import TITLE as RECAP
from bot.history.entry import Entry
from bot.history.found import Found
from bot.history.rows import same_puzzles

Puzzle = tuple[str, str, str]


def puzzle_of(entry: Entry) -> Puzzle:
    mode = entry.mode
    return mode.game, same_puzzles(mode.game, mode.name)[0], entry.identity


def overruled(finds: Sequence[Found]) -> set[int]:
    """The indexes of those that lose to another result of their sender's.

    The first stands, unless there is more doubt about it. A copy of someone's earlier share comes
    last, as WhatsApp does not mark what was forwarded.
    """
    first_senders: dict[tuple[Puzzle, str], str] = {}
    rivals: dict[tuple[Puzzle, str], list[tuple[tuple[bool, ...], int, Entry]]] = {}
    for index, found in enumerate(finds):
        if (entry := found.entry) and (sender := found.sender):
            puzzle, grid = puzzle_of(entry), entry.squares
            is_copy = bool(grid and first_senders.setdefault((puzzle, grid), sender) != sender)
            doubts = is_copy, found.title == RECAP, not grid, found.is_labelled
            rivals.setdefault((puzzle, sender), []).append((doubts, index, entry))
    losers = set()
    for results in rivals.values():
        (_, _, best), *others = sorted(results)
        losers |= {index for _, index, entry in others if not entry.agrees_with(best)}
    return losers
