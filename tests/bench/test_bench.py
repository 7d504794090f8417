import json
import statistics

import pytest
from click.testing import CliRunner

from bot.cli import main
from solver import InputError, Solver
from solver.benchmark import run_benchmark
from solver.lexicon import Lexicon
from solver.modes import find_mode
from solver.strategies.best import Best
from solver.words import WordLists

WORDS = ["batch", "catch", "crane", "hello", "latch", "tests", "value", "world"]


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, game="wordle", **files):
        for name, text in {"answers": "\n".join(WORDS), **files}.items():
            (tmp_path / name).write_bytes(text.encode())
            arguments += (f"--{name}", name)
        return CliRunner().invoke(main, ["bench", game, "--workers", "1", *arguments])

    return run


def test_figures_agree_with_the_log(bench, tmp_path):
    figures = json.loads(bench("--json", "--opener", "HELLO", "--log", "log").stdout)
    games = [line.split() for line in (tmp_path / "log").read_text().splitlines()]
    assert [(game[0], game[-1]) for game in games] == [("hello", word) for word in WORDS]
    assert figures["games"] == figures["won"] == len(WORDS)
    assert figures["total_guesses"] == sum(map(len, games))
    assert figures["worst"] == max(map(len, games))


def test_workers_change_nothing():
    mode = find_mode("wordle")
    lexicon = Lexicon(mode, WordLists(frozenset(WORDS), frozenset(WORDS)))
    reports = [
        run_benchmark(mode, lexicon, Best(), [[w] for w in WORDS], workers=n) for n in (1, 2)
    ]
    alone, together = ([result.guesses for result in report.results] for report in reports)
    assert alone == together


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffWord\r\n" + "\r\n\r\n".join(WORDS).upper(),
        "My favourite answers\n" + ", ".join(WORDS),
        json.dumps(WORDS),
        "rank,word\n" + "\n".join(f"{n},{word}" for n, word in enumerate(WORDS)),
        "Words\n" + "\n".join(reversed(WORDS)),
        "words\n" + "\n".join(WORDS),
    ],
)
def test_word_files_as_people_save_them(bench, text):
    clean, messy = bench().stdout, bench(answers=text).stdout
    assert "won 8 of 8" in messy
    assert messy.partition("CPU")[0] == clean.partition("CPU")[0]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"answers": "\n\n"}, "answers holds no words"),
        ({"answers": "cran\nhello"}, "answers, line 1: 'cran' is not a word"),
        ({"games": "hello\n\nzzzzz"}, "games, line 3: ZZZZZ is neither"),
        ({"games": "hello world"}, "games, line 1: A game of wordle hides one word, not 2"),
        ({"history": "2025-01-01,hello\n2025-01-02,zzzzz"}, "history, line 2: ZZZZZ is neither"),
    ],
)
def test_bad_files_name_the_line(bench, files, message):
    result = bench(**files)
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_log_never_replaces_an_input(bench, tmp_path):
    assert bench("--log", "answers").exit_code == 2
    assert (tmp_path / "answers").read_text().split() == WORDS


def test_rescue_starts_with_the_prefilled_rows(bench, tmp_path):
    games = "number,date,p1,p2,w1,w2,w3,w4\n7,2026-01-01,batch,crane,hello,world,tests,value"
    bench("--mode", "rescue", "--log", "log", game="quordle", games=games)
    played = (tmp_path / "log").read_text().split()
    assert played[:2] == ["batch", "crane"]
    assert sorted(played[2:]) == ["hello", "tests", "value", "world"]


def test_a_replayed_day_learns_nothing_from_itself_or_later(bench, tmp_path):
    def opener_of_second_day(word, later):
        days = f"2025-01-01,batch\n2025-01-02,{word}\n2025-01-03,{later}"
        bench("--from", "2025-01-02", "--log", "log", history=days)
        return (tmp_path / "log").read_text().split()[0]

    assert len({opener_of_second_day(word, later) for word in WORDS for later in WORDS[:3]}) == 1


def test_several_strategies_play_the_same_games_and_are_paired(bench, tmp_path):
    arguments = "--strategy", "best", "--strategy", "alpha", "--count", "20"
    figures = json.loads(bench(*arguments, "--json", "--log", "log").stdout)
    lines = (tmp_path / "log").read_text().splitlines()
    pairs = [[game.split() for game in line.split("\t")] for line in lines]
    assert len(pairs) == 20 and all(best[-1] == alpha[-1] for best, alpha in pairs)
    gaps = [len(alpha) - len(best) for best, alpha in pairs]
    (difference,) = figures["differences"]
    assert [each["strategy"] for each in figures["strategies"]] == ["best", "alpha"]
    assert difference["mean_guesses"] == pytest.approx(statistics.mean(gaps))
    assert difference["standard_error"] == pytest.approx(statistics.stdev(gaps) / 20**0.5)
    assert f"alpha: {statistics.mean(gaps):+.4f} guesses" in bench(*arguments).stdout


def test_reports_of_other_games_are_not_paired():
    solver = Solver(answers=WORDS, strategy="alpha")
    with pytest.raises(InputError, match="same games"):
        solver.bench(["batch"]).minus(solver.bench(["catch"]))


def test_a_first_word_that_could_be_a_title_is_kept_or_named(bench):
    assert "won 4 of 4" in bench(answers="guess\nabbey\nabout\nzebra").stdout
    titled = bench(answers="Guess\nabbey\nabout\nzebra")
    assert "won 3 of 3" in titled.stdout and "line 1: skipped the title 'Guess'" in titled.stderr


def test_a_bad_row_of_the_history_is_named_and_the_rest_are_played(bench):
    result = bench(history="2025-01-01,hello\n2025-01-32,world\n2025-01-03,crane")
    assert "won 2 of 2" in result.stdout and "line 2" in result.stderr
