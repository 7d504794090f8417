import json
from datetime import datetime
from functools import partial
from pathlib import Path

import click

from bot.cli import options
from solver.errors import InputError
from solver.modes import find_mode
from solver.strategies.tokens import tokens_of


@click.command("bench")
@options.game_argument
@options.mode_option
@click.option(
    "--strategy",
    "specs",
    multiple=True,
    default=["best"],
    metavar="SPEC",
    help="A name from `playdle strategies`, or FILE.py:NAME. Repeat it to compare with the first.",
)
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
    specs: tuple[str, ...],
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

    By default a game of one board plays each answer once, and the others play 1,000 seeded draws.
    """
    from bot.support.progress import progress
    from bot.terminal.bench_report import figures_of, print_reports
    from bot.words import game_files
    from bot.words.answer_table import read_answer_table
    from bot.words.knowledge import chosen_lists, load_lexicon
    from bot.words.own_strategies import load_strategy
    from solver.benchmark import run_benchmark
    from solver.benchmark.games import checked_opener, usual_games

    mode = find_mode(game, mode_name)
    if history and (games_file or not mode.dated_answers):
        raise InputError("--history is for Wordle, and takes the place of --games.")
    if first and not history:
        raise InputError("--from needs --history.")
    if log:
        _check_log(log, (answers, guesses, games_file, history, *_files_in(specs)))
    strategies = [load_strategy(spec, mode) for spec in specs]
    lists = chosen_lists(mode, answers, guesses, closed)
    lexicon = load_lexicon(mode, lists)
    opener = checked_opener(opener, lexicon)

    table = read_answer_table(history) if history else []
    if history:
        games = game_files.real_days(history, table, first.date() if first else None, mode, lists)
    elif games_file:
        games = game_files.read_games(games_file, mode, lists)
    else:
        games = usual_games(mode, lists, count, seed)
    games = games[:count]

    past = {answer.day: answer.word for answer in table}
    with progress("Playing", len(games) * len(strategies)) as advance:
        play = partial(run_benchmark, past=past, workers=workers, advance=advance)
        reports = [(str(each), play(mode, lexicon, each, games, opener)) for each in strategies]
    if as_json:
        click.echo(json.dumps(figures_of(reports)))
    else:
        print_reports(mode, reports)
    if log:
        by_game = zip(*(report.results for _, report in reports), strict=True)
        lines = ("\t".join(" ".join(each.guesses) for each in played) for played in by_game)
        log.write_text("".join(f"{line}\n" for line in lines))


def _files_in(specs: tuple[str, ...]) -> list[Path]:
    return [Path(token.file) for spec in specs for token in tokens_of(spec) if token.file]


def _check_log(log: Path, inputs: tuple[Path | None, ...]) -> None:
    """Before the games, not after minutes of them."""
    if log.resolve() in [path.resolve() for path in inputs if path]:
        raise InputError(f"--log would overwrite the input {log}.")
    if not log.parent.is_dir():
        raise InputError(f"Cannot write {log}: its folder does not exist.")
