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

    The first stands, except that a share beats a recap, and that a copy of someone's earlier
    share comes last: WhatsApp does not mark what was forwarded.
    """
    first_senders: dict[tuple[Puzzle, str], str] = {}
    rivals: dict[tuple[Puzzle, str], list[tuple[int, int, Entry]]] = {}
    for index, found in enumerate(finds):
        if (entry := found.entry) and (sender := found.sender):
            puzzle, rank = puzzle_of(entry), int(found.title == RECAP)
            if (
                entry.squares
                and first_senders.setdefault((puzzle, entry.squares), sender) != sender
            ):
                rank = 2
            rivals.setdefault((puzzle, sender), []).append((rank, index, entry))
    losers = set()
    for results in rivals.values():
        (_, _, best), *others = sorted(results)
        losers |= {index for _, index, entry in others if not entry.agrees_with(best)}
    return losers
