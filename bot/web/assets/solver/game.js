// A game as it was entered. A turn has a word and lines of five colours, and a colour that nobody has
// entered is null. Only a person's own action writes a colour: nothing here follows from an answer.
// A turn also notes `ownLines`, whose colours are being typed right after its word, and `typed`, the
// places that got a digit while it was the last turn.

import { SLOTS } from "../shared/tiles.js";
import { BOARDS } from "./boards.js";
import { GRID } from "./grid.js";

const MOST_CLEARED = 10;

/** What was typed or pasted does not fit the game. */
export const Refusal = class extends Error {};

export const rulesOf = ({ mode }) => ({ boards: BOARDS, grid: GRID })[mode.kind];
export const coloursOf = (game, { turn, line }) => game.turns[turn].lines[line];
export const enteredAt = (game, place) => coloursOf(game, place)[place.slot];
export const shownAt = (game, place) =>
  enteredAt(game, place) ?? rulesOf(game).presumed(game, place);
export const placesOf = (row) => SLOTS.map((slot) => ({ ...row, slot }));
export const allPlaces = (game) => rulesOf(game).rows(game).flatMap(placesOf);

/** In the order in which digits fill them. */
export function waitingRows(game) {
  const isOwn = ({ turn, line }) =>
    turn === game.turns.length - 1 && game.turns[turn].ownLines.includes(line);
  return rulesOf(game)
    .rows(game)
    .filter((row) => coloursOf(game, row).includes(null))
    .sort((a, b) => isOwn(b) - isOwn(a));
}

export function nextPlace(game) {
  const [row] = waitingRows(game);
  return row && { ...row, slot: coloursOf(game, row).indexOf(null) };
}

/** The turns before the first that still waits for a colour, as `playdle suggest` takes them. */
export function wholeTurns(game) {
  const count = Math.min(game.turns.length, ...waitingRows(game).map(({ turn }) => turn));
  return rulesOf(game).notation(game).slice(0, count);
}

export function addWord(game, word) {
  const rules = rulesOf(game);
  if (rules.isOver(game))
    throw new Refusal("This game takes no more guesses. Clear starts a new one.");
  const lines = Array.from({ length: rules.lineCount(game.mode) }, () => SLOTS.map(() => null));
  game.turns.push({ word: word.toLowerCase(), lines, ownLines: [], typed: [] });
}

/** The next digits belong to this word, even while earlier rows wait. */
export function addWordBeforeDigits(game, word) {
  addWord(game, word);
  const rows = waitingRows(game).filter(({ turn }) => turn === game.turns.length - 1);
  game.turns.at(-1).ownLines = rows.map(({ line }) => line);
}

export function confirm(game, rows) {
  for (const turn of game.turns) turn.typed = [];
  for (const place of rows.flatMap(placesOf))
    coloursOf(game, place)[place.slot] = shownAt(game, place);
}

/** Changing one tile accepts the rest of its row as shown. */
export function setColour(game, place, colour) {
  confirm(game, [place]);
  for (const each of [place, rulesOf(game).twinOf(game, place)]) {
    if (each) coloursOf(game, each)[each.slot] = colour;
  }
}

export function cycleColour(game, place) {
  const choices = rulesOf(game).choices(game, place);
  setColour(game, place, choices[(choices.indexOf(shownAt(game, place)) + 1) % choices.length]);
}

/** Give the first tile that waits this colour. */
export function addColour(game, colour) {
  const place = nextPlace(game);
  if (!place)
    throw new Refusal(
      "No tile is waiting for a colour. Type the word first, or tap a tile to change it.",
    );
  coloursOf(game, place)[place.slot] = colour;
  game.turns.at(-1).typed.push(place);
}

/** A share text has the colours of a whole game on one board, and none of its words. */
export function addShare(game, rows) {
  if (rows.length !== game.turns.length)
    throw new Refusal(`A share text has no words. Type its ${rows.length} first, then paste it.`);
  rows.forEach((colours, turn) => {
    const { word, lines } = game.turns[turn];
    if (lines[0].some((colour, slot) => colour !== null && colour !== colours[slot]))
      throw new Refusal(`The share text has other colours for ${word.toUpperCase()}.`);
    lines[0] = colours;
  });
}

/** A turn as the server read it. It may lack its word, some lines, or the boards that are solved. */
export function addTurn(game, { word, lines }) {
  if (!word) return lines.flat().forEach((colour) => colour && addColour(game, colour));
  const rules = rulesOf(game);
  const isByPlace = lines.length === rules.lineCount(game.mode) || lines.includes(null);
  const targets = isByPlace
    ? [...Array(rules.lineCount(game.mode)).keys()]
    : rules.unsolvedLines(game);
  addWord(game, word);
  if (lines.length > targets.length)
    throw new Refusal(`${word.toUpperCase()} has colours for too many boards.`);
  lines.forEach((colours, index) => colours && (game.turns.at(-1).lines[targets[index]] = colours));
}

/** Take back the last colour. Where the last word has none, take back that word and return it. */
export function stepBack(game) {
  const entered = allPlaces(game).filter((place) => enteredAt(game, place) !== null);
  const hasColour = entered.some(({ turn }) => turn === game.turns.length - 1);
  const place = game.turns.at(-1)?.typed.pop() ?? (hasColour && entered.at(-1));
  if (!place) return game.turns.pop()?.word;
  coloursOf(game, place)[place.slot] = null;
}

export function clear(game) {
  if (!game.turns.length) return;
  game.cleared = [...game.cleared, game.turns].slice(-MOST_CLEARED);
  game.turns = [];
}

export function undo(game) {
  if (!game.turns.pop()) game.turns = game.cleared.pop() ?? [];
}
