"""The games of a benchmark: from a user's file, from real days, or drawn."""

from datetime import date
from pathlib import Path

from bot.words.answer_table import DatedAnswer
from bot.words.word_files import blaming, rows_of
from solver.benchmark import Game
from solver.draws import checked_answers
from solver.errors import InputError
from solver.modes import Mode
from solver.words import WordLists


def read_games(path: Path, mode: Mode, lists: WordLists) -> list[Game]:
    games = []
    for line, cells in rows_of(path):
        with blaming(path, line):
            # Numbers and dates only label a game.
            words = [cell for cell in cells if any(map(str.isalpha, cell))]
            games.append(Game.of(mode, words, lists))
    if not games:
        raise InputError(f"{path} holds no games.")
    return games


def real_days(
    path: Path, answers: list[DatedAnswer], first: date | None, mode: Mode, lists: WordLists
) -> list[Game]:
    games = []
    for answer in sorted(answers, key=lambda answer: answer.day):
        if not first or answer.day >= first:
            with blaming(path, answer.line):
                games.append(Game(checked_answers(mode, [answer.word], lists), day=answer.day))
    if not games:
        raise InputError(f"{path} has no day from {first} on.")
    return games
