import json
from pathlib import Path

import pytest

import solver.strategies
from solver.errors import InputError
from solver.strategies.spec import MOST_DEPTH, parse_strategy
from tests.assist.samples import ANSWERS, SQUARDLE, WORDLE


def test_spaces_and_case_do_not_matter():
    strategy = parse_strategy(" Speculate { chain{ FREQUENCY , chain{position,best} } }", WORDLE)
    assert str(strategy) == "speculate{chain{frequency,chain{position,best}}}"


def test_nesting_up_to_the_limit_is_read():
    spec = "chain{" * MOST_DEPTH + "alpha" + "}" * MOST_DEPTH
    assert str(parse_strategy(spec, WORDLE)) == spec


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("frequncy", "Did you mean 'frequency'"),
        ("chain{alpha,entrpy}", "Did you mean 'entropy'"),
        ("base", "Unknown strategy 'base'"),
        ("one_board", "Unknown strategy"),
        ("chainfrequency", "in quotes"),
        ("speculate{chain{alpha}", "'{' at position 10 is never closed"),
        ("chain{alpha}}", "'}' at position 13 closes nothing"),
        ("chain{alpha,}", "position 13. Expected a name"),
        ("chain{alpha bigram}", "position 13. Expected ',' or '}'"),
        ("alpha,bigram", "position 6.*chain"),
        ("", "nothing at position 1"),
        ("chain", "takes one or more"),
        ("speculate{alpha,bigram}", "takes one strategy"),
        ("alpha{bigram}", "takes nothing"),
        ("chain{" * 11 + "alpha" + "}" * 11, "limit of 10 levels"),
        ("chain{" + "best," * 50 + "best}", "limit of 40 names"),
        pytest.param("chain{" * 100_000, "limit of 1,000 characters", id="huge"),
        ("hints", "cannot play Wordle"),
    ],
)
def test_a_bad_spec_is_refused_with_its_cause(spec, message):
    with pytest.raises(InputError, match=message):
        parse_strategy(spec, WORDLE)


@pytest.mark.parametrize("spec", ["frequency", "chain{best,entropy}", "speculate{best}"])
def test_squardle_names_the_strategies_that_can_play_it(spec):
    with pytest.raises(InputError, match=r"cannot play Squardle\. Use best, hints, random"):
        parse_strategy(spec, SQUARDLE)


def test_the_command_lists_every_strategy(run):
    listed = json.loads(run("strategies", "--json").stdout)
    assert " ".join(row["name"] for row in listed) == (
        "best alpha bigram elimination entropy frequency hints minimax position random "
        "chain fewest most ordered speculate"
    )
    assert all(row["about"].endswith(".") for row in listed)
    assert "chain{a,b,...}" in run("strategies").stdout


def test_the_documented_one_file_strategy_is_found(tmp_path, monkeypatch, suggest):
    page = (Path(__file__).parents[2] / "docs/strategies.md").read_text(encoding="utf-8")
    (tmp_path / "vowels.py").write_text(page.split("```python")[1].split("```")[0])
    monkeypatch.setattr(solver.strategies, "__path__", [*solver.strategies.__path__, str(tmp_path)])
    word = suggest("wordle", "--strategy", "speculate{vowels}")["suggestions"][0]
    assert vowels_in(word) == max(map(vowels_in, ANSWERS))


def vowels_in(word):
    return sum(letter in "aeiou" for letter in word)
