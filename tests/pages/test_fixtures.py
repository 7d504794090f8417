"""Every folder under fixtures/ is a test. `playdle record` writes such folders."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.sites import detect_mode, selector_report
from bot.sites.fixtures import scrubbed, summary_of
from solver.modes import DEFAULT_GAMES, find_mode
from tests.shared_data import shared

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"
FOLDERS = sorted(page.parent for page in FIXTURES.rglob("page.html"))


def load(folder):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    mode = find_mode(expected["game"], expected["mode"])
    return mode, (folder / "page.html").read_text(encoding="utf-8"), expected


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: str(folder.relative_to(FIXTURES)))
def test_the_page_reads_as_expected(folder, selectors):
    """A page that was saved as unreadable fails until it reads, and its reading is written down."""
    mode, html, expected = load(folder)
    summary = summary_of(mode, html, selectors)
    assert "error" not in summary, summary
    assert summary == {key: expected.get(key) for key in summary}


@pytest.mark.parametrize("mode", ["chill", "extreme", "sequence", "rescue", "weekly", "freeplay"])
def test_quordles_mode_is_told_from_a_saved_page(mode, selectors):
    _, html, _ = load(FIXTURES / "quordle" / mode)
    saved = f"<!-- saved from url=(0052)https://example.org/#/{selectors.quordle.routes[mode]} -->"
    assert detect_mode("quordle", saved + html, selectors).name == mode


def test_an_archive_page_has_the_date_in_its_address(selectors):
    mode, html, _ = load(FIXTURES / "wordle/won")
    saved = "<!-- saved from url=(0047)https://example.org/games/wordle/2024-02-29 -->\n"
    assert summary_of(mode, saved + html, selectors)["puzzle"] == 985


@pytest.mark.parametrize(
    ("case", "old", "new", "complaint"),
    [
        ("wordle/won", 'data-state="absent"', 'data-state="correct"', "contradicts itself"),
        ("wordle/won", '"img">c<', '"img">é<', "spells no word"),
        ("quordle/mid-game", ">C<", ">K<", "boards contradict each other"),
        ("squardle/mid-game", 'id="small_0_1_0"', 'id="gone"', "cut off"),
        ("squardle/mid-game", "blacker.png", "purple.png", "squardle.hint_file_pattern"),
    ],
)
def test_a_damaged_board_names_the_cause(case, old, new, complaint, selectors):
    mode, html, _ = load(FIXTURES / case)
    assert complaint in summary_of(mode, html.replace(old, new, 1), selectors)["error"]


def test_the_report_names_the_alternative_that_matched(selectors):
    _, html, _ = load(FIXTURES / "wordle/won")
    report = selector_report(find_mode("wordle"), html.replace("data-testid", "data-id"), selectors)
    tile = next(match for match in report if match.key == "wordle.tile")
    assert (tile.rank, tile.count, tile.required) == (2, 30, True)


@pytest.mark.parametrize("game", DEFAULT_GAMES)
def test_scrubbing_changes_no_reading(game, selectors):
    for path in shared(f"recorded/{game}").glob("*.html"):
        html = path.read_text(encoding="utf-8")
        mode, bare = detect_mode(game, html, selectors), scrubbed(html, find_mode(game), selectors)
        assert detect_mode(game, bare, selectors) == mode
        assert summary_of(mode, bare, selectors) == summary_of(mode, html, selectors), path


def test_record_keeps_no_script_or_personal_data(tmp_path):
    private = """<script>token = "ANSWER"</script><!-- ANSWER --><meta content="ANSWER">
        <p onclick="ANSWER()" data-user="ANSWER" title="ANSWER">Hello ANSWER</p>
        <a href="mailto:a@b.c?body=ANSWER" aria-label="Account of ANSWER">ANSWER</a>
        <input value="ANSWER"><textarea>ANSWER</textarea><button>ANSWER</button>
        <img src="https://example.org/ANSWER/ANSWER.png?ANSWER" alt="ANSWER">
        <iframe srcdoc="ANSWER" src="//ANSWER"></iframe><b style="background: url(ANSWER)"></b>
        <dialog><button aria-label="ANSWER@example.org">ANSWER@example.org</button></dialog>"""
    _, html, expected = load(FIXTURES / "wordle/won")
    saved, folder = tmp_path / "saved.html", tmp_path / "case"
    saved.write_text(html.replace("<body>", f"<body>{private}"), encoding="utf-8")
    command = ["record", "wordle", str(folder), "--file", str(saved)]
    assert CliRunner().invoke(main, command).exit_code == 0
    _, page, written = load(folder)
    assert "ANSWER" not in page
    assert written["boards"] == expected["boards"]
    assert "--force" in CliRunner().invoke(main, command).output


@pytest.mark.browser
def test_record_saves_a_page_from_the_browser(tmp_path, server):
    url = server.url_for(find_mode("wordle"), ["abbey"], pace=0.03, played=["amble"])
    command = [sys.executable, "-m", "bot", "record", "wordle", str(tmp_path), "--url", url]
    subprocess.run(command, check=True, timeout=120)
    assert load(tmp_path)[2]["boards"] == [["amble:20201"]]
