import json
from datetime import datetime
from pathlib import Path

import click

from bot.cli import options
from solver.errors import InputError
from solver.modes import find_mode
from solver.words import parse_word

DRAWN_GAMES = 1000
FIGURES = (
    *("games", "won", "total_guesses", "mean_guesses", "standard_error", "worst"),
    *("distribution", "cpu_seconds", "setup_seconds", "slowest_turn"),
)


@click.command("bench")
@options.game_argument
@options.mode_option
@options.strategy_option
@click.option("--opener", metavar="WORD", help="Start every game with this word.")
@options.word_list_options
@click.option("--games", "games_file", type=options.FILE, help="A file with one game a line.")
@click.option("--history", type=options.FILE, help="Replay a table of dates and Wordle answers.")
@click.option("--from", "first", type=options.DATE, metavar="DATE", help="The first day to replay.")
@click.option("--count", type=click.IntRange(1, 10**6), metavar="N", help="Play only N games.")
@click.option("--seed", default=0, help="The seed for drawn games.")
@click.option("--workers", type=click.IntRange(1), metavar="N", help="Default: one for each core.")
@click.option("--log", type=options.FILE, help="Write each game's guesses on a line.")
@options.json_option
def command(
    game: str,
    mode_name: str,
    spec: str,
    opener: str | None,
    answers: Path | None,
    guesses: Path | None,
    closed: bool,
    games_file: Path | None,
    history: Path | None,
    first: datetime | None,
    count: int | None,
    seed: int,
    workers: int | None,
    log: Path | None,
    as_json: bool,
) -> None:
    """Measure a strategy over many games.

    By default Wordle plays each answer once, and the other games play 1,000 seeded draws.
    """
    from bot.support.progress import progress
    from bot.terminal.bench_report import print_report
    from bot.words import game_files
    from bot.words.answer_table import read_answer_table
    from bot.words.knowledge import load_lexicon
    from bot.words.word_files import chosen_lists
    from solver.benchmark import Game, run_benchmark
    from solver.strategies.spec import parse_strategy

    mode = find_mode(game, mode_name)
    if history and (games_file or not mode.dated_answers):
        raise InputError("--history is for Wordle, and takes the place of --games.")
    if first and not history:
        raise InputError("--from needs --history.")
    if opener and mode.prefilled:
        raise InputError(f"--opener does not apply to {mode}: the site plays the first guesses.")
    if log:
        _check_log(log, (answers, guesses, games_file, history))
    strategy = parse_strategy(spec, mode)
    lists = chosen_lists(mode, answers, guesses, closed)
    lexicon = load_lexicon(mode, lists)
    if opener and (opener := parse_word(opener)) not in lexicon.index:
        raise InputError(f"The opener {opener.upper()} is not an accepted word.")

    table = read_answer_table(history) if history else []
    if history:
        games = game_files.real_days(history, table, first.date() if first else None, mode, lists)
    elif games_file:
        games = game_files.read_games(games_file, mode, lists)
    elif mode.words == 1 and not count:
        games = [Game((word,)) for word in sorted(lists.answers)]
    else:
        games = game_files.drawn_games(mode, lists, count or DRAWN_GAMES, seed)
    games = games[:count]

    past = {answer.day: answer.word for answer in table}
    with progress("Playing", len(games)) as advance:
        report = run_benchmark(
            mode, lexicon, strategy, games, opener, past=past, workers=workers, advance=advance
        )
    if as_json:
        click.echo(json.dumps({name: getattr(report, name) for name in FIGURES}))
    else:
        print_report(f"{mode}, {spec}", report)
    if log:
        log.write_text("".join(" ".join(result.guesses) + "\n" for result in report.results))


def _check_log(log: Path, inputs: tuple[Path | None, ...]) -> None:
    """Before the games, not after minutes of them."""
    if log.resolve() in [path.resolve() for path in inputs if path]:
        raise InputError(f"--log would overwrite the input {log}.")
    if not log.parent.is_dir():
        raise InputError(f"Cannot write {log}: its folder does not exist.")
