"""Sight on drawn scenes, through the parser, with no browser."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import SiteError
from bot.play.mending import mended
from bot.selectors import load_selectors, parse
from bot.sight import NoBoardError
from bot.sites import seen_in, site_for
from solver.boards import BoardsPosition
from solver.lexicon import Lexicon
from solver.modes import unnamed_mode
from solver.scoring import reply_from, score
from solver.words import WordLists, shipped_lists
from tests.sight.scenes import BLANK, USUAL, board_at, keyboard_at, row_at, scene

WORDS = sorted(shipped_lists().answers)[::7]
PALETTES = {
    "dark": (0x3A3A3C, 0xB59F3B, 0x538D4E),
    "high contrast": (0x787C7E, 0x85C0F9, 0xF5793A),
    "bluish grey": (0x94A3B8, 0xEAB308, 0x22C55E),
    "orange for yellow": (0x808080, 0xFF8C00, 0x008000),
    "blue for green": (0x444444, 0xF0E442, 0x0072B2),
    "red for grey": (0xD9534F, 0xF0C419, 0x5CB85C),
    "the page's own grey": (BLANK, 0xFFCC00, 0x00CC88),
}


class Page:
    def __init__(self):
        self.site = site_for(unnamed_mode(), load_selectors())
        self.sight = self.site.new_sight()

    def read(self, *parts):
        html = self.sight.see(scene(*parts), self.site.mode).html
        return self.site.read(parse(""), seen_in(parse(html)))


@given(
    st.lists(st.sampled_from(WORDS), min_size=36, max_size=36, unique=True),
    st.sampled_from([1, 2, 4, 8, 32]),
    st.sampled_from([1, 2, 4]),
    st.sampled_from([0, 4, 30]),
    st.integers(1, 4),
)
def test_any_arrangement_of_boards_is_read(words, count, columns, between, turns):
    answers, rows = words[:count], count + 5
    guesses = [*words[32:], answers[0]][-turns - 1 :]
    boards = [
        board_at(
            30 + n % columns * (200 + between),
            30 + n // columns * (40 * rows + between),
            guesses,
            answer,
            rows,
            typed="ab",
            gap=0,
        )
        for n, answer in enumerate(answers)
    ]
    reading = Page().read(*boards, keyboard_at(-200))
    assert reading.position == BoardsPosition.scored(unnamed_mode(count, rows), guesses, answers)
    assert reading.typed == ("ab" if count > 1 else "")


@pytest.mark.parametrize("name", PALETTES)
def test_colours_are_told_in_any_theme(name):
    guesses = ["crane", "about", "abbey"]
    reading = Page().read(board_at(30, 30, guesses, "abbey", palette=PALETTES[name]))
    assert reading.position == BoardsPosition.scored(unnamed_mode(), guesses, ["abbey"])


def test_a_word_that_spells_a_keyboards_row_across_two_boards_is_read():
    boards = [board_at(30 + 220 * n, 30, ["tower"], word, 7) for n, word in enumerate(WORDS[:2])]
    assert Page().read(*boards).position.guesses == ("tower",)


def test_examples_and_keys_are_no_board():
    examples = [
        row_at(400, 30 + 50 * n, word, [USUAL[n], *[BLANK] * 4])
        for n, word in enumerate(("weary", "pills", "vague"))
    ]
    with pytest.raises(NoBoardError):
        Page().read(*examples, keyboard_at(400))
    reading = Page().read(*examples, keyboard_at(400), board_at(30, 30, [], "abbey"))
    assert reading.position == BoardsPosition.start(unnamed_mode())


def test_a_row_that_is_still_turning_is_not_read():
    tiles = board_at(30, 30, ["crane", "about"], "abbey")
    for tile in tiles[8:10]:
        tile[5] = BLANK
    with pytest.raises(SiteError, match="partly coloured"):
        Page().read(tiles)


def test_a_typed_word_is_no_guess_whatever_its_fill():
    page, empty = Page(), board_at(30, 74, [], "abbey", rows=5)
    page.sight.expect(["crane"])
    for fill in 0xCCCCCC, 0xFF5555:  # as typed, then as refused
        reading = page.read(row_at(30, 30, "crane", [fill] * 5), empty)
        assert (reading.position.guesses, reading.typed) == ((), "crane")
        page.sight.is_entered = True


def test_boards_that_grow_keep_their_guesses():
    page, guesses = Page(), ["crane", "moist", "fjord", "nymph", "vivid"]
    for turns in range(1, 6):
        page.sight.expect(guesses[:turns])
        page.sight.is_entered = True
        boards = [
            board_at(30 + 260 * n, 30, guesses[:turns], answer, rows=turns + 1)
            for n, answer in enumerate(("abbey", "halve"))
        ]
        assert page.read(*boards).position.guesses_left == 7 - turns


def test_a_clone_that_paints_every_copy_yellow_is_understood():
    words = frozenset({"abide", "speed", "crane"})
    lexicon = Lexicon(unnamed_mode(), WordLists(words, words))
    shown = BoardsPosition(unnamed_mode(), ("speed",), ((reply_from([0, 0, 1, 1, 1]),),))
    assert mended(shown, lexicon).replies == ((score("speed", "abide"),),)


def test_an_answer_drawn_as_a_winning_row_is_no_win():
    page, guesses = Page(), ["crane", "moist", "fjord", "nymph", "vivid", "about"]
    page.sight.expect(guesses)
    page.sight.is_entered = True
    position = page.read(board_at(30, 30, [*guesses, "abbey"], "abbey", rows=7)).position
    assert (position.outcome, position.guesses) == ("lost", tuple(guesses))


def test_a_board_may_put_its_newest_row_on_top():
    page = Page()
    page.sight.expect(["crane", "about"])
    page.sight.is_entered = True
    tiles = board_at(30, 30, ["crane", "about"], "abbey", rows=3)
    upside_down = [[x, 300 - y, *rest] for x, y, *rest in tiles]
    assert page.read(upside_down).position.guesses == ("crane", "about")
