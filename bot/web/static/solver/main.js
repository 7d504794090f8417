// Turn clicks and keys into changes of the game, and redraw after each.

import { ask, showAnswer } from "./advice.js";
import { byId, element, patch } from "./dom.js";
import { adoptGrid, cycleMark, kindOf, modesOf, open, save, setMark } from "./session.js";
import { commandOf, showChoice, specOf, toggle } from "./strategy.js";
import { SLOTS, legend } from "./tiles.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const entry = byId("entry");
let view = open();
let keyed = 0; // tiles of the last turn whose colours were typed

const placeOf = (tile) => tile.dataset.tile.split(",").map(Number);

function question() {
  const { game, name } = view.mode;
  const turns = kindOf(view).notation(view);
  return { game, mode: name, strategy: specOf(view.choice, game), turns };
}

function draw() {
  const { game, name, prefilled } = view.mode;
  for (const tab of document.querySelectorAll("[data-game]")) {
    tab.ariaPressed = String(tab.dataset.game === game);
  }
  patch(byId("mode"), modesOf(game).map((mode) => element("option", {}, mode.name)));
  byId("mode").value = name;
  byId("boards").className = game;
  patch(byId("boards"), kindOf(view).draw({ ...view, draft: entry.value }));
  patch(byId("legend"), legend(kindOf(view)));
  entry.placeholder = view.turns.length < prefilled ? "Type a prefilled row" : "Type your guess";
  byId("undo").disabled = byId("clear").disabled = !view.turns.length;
  showChoice(view.choice, game);
  byId("command").textContent = commandOf(question());
}

function changed() {
  view.over = false;
  draw();
  save();
  const asked = question();
  ask(asked, (answer) => {
    if (answer.cursors) adoptGrid(view, answer);
    if (`${question().turns}` !== `${asked.turns}`) return changed();
    const isUnset = view.turns.length > 0 && !view.turns.at(-1).isSet;
    view.over = Boolean(answer.outcome);
    view.suspect = isUnset ? null : answer.turn;
    showAnswer(answer, isUnset);
    draw();
  });
}

function play(word) {
  view.turns.push(kindOf(view).newTurn(view, word));
  entry.value = "";
  keyed = 0;
  changed();
}

/** Five letters make a turn, and the digits after them colour its tiles in order. */
function type(text) {
  let draft = "";
  for (const character of text.toLowerCase()) {
    const mark = kindOf(view).KEYED_MARKS[character];
    const tiles = document.querySelectorAll(`[data-tile^="${view.turns.length - 1},"]`);
    if (mark && tiles.length) {
      setMark(view, placeOf(tiles[keyed++ % tiles.length]), mark);
      changed();
    } else if (/[a-z]/.test(character) && !view.over) {
      draft += character;
      if (draft.length === SLOTS.length) {
        play(draft);
        draft = "";
      }
    }
  }
  if (entry.value !== draft) entry.value = draft; // A needless write upsets phone keyboards.
  draw();
}

function takeBack(turns) {
  view.turns.splice(-turns);
  entry.value = "";
  keyed = 0;
  changed();
}

function moveFocus(tile, [down, across]) {
  const [turn, line, slot] = placeOf(tile);
  const lines = line + Math.floor((slot + across) / SLOTS.length);
  const place = [turn + down, lines, (slot + across + SLOTS.length) % SLOTS.length];
  document.querySelector(`[data-tile="${place}"]`)?.focus();
}

document.addEventListener("click", ({ target, detail }) => {
  const { tile, word, pill, game } = target.closest("button, tr")?.dataset ?? {};
  const byKeyboard = detail === 0;
  if (word && !view.over) {
    play(word);
    if (byKeyboard) entry.focus();
    byId("boards").scrollIntoView({ block: "nearest" });
    return;
  }
  if (target.closest(".next")) return entry.focus();
  if (tile) cycleMark(view, placeOf(target));
  else if (pill) toggle(view.choice, pill);
  else if (game) [view, entry.value, keyed] = [open(game), "", 0];
  else return;
  changed();
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
  const mark = key.length === 1 && kindOf(view).KEYED_MARKS[key];
  if (target.dataset.tile && (ARROWS[key] || mark)) {
    event.preventDefault();
    if (mark) {
      setMark(view, placeOf(target), mark);
      changed();
    }
    moveFocus(target, ARROWS[key] ?? ARROWS.ArrowRight);
  } else if (key === "Backspace" && !entry.value && view.turns.length) {
    event.preventDefault();
    if (event.repeat) return; // A held key stops at the row's start.
    const { word } = view.turns.at(-1);
    takeBack(1);
    type(word.slice(0, -1));
    entry.focus();
  } else if (/^([a-z0-9]|Backspace)$/i.test(key)) {
    entry.focus({ preventScroll: true });
  }
});

entry.addEventListener("input", () => type(entry.value));
byId("undo").addEventListener("click", () => takeBack(1));
byId("clear").addEventListener("click", () => takeBack(view.turns.length));
byId("mode").addEventListener("change", ({ target }) => {
  view.mode = modesOf(view.mode.game).find((mode) => mode.name === target.value);
  changed();
});
byId("policy").addEventListener("change", ({ target }) => {
  view.choice.policy = target.value;
  changed();
});

changed();
