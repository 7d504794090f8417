"""Turn boards of coloured tiles into guesses and replies."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from bs4 import Tag

from bot.browser.probes import Wanted
from bot.errors import MarkupError, SiteError
from bot.selectors.schema import TileMarkup
from bot.sight import BoardSight, Sight
from bot.sight.boards import CLASSES
from bot.sites.base import Reading, Site
from solver.boards import BoardsPosition
from solver.modes import MOST_BOARDS, UNNAMED_GAME, Mode, unnamed_mode
from solver.scoring import ABSENT, EXACT, MISPLACED, SOLVED, WORD_LENGTH, reply_from, score
from solver.words import is_word

Markup = TypeVar("Markup", bound=TileMarkup)


@dataclass(frozen=True)
class ScoredRows:
    guesses: tuple[str, ...] = ()
    replies: tuple[int, ...] = ()
    typed: str = ""

    @property
    def solved(self) -> bool:
        return SOLVED in self.replies


class TiledSite(Site[Markup]):
    """A site of one or more Wordle boards."""

    @abstractmethod
    def tiles_in(self, page: Tag) -> list[list[Tag]]:
        """Each board's tiles, by the selectors."""

    def revealed_in(self, page: Tag, boards: int) -> list[list[str]]:
        """For each board, the words that the page gives as its answer."""
        return [[]] * boards

    @property
    def scoring_keys(self) -> tuple[str, ...]:
        return self.markup.correct.key, self.markup.present.key, self.markup.absent.key

    @property
    def wanted(self) -> Wanted:
        markup = self.markup
        return Wanted(
            parts=(self.essentials[0], markup.puzzle),
            inner=(markup.tile,),
            states=(markup.correct, markup.present, markup.absent),
        )

    def new_sight(self) -> Sight:
        return BoardSight(self.common.refusal_pattern, knows_shape=self.is_known)

    def read(self, page: Tag, seen: Tag | None = None) -> Reading:
        if seen:
            frames = seen.find_all("div")
            tiles = [list(frame.find_all("b")) for frame in frames]
            mode = self._shaped(len(tiles), int(str(frames[0]["aria-rowcount"])))
            boards = self._boards(tiles, mode, lambda tile: CLASSES.index(str(tile["class"])))
            typed = seen.p.get_text() if seen.p else ""
        else:
            tiles = self.tiles_in(page)
            boards = self._boards(tiles, mode := self._shape_of(tiles), self._colour)
            typed = next((board.typed for board in boards if not board.solved), "")
        position = _position_of(mode, boards)
        revealed = self.revealed_in(page, mode.words) if position.outcome else []
        states = str(seen["class"]).split() if seen else []
        return Reading(
            position,
            _answers_of(position, revealed),
            self.puzzle_in(page),
            typed="" if position.outcome else typed,
            refused="refused" in states,
            busy="busy" in states,
            read_by="sight" if seen else "selectors",
        )

    def _shaped(self, boards: int, rows: int, *keys: str) -> Mode:
        """The mode with the page's own boards and rows, where those are not known beforehand."""
        mode = self.mode
        if not self.is_known and boards <= MOST_BOARDS:
            if mode.game == UNNAMED_GAME:
                return unnamed_mode(boards, rows)
            return replace(mode, words=mode.words if mode.sequence else boards, budget=rows)
        if rows != mode.budget or (boards != mode.words and not mode.sequence):
            raise MarkupError(
                f"The page is cut off, has changed or is not {mode}: it has {boards} boards of "
                f"{rows} rows, not {mode.words} of {mode.budget}",
                *keys,
            )
        return mode

    def _shape_of(self, boards: list[list[Tag]]) -> Mode:
        count, keys = len(boards[0]), [query.key for query in self.essentials]
        others = boards[:1] if self.mode.sequence else boards
        if not count or count % WORD_LENGTH or any(len(tiles) != count for tiles in others):
            counts = ", ".join(str(len(tiles)) for tiles in others)
            raise MarkupError(f"A board is cut off or has changed: it has {counts} tiles", keys[-1])
        return self._shaped(len(boards), count // WORD_LENGTH, *keys)

    def _boards(
        self, tiles: list[list[Tag]], mode: Mode, colour_of: Callable[[Tag], int | None]
    ) -> list[ScoredRows]:
        boards: list[ScoredRows] = []
        for number, board in enumerate(tiles[: mode.words], start=1):
            boards.append(self._rows(board, colour_of, f"Board {number}"))
            if mode.sequence and not boards[-1].solved:
                break  # The rest have not opened, whatever their tiles say.
        return boards

    def _rows(
        self, tiles: Sequence[Tag], colour_of: Callable[[Tag], int | None], name: str
    ) -> ScoredRows:
        letters = [tile.get_text().strip().lower() for tile in tiles]
        guesses: list[str] = []
        replies: list[int] = []
        for start in range(0, len(tiles), WORD_LENGTH):
            end, place = start + WORD_LENGTH, f"{name}, row {len(guesses) + 1}"
            word = "".join(letters[start:end])
            row = tiles[start:end] if word else []
            colours = [colour for tile in row if (colour := colour_of(tile)) is not None]
            if not colours and not any(letters[end:]):
                return ScoredRows(tuple(guesses), tuple(replies), word)
            if len(colours) < WORD_LENGTH:
                raise MarkupError(f"{place} is not fully scored", *self.scoring_keys)
            if not is_word(word):
                raise MarkupError(f"{place} is scored but spells no word", self.markup.tile.key)
            guesses.append(word)
            replies.append(reply_from(colours))
            if replies[-1] == SOLVED:
                break
        return ScoredRows(tuple(guesses), tuple(replies))

    def _colour(self, tile: Tag) -> int | None:
        markup = self.markup
        queries = {EXACT: markup.correct, MISPLACED: markup.present, ABSENT: markup.absent}
        colours = [colour for colour, query in queries.items() if query.matches(tile)]
        if len(colours) > 1:
            keys = (queries[colour].key for colour in colours)
            raise MarkupError("The board contradicts itself: one tile has two colours", *keys)
        return colours[0] if colours else None


def _position_of(mode: Mode, boards: Sequence[ScoredRows]) -> BoardsPosition:
    guesses = max((board.guesses for board in boards), key=len)
    for number, board in enumerate(boards, start=1):
        if board.guesses != (guesses[: len(board.guesses)] if board.solved else guesses):
            raise SiteError(f"The boards contradict each other: board {number} has other guesses.")
    unopened = [ScoredRows()] * (mode.words - len(boards))
    return BoardsPosition(mode, guesses, tuple(board.replies for board in [*boards, *unopened]))


def _answers_of(position: BoardsPosition, revealed: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """Every board's word, or nothing. A word that the page reveals must fit its board."""
    answers = []
    for board, words in enumerate(revealed):
        rows = position.rows(board)
        fitting = [
            word
            for word in [*position.guesses, *words]
            if (word in words or (word, SOLVED) in rows)
            and all(score(guess, word) == reply for guess, reply in rows)
        ]
        if not fitting:
            return ()
        answers.append(fitting[0])
    return tuple(answers)
