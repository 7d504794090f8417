"""Go through a game turn by turn, and tell skill from luck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from statistics import fmean

from bot.history.store import Selection, load_entries
from bot.records import REPLAY, GameRecord
from bot.support.clock import is_current
from bot.words.knowledge import known_lists, load_lexicon
from solver.errors import InputError
from solver.lexicon import Lexicon
from solver.modes import Mode
from solver.planner import planner_for
from solver.position import Position
from solver.strategies.best import Best


@dataclass(frozen=True)
class TurnReview:
    """A turn that the site played for you has only its guess and candidates."""

    guess: str
    candidates_before: list[int]  # a count for each answer
    candidates_after: list[int]
    best: str | None = None
    expected: float | None = None  # guesses still needed with this word, itself included
    expected_with_best: float | None = None
    skill: int | None = None
    luck: float | None = None


def pick_game(selection: Selection) -> GameRecord:
    """The newest game with words. One that is still running only if its game was named."""
    share = spoiler = ""
    for entry in load_entries(selection, newest_first=True):
        if entry.player == REPLAY and not selection.player:
            continue
        if not (record := entry.as_record()):
            share = share or (
                f"{entry.title} came from a share text, which has no words to review. "
                f"Give them: playdle review {entry.mode.game} WORD..."
            )
        elif selection.game or not is_current(entry.mode, entry.day):
            return record
        else:
            mode = "" if entry.mode.name == "daily" else f" --mode {entry.mode.name}"
            spoiler = spoiler or (
                f"{entry.title} is still being played, and a review would show its answer. "
                f"To see it, name it: playdle review {entry.mode.game}{mode}"
            )
    raise InputError(
        spoiler or share or "The history has no such game. `playdle stats` shows what it has."
    )


def lexicon_for(record: GameRecord) -> Lexicon:
    """What the solver could know on the game's day."""
    position = record.position
    return lexicon_with(position.mode, {*position.guesses, *record.answers}, record.day)


def lexicon_with(mode: Mode, words: set[str], day: date | None = None) -> Lexicon:
    """The site took these words, so they exist. Nothing marks them as answers."""
    lists = known_lists(mode)
    return load_lexicon(mode, replace(lists, accepted=lists.accepted | words - lists.answers), day)


def rating_of(turns: Sequence[TurnReview]) -> tuple[float, float]:
    """A game's skill and luck."""
    skills = [turn.skill for turn in turns if turn.skill is not None]
    return fmean(skills), sum(turn.luck or 0 for turn in turns)


def review_game(position: Position, lexicon: Lexicon) -> list[TurnReview]:
    planner = planner_for(position.mode)
    positions = [position.after(turn) for turn in range(len(position.guesses) + 1)]
    counts = [[len(c.words) for c in planner.candidates(p, lexicon)] for p in positions]
    given = position.mode.prefilled
    outlooks = {turn: _outlook(p, lexicon) for turn, p in enumerate(positions) if turn >= given}
    reviews = []
    for turn, guess in enumerate(position.guesses):
        review = TurnReview(guess, counts[turn], counts[turn + 1])
        if turn >= given:
            best, with_best = outlooks[turn]
            needed = 1 + outlooks[turn + 1][1]
            if counts[turn] == counts[turn + 1]:  # Nothing was ruled out, so nothing was chance.
                expected = needed
            else:
                expected = planner.expected_guesses(positions[turn], lexicon, guess)
            review = replace(
                review,
                best=best,
                expected=expected,
                expected_with_best=with_best,
                skill=100 if guess == best else min(100, round(100 * with_best / expected)),
                luck=expected - needed,
            )
        reviews.append(review)
    return reviews


def _outlook(position: Position, lexicon: Lexicon) -> tuple[str | None, float]:
    """The best word, and the guesses still expected with it."""
    if position.outcome == "won":
        return None, 0.0
    if position.outcome == "lost":  # How far from the end was it? Let it run on.
        mode = position.mode
        position = replace(position, mode=replace(mode, budget=2 * mode.budget))
    best = Best().rank(position, lexicon, 1)[0]
    return best, planner_for(position.mode).expected_guesses(position, lexicon, best)
