"""Read Wordle boards: which rows are scored, in what colours, and what is being typed."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from bot.errors import SiteError
from bot.selectors import Pattern
from bot.sight.base import Sight, Sighting
from bot.sight.fit import known_letters, letters_in, loosely_fitting
from bot.sight.layout import Layout, Stack, find_layout
from bot.sight.palette import MOST_FAMILIES, Meanings, family_of, is_signal, is_usual, meanings_of
from bot.sight.rows import Row, letters_of
from bot.sight.scene import Motion, Scene, Tile, area_of
from solver.modes import Mode
from solver.scoring import ABSENT, SOLVED, WORD_LENGTH, reply_from

CLASSES = ("absent", "present", "correct")  # by colour
# A script's own animation does not announce itself, so a colour has to hold still. In seconds:
_NEW_COLOUR_HOLD = 0.06
_UNCHANGED_TILE_HOLD = 0.8  # longer than the pause between two tiles' turns
_SPARE_GUESSES = 5  # what a game whose boards grow allows beyond one guess a board


class BoardSight(Sight):
    def __init__(self, refusal: Pattern, *, knows_shape: bool) -> None:
        super().__init__(refusal)
        self._knows_shape = knows_shape
        self._unscored: set[int] = set()  # fills seen on empty tiles and typed ones
        self._unused_keys: dict[str, int] = {}  # each key's fill before the first guess
        self._passed: list[str] = []  # the rows below which the page has taken letters
        self._budget = 0
        self._found: tuple[Scene, Layout] | None = None

    def _see(self, scene: Scene, mode: Mode) -> Sighting:
        if not self._found or self._found[0] is not scene:
            rows_expected = mode.budget if self._knows_shape else None
            self._found = scene, find_layout(scene.tiles, rows_expected, "".join(self.words[:1]))
        layout = self._without_revealed_answers(self._found[1])
        self.area = area_of(tile for row in layout.boards[0] for tile in row)
        full = [list(takewhile(_is_full, board)) for board in layout.boards]
        words = [letters_of(row) for row in max(full, key=len)]
        last = len(words) - 1
        earlier = _meanings([rows[:last] for rows in full] if words else [])
        playing = [
            board
            for board, rows in zip(layout.boards, full, strict=True)
            if SOLVED not in (_reply(row, earlier) for row in rows[: max(last, 0)])
        ][: 1 if mode.sequence else None]
        if any(_letters_at(board, len(words)) for board in playing):
            self._passed = words
        self._note_unscored(layout, playing, len(words))
        tiles = [tile for board in playing if words and last < len(board) for tile in board[last]]
        hold = self._hold_for(tiles, words, earlier, layout) if tiles else None
        scored = len(words) - (bool(tiles) and hold is None)
        meanings = _meanings([rows[:scored] for rows in full])
        boards = [_until_solved(rows[:scored], meanings) for rows in full]
        open_boards = [
            board
            for board, rows in zip(layout.boards, boards, strict=True)
            if not rows or _reply(rows[-1], meanings) != SOLVED
        ]
        typed = self._typed(scene, layout, open_boards, scored)
        budget = self._budget_of(layout.boards, len(words), mode, bool(open_boards))
        if open_boards and scored >= budget:  # A loss is final, so the last colours must be too.
            hold = max(hold or 0, _UNCHANGED_TILE_HOLD)
        content = "".join(_written(rows, meanings, budget) for rows in boards)
        is_busy = hold is not None and any(tile.motion for tile in tiles)
        return Sighting(
            self._section(scene, f"{content}<p>{typed}</p>", is_busy=is_busy),
            is_settled=self._seconds_held((words, [tile.fill for tile in tiles])) >= (hold or 0),
            is_sure=is_usual(meanings),
        )

    def _without_revealed_answers(self, layout: Layout) -> Layout:
        """After a loss, a page may draw the answer as a winning row. The game ended above it."""

        def is_guess(row: Row) -> bool:
            is_alike = len({tile.fill for tile in row}) == 1 and family_of(row[0].fill) == "green"
            return not (is_alike and _is_full(row)) or letters_of(row) in self._played

        if not self.words or all(is_guess(row) for board in layout.boards for row in board):
            return layout
        boards = [list(takewhile(is_guess, board)) for board in layout.boards]
        if min(map(len, boards)) < len(self.words) - 1 or not all(boards):
            raise SiteError("The board shows a winning row that the bot did not play.")
        self._budget = max(map(len, boards))
        return replace(layout, boards=boards)

    def _note_unscored(self, layout: Layout, playing: list[Stack], full_rows: int) -> None:
        rest = [tile for board in playing for row in board[full_rows:] for tile in row]
        if not any(tile.motion for tile in rest):
            self._unscored |= {tile.fill for tile in rest}
        if not self._unused_keys:
            self._unused_keys = {key.letter: key.fill for key in layout.keys}

    def _hold_for(
        self, tiles: list[Tile], words: list[str], earlier: Meanings, layout: Layout
    ) -> float | None:
        """How long the last full row must hold still to count as scored. None if it is not."""
        fills = {tile.fill for tile in tiles}
        greys = {fill for fill, colour in earlier.items() if colour == ABSENT}
        changed = (fills - self._unscored) | (fills & (earlier.keys() - greys))
        is_passed = words == self._passed
        is_ours = words == self.words
        is_coloured = any(is_signal(fill) or fill in earlier for fill in changed)
        if any(tile.motion == Motion.REPAINTING for tile in tiles) and (changed or self.is_entered):
            raise SiteError("The tiles are still turning.")
        if is_ours and not self.is_entered and not is_passed and not is_coloured:
            self._unscored |= fills
            return None
        if not changed:
            if not is_passed:
                return None
            if not fills <= greys and not self._keys_went_grey(words[-1], layout):
                raise SiteError("The page took a guess, but shows no colours for it.")
            return _UNCHANGED_TILE_HOLD
        if fills != changed:
            if not fills - changed <= greys and any(
                family_of(f) == "grey" for f in changed | greys
            ):
                raise SiteError("A row is only partly coloured.")
            # Tiles turn from left to right, and here grey looks like no colour at all.
            ends = tiles[WORD_LENGTH - 1 :: WORD_LENGTH]
            return _NEW_COLOUR_HOLD if ends[-1].fill in changed else _UNCHANGED_TILE_HOLD
        if fills <= earlier.keys():
            return 0
        if len(fills) > 1 or is_coloured:
            return _NEW_COLOUR_HOLD
        # One new colour throughout may be how the page draws a typed word, or a refused one.
        is_plain = is_ours and family_of(tiles[0].fill) not in ("red", "purple")
        return _UNCHANGED_TILE_HOLD if is_passed or is_plain else None

    def _keys_went_grey(self, word: str, layout: Layout) -> bool:
        fills = {key.letter: key.fill for key in layout.keys}
        return all(
            fills.get(letter) != self._unused_keys.get(letter)
            and family_of(fills.get(letter, 0)) == "grey"
            for letter in word
        )

    def _typed(self, scene: Scene, layout: Layout, boards: list[Stack], row: int) -> str:
        """Some pages show the word being typed apart from the boards."""
        word = self.words[row] if len(self.words) == row + 1 else ""
        apart = [*map(letters_of, layout.loose), *map(str.lower, scene.texts)]
        shown = [_letters_at(board, row) for board in boards]
        return next(filter(None, shown), word if word in apart else "")

    def _budget_of(self, boards: list[Stack], full_rows: int, mode: Mode, is_open: bool) -> int:
        """The rows of a board that is drawn in full. One that grows shows only its open row."""
        rows = max(map(len, boards))
        is_found_lost = is_open and rows == full_rows > len(boards) + 3 and not self.words
        if rows > len(boards) and (rows > full_rows + 1 or is_found_lost):
            self._budget = rows
        usual = mode.budget if mode.words == len(boards) else len(boards) + _SPARE_GUESSES
        return self._budget or max(rows, mode.budget if self._knows_shape else usual)


def _is_full(row: Row) -> bool:
    return all(tile.letter for tile in row)


def _letters_at(board: Stack, row: int) -> str:
    return letters_of(board[row]) if row < len(board) else ""


def _reply(row: Row, meanings: Meanings) -> int:
    return reply_from(meanings[tile.fill] for tile in row)


def _until_solved(rows: Sequence[Row], meanings: Meanings) -> Sequence[Row]:
    """Some solved boards go on taking letters."""
    end = next((n for n, row in enumerate(rows, 1) if _reply(row, meanings) == SOLVED), len(rows))
    return rows[:end]


def _meanings(boards: list[list[Row]]) -> Meanings:
    def obeys_rule(meanings: Meanings) -> bool:
        for rows in boards:
            turns = [(letters_of(r), _reply(r, meanings)) for r in _until_solved(rows, meanings)]
            is_solved = turns and turns[-1][1] == SOLVED
            words = letters_in([turns[-1][0]]) if is_solved else known_letters()
            if not len(loosely_fitting(words, turns)):
                return False
        return True

    fills = {tile.fill for rows in boards for row in rows for tile in row}
    if len(set(map(family_of, fills))) > MOST_FAMILIES:
        raise SiteError("The tiles have too many colours to tell what they mean.")
    return meanings_of(fills, obeys_rule)


def _written(rows: Sequence[Row], meanings: Meanings, budget: int) -> str:
    tiles = (f'<b class="{CLASSES[meanings[t.fill]]}">{t.letter}</b>' for row in rows for t in row)
    return f'<div aria-rowcount="{budget}">{"".join(tiles)}</div>'
