// The text field. A word and digits act as they are typed. Any other notation is read by the server,
// on Enter or on pasting, and text that cannot be used stays in the field.

import { byId } from "../shared/dom.js";
import { post } from "../shared/server.js";
import {
  Refusal,
  addColour,
  addShare,
  addTurn,
  addWord,
  addWordBeforeDigits,
  confirm,
  rulesOf,
  stepBack,
  waitingRows,
} from "./game.js";
import { change, session } from "./session.js";

const WORD_AND_DIGITS = /^[\s,:;-]*([a-z]{5})?[\s,:;-]*(\d+)$/i;
// Not colour letters such as ybbbg, and not qordle's capitals.
const PLAIN_WORD = /^(?![bygxBYGX]{5})([A-Za-z][a-z]{4}|[A-Z]{5})$/;
const PATIENCE_MS = 15_000;

export const entry = byId("entry");
let queue = Promise.resolve();
let queued = 0;

export const isReading = () => queued > 0;
export const typedLetters = () => /^[a-z]{0,5}/i.exec(entry.value.trim())[0];
export const typedWord = () => (PLAIN_WORD.test(entry.value.trim()) ? entry.value.trim() : null);

/** Play the word in the field, and then do `action`. */
export function playTyped(action = () => {}) {
  take((game) => {
    addWord(game, typedWord());
    action(game);
  });
}

/** Do `action`, and empty the field unless it is refused. */
export function take(action) {
  change((game) => {
    action(game);
    entry.value = "";
  });
}

const refuse = (reason) => () => {
  throw new Refusal(reason);
};

/** What the page can make of this text by itself, as an action. */
function digitsIn(text) {
  const [, word, digits] = WORD_AND_DIGITS.exec(text.trimEnd()) ?? [];
  if (!digits) return null;
  return (game) => {
    const { keyed } = rulesOf(game).palette;
    if (word) addWordBeforeDigits(game, word);
    for (const digit of digits) {
      if (!keyed[digit])
        throw new Refusal(`${digit} is no colour. They go from 0 to ${keyed.length - 1}.`);
      addColour(game, keyed[digit]);
    }
  };
}

async function actionFor(text, { mode }) {
  if (PLAIN_WORD.test(text)) return (game) => addWord(game, text);
  if (digitsIn(text)) return digitsIn(text);
  const question = { game: mode.game, mode: mode.name, text };
  const read = await post("/api/turns", question, AbortSignal.timeout(PATIENCE_MS));
  if (read.error) return refuse(read.error);
  return (game) => {
    for (const turn of read.turns) addTurn(game, turn);
    if (read.share) addShare(game, read.share);
  };
}

/** Lines are taken in their order, even when one has to wait for the server. */
function submit(text) {
  const { game } = session;
  entry.value = "";
  queued += 1;
  change();
  queue = queue.then(async () => {
    const action = await actionFor(text, game);
    queued -= 1;
    const typedSince = entry.value;
    entry.value = `${text.replace(/\s+/g, " ")} ${typedSince}`.trim(); // in case it is refused
    const use = () => {
      action(game);
      entry.value = typedSince;
    };
    if (change(use, game) && typedSince) onInput();
  });
}

function onInput() {
  const action = !isReading() && digitsIn(entry.value);
  if (action) take(action);
  else change();
}

function onEnter() {
  const text = entry.value.replace(/^[\s,:;-]*$/, "").trim();
  if (text) submit(text);
  else if (!isReading()) take((game) => confirm(game, waitingRows(game)));
}

entry.addEventListener("input", onInput);

document.addEventListener("paste", (event) => {
  event.preventDefault();
  const [before, after] = [
    entry.value.slice(0, entry.selectionStart),
    entry.value.slice(entry.selectionEnd),
  ];
  const text = `${before} ${event.clipboardData.getData("text")} ${after}`.trim();
  if (text) submit(text);
});

// Typing goes to the field from anywhere, even from a menu, which would take it for a choice.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  const isEnter = key === "Enter" && [entry, document.body].includes(target);
  if (!isEnter && !/^([a-z0-9.]|Backspace)$/i.test(key)) return;
  entry.focus({ preventScroll: true });
  if (!isEnter && (key !== "Backspace" || entry.value)) return;
  event.preventDefault();
  if (event.repeat) return; // A held key neither confirms a row nor eats the game.
  if (isEnter) onEnter();
  else change((game) => (entry.value = stepBack(game)?.slice(0, -1) ?? ""));
});
