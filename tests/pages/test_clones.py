"""Habits of clones, each laid over one small page whose answer is ABBEY."""

import pytest

from bot.play import play_page
from solver.modes import unnamed_mode
from tests.pages.helpers import Knowing

URL = "http://127.0.0.1:1234/"
PAGE = """<style>b { float: left;
  width: 50px; height: 50px; margin: 2px; border: 1px solid }</style>
<div id=board style="width: 290px; height: 200px"></div><script>
var taken = [], typed = "", said = [];
var shade = (c, n) => c == "abbey"[n] ? "green" : "abbey".includes(c) ? "gold" : "grey";
var draw = () => board.innerHTML = [0, 1, 2, 3].map((row) => [0, 1, 2, 3, 4].map((n) => {
  const c = [...taken, typed][row]?.[n] ?? "";
  return `<b style="background: ${taken[row] ? shade(c, n) : "white"}">${c}</b>`;
}).join("")).join("");
var take = (word) => { taken.push(word); typed = ""; draw(); };
var enter = take;
onkeydown = ({key}) => {
  if (key == "Enter") return typed.length == 5 && enter(typed);
  if (key == "Backspace") typed = typed.slice(0, -1);
  else if (key.length == 1) typed = (typed + key).slice(0, 5);
  draw();
};
draw();</script>"""
END_IN_WORDS = """<script>enter = (word) => {
  take(word);
  if (word == "abbey") board.innerHTML = "You won!";
  else if (taken.length == 4) board.innerHTML = "Sorry, the word was ABBEY";
}</script>"""


def play(page, habit, *words):
    page.route(URL, lambda route: route.fulfill(body=PAGE + habit, content_type="text/html"))
    record = play_page(page, unnamed_mode(), URL, strategy=Knowing(*words))
    assert record.position.guesses == tuple(page.evaluate("taken")) == words
    return record


@pytest.mark.parametrize(
    ("words", "outcome"),
    [(("crane", "abbey"), "won"), (("crane", "moist", "fjord", "about"), "lost")],
)
def test_a_notice_in_place_of_the_board_ends_the_game(page, words, outcome):
    record = play(page, END_IN_WORDS, *words)
    assert (record.position.outcome, record.answers) == (outcome, ("abbey",))


def test_a_word_is_not_entered_again_while_the_page_asks_its_server(page):
    asked = []
    page.route(f"{URL}check?*", lambda route: asked.append(route))
    page.expose_function("answer", lambda: asked[0].fulfill(body="ok"))
    habit = """<script>enter = (word) => {
      setTimeout(answer, 4000);
      fetch(`check?${word}`).then(() => take(word));
    }</script>"""
    play(page, habit, "abbey")
    assert len(asked) == 1


def test_letters_may_go_through_an_unseen_field(page):
    habit = """<input id=catcher style="opacity: 0" oninput="typed = value; draw()">
    <script>onkeydown = ({key}) => {
      if (key == "Enter") { enter(typed); catcher.value = "" }
    }</script>"""
    assert play(page, habit, "crane", "abbey").position.outcome == "won"


def test_play_is_not_pressed_where_it_agrees_to_tracking(page):
    habit = """<div style="position: fixed; inset: 0; background: white"
      onclick="said.push(event.target.textContent); this.remove()">
      <p>By pressing Play you agree to tracking cookies.</p>
      <button>Play</button> <button>Play without cookies</button></div>"""
    play(page, habit, "abbey")
    assert page.evaluate("said") == ["Play without cookies"]
