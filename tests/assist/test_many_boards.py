"""Games of more boards than Quordle's, which exist only as entries."""

import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.terminal.telling_rows import telling_rows
from bot.words.knowledge import known_lists
from solver.benchmark import run_benchmark
from solver.boards import BoardsPosition
from solver.lexicon import Lexicon
from solver.modes import find_mode, unnamed_mode
from solver.notation import parse_position, turns_of
from solver.scoring import colours_of, score
from solver.strategies.base import Composite
from solver.strategies.catalogue import all_strategies
from solver.strategies.spec import parse_strategy
from solver.words import shipped_lists
from tests.assist.samples import ANSWERS, LISTS, QUORDLE

WORDS = sorted(ANSWERS)[::3][:32]
SPECS = [
    kind.name() + "{alpha}" * issubclass(kind, Composite)
    for kind in all_strategies()
    if kind.plays(QUORDLE)
]


@pytest.fixture
def site(monkeypatch):
    def add(**keys):
        entry = {"mine": {"url": "http://127.0.0.1:1/", **keys}}
        monkeypatch.setenv("PLAYDLE_SITES", json.dumps(entry))
        return find_mode("mine")

    return add


@pytest.mark.parametrize("spec", SPECS)
@pytest.mark.parametrize(("boards", "sequence"), [(2, False), (8, True), (32, False)])
def test_every_strategy_of_quordle_wins_on_other_numbers_of_boards(spec, boards, sequence):
    mode = replace(unnamed_mode(boards, boards + 12), sequence=sequence)
    strategy, games = parse_strategy(spec, mode), [WORDS[:boards]]
    assert run_benchmark(mode, Lexicon(mode, LISTS), strategy, games, workers=1).won == 1


@given(st.integers(1, 32), st.booleans(), st.lists(st.sampled_from(WORDS), max_size=8, unique=True))
def test_turns_read_back_as_written(boards, sequence, guesses):
    mode = replace(unnamed_mode(boards, 40), sequence=sequence)
    position = BoardsPosition.start(mode)
    for guess in guesses:
        position = position if position.outcome else position.play(guess, WORDS[:boards])
    assert parse_position(mode, turns_of(position)) == position


FEW_LETTERS = st.text("abcdef", min_size=5, max_size=5)


@given(FEW_LETTERS, st.lists(FEW_LETTERS, min_size=1, max_size=12))
def test_hidden_rows_lose_nothing(answer, guesses):
    rows = [(guess, score(guess, answer)) for guess in guesses]
    kept = telling_rows(rows)
    coloured = {c for word, r in kept for c, lit in zip(word, colours_of(r), strict=True) if lit}
    absent = set("".join(guesses)) - coloured
    near = [answer[:n] + letter + answer[n + 1 :] for n in range(5) for letter in "abcdef"]
    for word in [*near, *guesses, *(answer[n:] + answer[:n] for n in range(5))]:
        fits_kept = absent.isdisjoint(word) and all(score(g, word) == r for g, r in kept)
        assert fits_kept == all(score(guess, word) == reply for guess, reply in rows)


def test_a_game_of_32_boards_stays_short_and_narrow(run, site):
    site(boards=32)
    shown = run("game", "mine", "--secret", ",".join(WORDS), lines=WORDS).stdout
    screens = shown.split("> ")
    assert shown.endswith("Won in 32 guesses.\n")
    assert max(len(screen.splitlines()) for screen in screens) < 80
    assert max(map(len, shown.splitlines())) <= 80
    assert "Board 32" in screens[31] and "Board 31" not in screens[31]


def test_assist_asks_for_the_boards_that_a_line_leaves_out(run):
    mode, guesses = find_mode("octordle"), [WORDS[1], "crane"]
    first, second = turns_of(BoardsPosition.scored(mode, guesses, WORDS[:8]))
    replies = [reply for reply in second.partition(":")[2].split(",") if reply != "-"]
    lines = [first, f"crane {replies[0]}", "oops", *replies[1:3], " ".join(replies[3:])]
    shown = run("assist", "octordle", lines=lines).stdout
    assert "CRANE on board 3> oops" in shown and "CRANE on board 5> " in shown
    assert run("suggest", "octordle", first, second).stdout in shown


def test_a_sites_word_files_are_its_lists(site, tmp_path):
    (answers := tmp_path / "answers").write_text("crane qwert")
    (accepted := tmp_path / "accepted").write_text("slate aahed")
    lists = known_lists(site(answers=str(answers)))
    assert (lists.answers, lists.accepted - shipped_lists().accepted) == (
        {"crane", "qwert"},
        {"qwert"},
    )
    assert lists.accepted > shipped_lists().accepted
    lists = known_lists(site(accepted=str(accepted)))
    assert (lists.answers, lists.accepted) == ({"slate"}, {"slate", "aahed"})
    lists = known_lists(site(answers=str(answers), accepted=str(accepted)))
    assert lists.accepted == {"crane", "qwert", "slate", "aahed"}
