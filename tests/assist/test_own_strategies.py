import json
import pickle
import re
import sys
from pathlib import Path

import pytest

from bot.words.own_strategies import anchored_spec, installed_strategy, load_strategy
from solver import ContradictionError, InputError, Solver, Strategy, StrategyError, parse_strategy
from solver.lexicon import Lexicon
from solver.notation import parse_position
from solver.position import start
from solver.strategies.catalogue import description_of
from tests.assist.samples import ANSWERS, LISTS, SQUARDLE, WORDLE

SOURCE = """\
import sys
from solver import Strategy, parse_strategy
from solver.strategies.base import Composite

def last(position, lexicon, count):
    "The last candidate."
    return parse_strategy("alpha", position.mode).rank(position, lexicon, 9999)[::-1]

class Last(Strategy):
    kinds = ("boards",)
    def rank(self, position, lexicon, count):
        return last(position, lexicon, count)

class Reverse(Composite):
    def rank(self, position, lexicon, count):
        return self.children[0].rank(position, lexicon, 9999)[::-1]

ready = Last()
def raises(*_): return 1 / 0
def leaves(*_): sys.exit()
def invents(*_): return ["zzzzz"]
def careless(*_): return ["moist"]
def nothing(*_): return []
def bare(*_): return "crane"
class Unfinished(Strategy): pass
number = 3
def talks(*_): print("thinking"); return ["crane"]

from solver.strategies.one_board import CandidateScorer
class Unsigned(CandidateScorer):
    def scores(self, board): return board.letters[:, 0].astype("uint8")
class Listed(CandidateScorer):
    def scores(self, board): return [word == board.candidates[-1] for word in board.candidates]
class Short(CandidateScorer):
    def scores(self, board): return [1]
"""
LAST = max(ANSWERS)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "My words, {old}"
    folder.mkdir()
    (folder / "Mine.py").write_text(SOURCE)
    (folder / "broken.py").write_text("def rank(:\n")
    monkeypatch.chdir(folder)
    monkeypatch.setattr("sys.path", list(sys.path))
    return folder


def first_word(strategy, lexicon=None):
    return strategy.rank(start(WORDLE), lexicon or Lexicon(WORDLE, LISTS), 1)


@pytest.mark.parametrize(
    "spec",
    [
        "Mine.py:Last",
        "Mine.py:last",
        "Mine.py:ready",
        "Mine.py:Reverse{alpha}",
        "chain{Mine.py:last}",
    ],
)
def test_a_class_a_function_or_an_object_plays_and_reaches_a_worker(suggest, spec):
    assert suggest("wordle", "--strategy", spec, "--top", 1)["suggestions"] == [LAST]
    copy = pickle.loads(pickle.dumps(load_strategy(spec, WORDLE)))
    assert (str(copy), first_word(copy)) == (spec, [LAST])


def test_assist_and_game_take_a_file(run):
    spec = "--strategy", "Mine.py:last"
    assert f"{LAST.upper()}>" in run("assist", "wordle", *spec).stdout
    assert f"try {LAST.upper()}" in run("game", "wordle", *spec, lines=["hint"]).stdout


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("Mine.py:raises", "Mine.py:raises failed in Mine.py, line 19: ZeroDivisionError"),
        ("chain{alpha,Mine.py:raises}", "strategy Mine.py:raises failed"),
        ("Mine.py:leaves", "Mine.py:leaves failed in Mine.py, line 20: SystemExit"),
        (
            "Mine.py:invents",
            "Mine.py:invents chose a word that cannot be played: 'zzzzz'. It is not",
        ),
        ("Mine.py:careless", "cannot be played: 'moist'. Guess must contain R"),
        ("Mine.py:nothing", "Mine.py:nothing returned no word"),
        ("Mine.py:bare", "Mine.py:bare returned no list of words: 'crane'"),
        ("Mine.py:Unfinished", "Mine.py:Unfinished must define rank"),
        ("Mine.py:number", "Mine.py:number is neither"),
        ("Mine.py:Lats", "has no 'Lats'. It defines last, Last, Reverse"),
        ("Mine.py", "needs a name"),
        ("gone.py:x", "Cannot read the strategy file"),
        ("broken.py:x", "broken.py:x cannot be loaded: SyntaxError"),
    ],
)
def test_a_faulty_strategy_is_named(run, spec, message):
    result = run("suggest", "wordle", "crane:01000", "--mode", "hard", "--strategy", spec)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_strategy_says_which_kinds_of_game_it_plays():
    with pytest.raises(InputError, match=r"Mine\.py:ready cannot play Squardle"):
        load_strategy("Mine.py:ready", SQUARDLE)


