"""Give the bot a result for past puzzles, with no browser."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import islice

from bot.history.database import transaction
from bot.history.entry import Entry
from bot.history.known_answers import known_puzzles
from bot.history.review import lexicon_with
from bot.history.rows import is_variant, mode_order, same_puzzles
from bot.history.store import Selection, load_entries, load_rows, stored_modes
from bot.history.writing import write_entry
from bot.records import BOT, BOTS, REPLAY, GameRecord
from bot.support.clock import is_current
from bot.words.past_answers import load_answers
from solver.benchmark import Game, run_benchmark
from solver.modes import MODES, Mode
from solver.position import start
from solver.strategies.spec import parse_strategy

log = logging.getLogger(__name__)
STRATEGY = "best"
_GAMES_A_SAVE = 100  # An interrupted run loses no more.


@dataclass(frozen=True)
class Backlog:
    mode: Mode
    games: list[Game]  # those that people played first, then the newest
    done: int  # puzzles that already have a result of the bot's
    unknown: int  # puzzles that people played, and whose answers are not known


def replayable_modes(selection: Selection) -> list[Mode]:
    """Each in the shape of its latest game, which for a user's own site the page decided."""
    modes = {(mode.game, mode.name): mode for mode in MODES if mode.dated_answers}
    for game, name in stored_modes():
        (latest,) = islice(load_entries(Selection(game, name), newest_first=True), 1)
        modes[game, name] = latest.mode
    return [
        mode
        for mode in sorted(modes.values(), key=mode_order)
        if selection.game in (None, mode.game) and mode.calendar and not is_variant(mode)
        if selection.mode in (None, *same_puzzles(mode.game, mode.name))
    ]


def find_backlog(mode: Mode, since: date | None, until: date | None) -> Backlog:
    def is_wanted(day: date) -> bool:
        return (since or day) <= day <= (until or day) and not is_current(mode, day)

    known = {day: game for day, game in known_puzzles(mode).items() if is_wanted(day)}
    done, played = set(), set()
    rows = load_rows(("mode", "player", "date", "answers"), Selection(mode.game))
    for name, player, text, answers in rows:
        if name in same_puzzles(mode.game, mode.name) and is_wanted(
            day := date.fromisoformat(text)
        ):
            # A replay is made again if its day's answer has been corrected since.
            is_stale = day in known and answers != " ".join(known[day].answers)
            if player == BOT or (player == REPLAY and not is_stale):
                done.add(day)
            elif player not in BOTS:
                played.add(day)
    days = sorted(known.keys() - done, key=lambda day: (day in played, day), reverse=True)
    return Backlog(mode, [known[day] for day in days], len(done), len(played - done - known.keys()))


def replay(backlog: Backlog, workers: int | None, advance: Callable[[int], None]) -> list[Entry]:
    """For each puzzle the solver knows the answers of earlier days only, as in live play."""
    mode, entries = backlog.mode, []
    words = {word for game in backlog.games for word in (*game.answers, *game.prefilled)}
    lexicon, strategy = lexicon_with(mode, words), parse_strategy(STRATEGY, mode)
    past = load_answers() if mode.dated_answers else {}
    for first in range(0, len(backlog.games), _GAMES_A_SAVE):
        games = backlog.games[first : first + _GAMES_A_SAVE]
        report = run_benchmark(
            mode, lexicon, strategy, games, past=past, workers=workers, advance=advance
        )
        played = zip(games, report.results, strict=True)
        records = [_record(mode, game, result.guesses) for game, result in played]
        entries += _store([Entry.of(record) for record in records if record.position.outcome])
    if unfinished := len(backlog.games) - len(entries):
        log.warning("%s: the solver found no word that fits in %d puzzles.", mode, unfinished)
    return entries


def _record(mode: Mode, game: Game, guesses: Sequence[str]) -> GameRecord:
    position = start(mode)
    for guess in guesses:
        position = position.play(guess, game.answers)
    return GameRecord(position, None, game.day, game.answers, REPLAY, STRATEGY)


def _store(entries: list[Entry]) -> list[Entry]:
    with transaction(write=True) as db:
        for entry in entries:
            db.execute(
                "DELETE FROM games WHERE (game, mode, player, identity) = (?, ?, ?, ?)",
                (entry.mode.game, entry.mode.name, REPLAY, entry.identity),
            )
            write_entry(db, entry)
    return entries
