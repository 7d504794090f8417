"""Turn a board of coloured tiles, Wordle's or Quordle's, into guesses and replies."""

from collections.abc import Sequence
from dataclasses import dataclass

from bs4 import Tag

from bot.errors import SiteError
from bot.selectors.schema import TileKeys
from solver.boards import BoardsPosition
from solver.modes import Mode
from solver.scoring import ABSENT, EXACT, MISPLACED, SOLVED, WORD_LENGTH, reply_from, score
from solver.words import is_word


@dataclass(frozen=True)
class ScoredRows:
    guesses: tuple[str, ...] = ()
    replies: tuple[int, ...] = ()
    typed: str = ""

    @property
    def solved(self) -> bool:
        return SOLVED in self.replies


def read_board(tiles: Sequence[Tag], mode: Mode, keys: TileKeys, name: str) -> ScoredRows:
    wanted = mode.budget * WORD_LENGTH
    if len(tiles) != wanted:
        cause = "cut off, or" if len(tiles) < wanted else "too large, so"
        raise SiteError(
            f"{name} is {cause} not from {mode}: it has {len(tiles)} tiles, not {wanted} "
            f"(selector key {keys.tile.key})."
        )
    guesses: list[str] = []
    replies: list[int] = []
    for start in range(0, wanted, WORD_LENGTH):
        row, place = tiles[start : start + WORD_LENGTH], f"{name}, row {len(guesses) + 1}"
        word = "".join(tile.get_text().strip() for tile in row).lower()
        colours = [colour for tile in row if (colour := _colour(tile, keys, place)) is not None]
        if not colours and not any(
            tile.get_text().strip() for tile in tiles[start + WORD_LENGTH :]
        ):
            return ScoredRows(tuple(guesses), tuple(replies), word)
        if len(colours) < WORD_LENGTH:
            raise SiteError(
                f"{place} is not fully scored: a tile matches none of the selector keys "
                f"{keys.correct.key}, {keys.present.key} and {keys.absent.key}."
            )
        if not is_word(word):
            raise SiteError(f"{place} is scored but spells no word (selector key {keys.tile.key}).")
        guesses.append(word)
        replies.append(reply_from(colours))
        if replies[-1] == SOLVED:
            break
    return ScoredRows(tuple(guesses), tuple(replies))


def _colour(tile: Tag, keys: TileKeys, place: str) -> int | None:
    queries = {EXACT: keys.correct, MISPLACED: keys.present, ABSENT: keys.absent}
    colours = [colour for colour, query in queries.items() if query.matches(tile)]
    if len(colours) > 1:
        both = " and ".join(queries[colour].key for colour in colours)
        raise SiteError(f"{place} contradicts itself: one tile matches {both}.")
    return colours[0] if colours else None


def position_of(mode: Mode, boards: Sequence[ScoredRows]) -> BoardsPosition:
    guesses = max((board.guesses for board in boards), key=len)
    for number, board in enumerate(boards, start=1):
        if board.guesses != (guesses[: len(board.guesses)] if board.solved else guesses):
            raise SiteError(f"The boards contradict each other: board {number} has other guesses.")
    hidden = [ScoredRows()] * (mode.words - len(boards))
    return BoardsPosition(mode, guesses, tuple(board.replies for board in [*boards, *hidden]))


def answers_of(position: BoardsPosition, revealed: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """Every board's word, or nothing. A word that the page reveals must fit its board."""
    answers = []
    for board, words in enumerate(revealed):
        rows = position.rows(board)
        known = [*position.guesses, *words] if position.outcome else []
        fitting = [
            word
            for word in known
            if (word in words or (word, SOLVED) in rows)
            and all(score(guess, word) == reply for guess, reply in rows)
        ]
        if not fitting:
            return ()
        answers.append(fitting[0])
    return tuple(answers)
