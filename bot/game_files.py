"""The games of a benchmark: from a user's file, from real days, or drawn."""

from datetime import date
from pathlib import Path
from random import Random

from bot.answer_table import DatedAnswer
from bot.word_files import blaming, rows_of
from solver.benchmark import Game
from solver.errors import InputError
from solver.modes import Mode
from solver.puzzles import draw_secrets
from solver.squardle.rules import SIDE, grid_of
from solver.words import WordLists, parse_word


def read_games(path: Path, mode: Mode, lists: WordLists) -> list[Game]:
    games = []
    for line, cells in rows_of(path):
        with blaming(path, line):
            # Numbers and dates only label a game.
            words = [parse_word(cell) for cell in cells if any(map(str.isalpha, cell))]
            games.append(_game_of(words, mode, lists))
    if not games:
        raise InputError(f"{path} holds no games.")
    return games


def real_days(
    path: Path, answers: list[DatedAnswer], first: date | None, lists: WordLists
) -> list[Game]:
    games = []
    for answer in sorted(answers, key=lambda answer: answer.day):
        if not first or answer.day >= first:
            with blaming(path, answer.line):
                _check_secret(answer.word, lists)
            games.append(Game((answer.word,), day=answer.day))
    if not games:
        raise InputError(f"{path} has no day from {first} on.")
    return games


def drawn_games(mode: Mode, lists: WordLists, count: int, seed: int) -> list[Game]:
    if len(lists.answers) < mode.words + mode.prefilled:
        raise InputError(f"Too few answers to draw a game of {mode}: {len(lists.answers)}.")
    random, answers = Random(seed), sorted(lists.answers)
    games = []
    for _ in range(count):
        secrets = draw_secrets(mode, lists, random)
        others = [word for word in answers if word not in secrets] if mode.prefilled else []
        games.append(Game(secrets, tuple(random.sample(others, mode.prefilled))))
    return games


def _game_of(words: list[str], mode: Mode, lists: WordLists) -> Game:
    if mode.words == 2 * SIDE and len(words) == SIDE:
        # The columns of a full square spell its rows.
        words = [*map("".join, zip(*words, strict=True)), *words]
    wanted = mode.prefilled + mode.words
    if len(words) != wanted:
        raise InputError(f"Found {len(words)} words, but a game of {mode} takes {wanted}.")
    secrets = words[mode.prefilled :]
    for secret in secrets:
        _check_secret(secret, lists)
    if mode.game == "squardle":
        grid_of(mode, secrets)
    return Game(tuple(secrets), tuple(words[: mode.prefilled]))


def _check_secret(word: str, lists: WordLists) -> None:
    if word not in lists.answers and word not in lists.accepted:
        raise InputError(f"{word.upper()} is neither an answer nor an accepted word.")
    if lists.closed and word not in lists.answers:
        raise InputError(f"{word.upper()} is not among the answers, which --closed says are all.")