def test_a_strategy_is_not_blamed_for_a_refused_word_or_a_contradiction():
    lexicon = Lexicon(WORDLE, LISTS).without([LAST])
    assert first_word(load_strategy("Mine.py:last", WORDLE), lexicon) == [sorted(ANSWERS)[-2]]
    with pytest.raises(ContradictionError):
        position = parse_position(WORDLE, ["crane:22221"])
        load_strategy("Mine.py:nothing", WORDLE).rank(position, lexicon, 1)


@pytest.mark.parametrize("parse", [parse_strategy, installed_strategy])
@pytest.mark.parametrize("spec", ["trap.py:x", "chain{best,trap.py:x}", '"trap.py":x', "trap.py"])
def test_a_spec_from_a_page_runs_no_file(folder, parse, spec):
    (folder / "trap.py").write_text("open('ran', 'w').close()")
    with pytest.raises(InputError, match="only on the command line"):
        parse(spec, WORDLE)
    assert not (folder / "ran").exists()


def test_an_anchored_spec_works_from_another_folder(tmp_path, monkeypatch):
    spec = anchored_spec("chain{ Mine.py:last , Mine.py:Reverse{alpha}}")
    monkeypatch.chdir(tmp_path)
    assert anchored_spec(spec) == spec
    assert first_word(load_strategy(spec, WORDLE)) == [LAST]


def test_an_installed_package_adds_a_name(folder, monkeypatch, run):
    (folder / "installed_words.py").write_text(SOURCE)
    (info := folder / "demo-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: demo\nVersion: 1\n")
    points = "[playdle.strategies]\nLast = installed_words:last\ngone = no_such_module:x\n"
    (info / "entry_points.txt").write_text(points)
    monkeypatch.syspath_prepend(folder)
    strategy = pickle.loads(pickle.dumps(installed_strategy("chain{last}", WORDLE)))
    assert first_word(strategy) == [LAST]
    listed = run("strategies", "--json")
    row = json.loads(listed.stdout)[-1]
    assert (row["name"], row["about"]) == ("last", "The last candidate.")
    assert "gone cannot be loaded" in listed.stderr


def test_workers_load_the_file_and_report_its_faults(run):
    def bench(spec, workers):
        return run("bench", "wordle", "--count", 6, "--strategy", spec, "--workers", workers)

    alone, together = (bench("chain{Mine.py:Last,bigram}", n).stdout for n in (1, 2))
    assert "of 6" in alone and alone.partition("CPU")[0] == together.partition("CPU")[0]
    assert "Mine.py:invents chose" in bench("Mine.py:invents", 2).stderr


def test_python_calls_refuse_an_illegal_word_too():
    class Inventor(Strategy):
        def rank(self, position, lexicon, count):
            return ["zzzzz"]

    solver = Solver(strategy=Inventor(), answers=["crane"])
    for call in (solver.bench, lambda: solver.play("crane")):
        with pytest.raises(StrategyError, match=r"Inventor chose .*'zzzzz'"):
            call()


def test_the_documented_files_play(folder, suggest):
    page = (Path(__file__).parents[2] / "docs/strategies.md").read_text(encoding="utf-8")
    files = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (folder / "mine.py").write_text("\n".join(files))
    specs = re.findall(r"mine\.py:\w+", page)
    assert specs and all(suggest("quordle", "--strategy", spec)["suggestions"] for spec in specs)


@pytest.mark.parametrize("name", ["Unsigned", "Listed"])
def test_scores_may_be_any_kind_of_numbers(name):
    assert first_word(load_strategy(f"Mine.py:{name}", WORDLE))[0][0] == LAST[0]


def test_too_few_scores_are_explained():
    with pytest.raises(StrategyError, match=f"must give {len(ANSWERS)} numbers"):
        first_word(load_strategy("Mine.py:Short", WORDLE))


def test_what_a_strategy_prints_stays_out_of_standard_output(capsys):
    first_word(load_strategy("Mine.py:talks", WORDLE))
    assert tuple(capsys.readouterr()) == ("", "thinking\n")


def test_a_strategy_with_no_docstring_borrows_none():
    assert description_of(load_strategy("Mine.py:talks", WORDLE).source.kind()) == ""
