"""A finished game from its words alone: the colours follow from the answers."""

from collections.abc import Sequence
from datetime import date

from bot.history.entry import check_released, place_in_calendar
from bot.history.known_answers import known_puzzles
from bot.records import ME, GameRecord
from bot.support.clock import is_current
from bot.words.knowledge import known_lists
from solver.draws import checked_answers
from solver.errors import InputError
from solver.modes import Mode
from solver.position import Position, start
from solver.words import parse_word


def game_from_words(
    mode: Mode, words: Sequence[str], answers: Sequence[str] = (), day: date | None = None
) -> GameRecord:
    """Without `answers`, those stored for `day` are used, or else the word that ended the game."""
    guesses, lists = [parse_word(word) for word in words], known_lists(mode)
    puzzle = None
    if day:
        puzzle, day = place_in_calendar(mode, None, day)
        check_released(day, date.today())
    if len(guesses) <= mode.prefilled:
        rows = f", after the {mode.prefilled} that the site played" * bool(mode.prefilled)
        raise InputError(f"Give the words that you played{rows}.")
    if answers:
        answers = checked_answers(mode, answers, lists)
    elif day:
        answers = _stored_answers(mode, day, guesses)
    elif mode.words == 1 and len(guesses) < mode.budget:
        answers = checked_answers(mode, guesses[-1:], lists)
    else:
        raise InputError("These words do not tell the answer. Give it, or the puzzle's date.")
    for guess in guesses:
        if guess not in lists.accepted and guess not in lists.answers and guess not in answers:
            raise InputError(f"{guess.upper()} is not an accepted word.")
    return GameRecord(_finished(mode, guesses, answers), puzzle, day, tuple(answers), ME)


def _stored_answers(mode: Mode, day: date, guesses: Sequence[str]) -> tuple[str, ...]:
    known = known_puzzles(mode).get(day) if mode.calendar else None
    # Any six words must not be a way to see the answer that the bot found this morning.
    if known and (not is_current(mode, day) or set(known.answers) <= set(guesses)):
        return known.answers
    if is_current(mode, day):
        raise InputError(f"The puzzle of {day} is still being played, so give its answer too.")
    hint = f", or run `playdle sync {mode.game}`" if mode.dated_answers else ""
    raise InputError(f"No answer is stored for {str(mode).title()} of {day}. Give it{hint}.")


def _finished(mode: Mode, guesses: Sequence[str], answers: Sequence[str]) -> Position:
    position = start(mode)
    for guess in guesses:
        if position.outcome:
            raise InputError(f"The game was already {position.outcome} before {guess.upper()}.")
        if objection := position.objection(guess):
            raise InputError(f"Hard mode does not allow {guess.upper()}: {objection}.")
        position = position.play(guess, answers)
    if not position.outcome:
        raise InputError("These words neither win nor lose that puzzle. Give all of the guesses.")
    return position
