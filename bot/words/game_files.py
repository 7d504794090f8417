"""The games of a benchmark: from a user's file, or from real days."""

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
    for place, words in rows_of(path):
        with blaming(path, place):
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
            with blaming(path, answer.place):
                games.append(Game(checked_answers(mode, [answer.word], lists), day=answer.day))
    if not games:
        raise InputError(f"{path} has no day from {first} on.")
    return games
