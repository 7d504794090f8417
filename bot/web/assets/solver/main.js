// After each change of the game: ask the server, and draw.

import { modePicker, note } from "../shared/controls.js";
import { byId, html, show } from "../shared/dom.js";
import { listed } from "../shared/text.js";
import { legend } from "../shared/tiles.js";
import { adviceCard, topWords } from "./advice.js";
import { ask, asking } from "./asking.js";
import { entry, isReading, playTyped, take, typedWord } from "./entry.js";
import {
  addWord,
  clear,
  confirm,
  nextPlace,
  rulesOf,
  undo,
  waitingRows,
  wholeTurns,
} from "./game.js";
import { drawRows, tileAt } from "./rows.js";
import { MODES, change, onChange, openGame, session } from "./session.js";
import { specOf, strategyPicker } from "./strategy.js";

function refresh(options) {
  const { game } = session;
  const question = {
    game: game.mode.game,
    mode: game.mode.name,
    strategy: specOf(game),
    turns: wholeTurns(game),
    words: game.turns.map(({ word }) => word),
    partial: waitingRows(game).length > 0,
  };
  const onNews = (answer) => {
    if (answer?.layout) game.layout = answer.layout;
    draw();
  };
  ask(question, onNews, options);
  game.layout ??= asking.isBusy ? null : asking.answer.layout;
  draw();
}

/** The second click of a double click would land on whatever the first one brought up. */
const once = (act) => (event) => event.detail > 1 || act(event);
const button = (label, act, classes = "") =>
  html("button", { class: `action ${classes}`, onclick: once(act) }, label);

const play = (word) =>
  once(({ detail }) => {
    if (asking.isBusy) return;
    take((game) => addWord(game, word));
    if (!detail) entry.focus(); // It was chosen with the keyboard.
    scrollToNextTile();
  });

function drawPicker(game) {
  const tool = (label, action, isOn) =>
    html(
      "button",
      { class: "action", "aria-disabled": !isOn, onclick: () => isOn && take(action) },
      label,
    );
  const tools = [
    // Text in the field is the latest thing entered, so Undo takes that alone.
    tool(
      "Undo",
      () => entry.value || undo(game),
      entry.value || game.turns.length || game.cleared.length,
    ),
    tool("Clear", clear, entry.value || game.turns.length),
  ];
  show(
    "picker",
    modePicker(MODES, game.mode, openGame),
    html("div", { class: "bar tools" }, tools),
  );
}

/** What stays on the screen beside the field: where the game stands, and the next thing to press. */
function drawDock(game, answer) {
  const waiting = waitingRows(game);
  const fault = session.refusal ?? answer.error;
  const prompt = waiting.length > 0 && rulesOf(game).prompt(game, waiting);
  show("status", fault || prompt || answer.status || "Thinking…");
  byId("status").className = fault ? "fault" : "";
  const unknown = (answer.unknown ?? []).map((word) => word.toUpperCase());
  show(
    "warning",
    unknown.length > 0 && `Not in the word list: ${listed(unknown)}. Check the spelling.`,
  );

  let step = topWords(answer, play);
  if (answer.isUnanswered) step = button("Try again", () => refresh({ again: true }));
  if (prompt)
    step = button("These colours are right", () => change(() => confirm(game, waiting)), "primary");
  if (typedWord() && !rulesOf(game).isOver(game))
    step = button(`Play ${typedWord().toUpperCase()}`, () => playTyped(), "primary");
  show("next-step", step);
  const wanted = game.turns.length < game.mode.prefilled ? "a prefilled row" : "your guess";
  entry.placeholder = prompt ? "Tap the tiles, or type digits" : `Type ${wanted}`;
}

function draw() {
  const { game } = session;
  const { answer, isBusy } = asking;
  const rules = rulesOf(game);
  drawPicker(game);
  drawRows(game, isBusy ? {} : answer);
  drawDock(game, answer);
  show("legend", legend(rules.palette, { showsKeys: true }));
  show("example", rules.example(game.mode));
  show("advice", adviceCard(answer, play));
  byId("advice").setAttribute("aria-busy", isBusy || isReading());
  show(
    "strategy",
    strategyPicker(game, (parts) => change(() => Object.assign(game.choice, parts))),
  );
  show(
    "terminal",
    answer.command && [
      note("The same in a terminal:"),
      html("code", { id: "command" }, answer.command),
    ],
  );
}

function scrollToNextTile() {
  const next = tileAt(nextPlace(session.game)) ?? document.querySelector(".row.next");
  next?.scrollIntoView({ block: "nearest" });
}

entry.addEventListener("input", scrollToNextTile);
onChange(refresh);
openGame();
