"""Boards and ways to play them, for Squardle's tests."""

import re
from random import Random

import numpy as np

from solver.modes import find_mode
from solver.squardle import planner
from solver.squardle.generate import draw_board
from solver.squardle.layout import HOLE, SQUARES, number_of
from solver.squardle.rules import UNREAD, SquardlePosition, grid_of
from solver.words import shipped_lists

DAILY, WEEKLY = find_mode("squardle"), find_mode("squardle", "weekly")
ANSWERS = sorted(shipped_lists().answers)
BOARD = ("shelf", "aisle", "gayer", "slang", "essay", "freer")
SQUARE = ("share", "cabal", "avoid", "reuse", "enter", "scare", "haven", "about", "raise", "elder")


def drawn(mode, seed):
    return draw_board(mode, ANSWERS, Random(seed))


def after(mode, guesses, answers):
    position = SquardlePosition(mode)
    for guess in guesses:
        position = position.play(guess, answers)
    return position


def unread(position, counts=r"\d"):
    """The position as seen by someone who cannot read the counts that match `counts`."""
    seen = SquardlePosition(position.mode)
    for turn in position.turns:
        lines = (
            [re.sub(counts, UNREAD, hint) for hint in line] for line in (turn.row, turn.column)
        )
        seen = seen.extended(turn.guess, *lines)
    return seen


def played_out(position, answers, lexicon, rank=planner.rank):
    while not position.outcome:
        position = position.play(rank(position, lexicon, 1)[0], answers)
    return position


def as_letters(mode, boards):
    letters = np.full((len(boards), SQUARES), HOLE, np.uint8)
    for row, answers in zip(letters, boards, strict=True):
        for square, letter in grid_of(mode, answers).items():
            row[number_of(square)] = ord(letter) - ord("a")
    return letters
