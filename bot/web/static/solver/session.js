// The games in progress, one for each of the three. They last as long as the tab.

import * as boards from "./boards.js";
import * as squardle from "./squardle.js";
import { defaultChoice } from "./strategy.js";

const KEY = "playdle-solver-1";
const MODES = JSON.parse(document.body.dataset.modes);
const saved = JSON.parse(sessionStorage.getItem(KEY)) ?? { game: MODES[0].game, games: {} };

export const modesOf = (game) => MODES.filter((mode) => mode.game === game);
export const save = () => sessionStorage.setItem(KEY, JSON.stringify(saved));

/** The game that is showing, or the one named, which then shows. */
export function open(game = saved.game) {
  saved.game = game;
  saved.games[game] ??= { mode: modesOf(game)[0], turns: [], choice: defaultChoice() };
  return saved.games[game];
}

export const kindOf = ({ mode }) => (mode.game === "squardle" ? squardle : boards);

export function setMark(view, [turn, line, slot], mark) {
  const played = view.turns[turn];
  played.lines[line][slot] = mark;
  played.lines[kindOf(view).twinOf(played, line, slot) ?? line][slot] = mark;
  played.isSet = true;
}

export function cycleMark(view, [turn, line, slot]) {
  const played = view.turns[turn];
  const marks = kindOf(view).choices(played, line, slot);
  const next = (marks.indexOf(played.lines[line][slot]) + 1) % marks.length;
  setMark(view, [turn, line, slot], marks[next]);
}

/** Squardle's cursors follow from the hints, so the solver says where they are. */
export function adoptGrid(view, { cursors, squares }) {
  view.grid = { cursors, squares };
  view.turns.slice(0, cursors.length).forEach((turn, index) => {
    turn.cursor = cursors[index];
    turn.lines[1][turn.cursor] = turn.lines[0][turn.cursor];
  });
}
