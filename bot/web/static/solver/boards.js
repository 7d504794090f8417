// Wordle and Quordle: a turn has a line of marks for each board.

import { element } from "./dom.js";
import { SLOTS, idleRow, playedRow } from "./tiles.js";

const LOOKS = {
  0: { colour: "absent", symbol: "", brief: "not in the word" },
  1: { colour: "yellow", symbol: "↔", brief: "elsewhere" },
  2: { colour: "green", symbol: "✓", brief: "right place" },
};
const FEWEST_ROWS = 4;

export const KEYED_MARKS = Object.keys(LOOKS);
export const look = (mark) => ({ ...LOOKS[mark], says: LOOKS[mark].brief });
export const choices = () => KEYED_MARKS;
export const twinOf = () => null;

/** How many rows each board shows, and whether it is solved or still hidden. */
function boardsOf({ mode, turns }) {
  let hidden = false;
  return Array.from({ length: mode.words }, (_, line) => {
    const winning = turns.findIndex(({ lines }) => lines[line].join("") === "22222");
    const solved = !hidden && winning >= 0;
    const board = { hidden, solved, rows: hidden ? 0 : solved ? winning + 1 : turns.length };
    hidden = mode.sequence && !solved;
    return board;
  });
}

/** A letter that was green in a slot starts green there. */
export function newTurn({ mode, turns }, word) {
  const wasGreen = (line, slot) =>
    turns.some((turn) => turn.word[slot] === word[slot] && turn.lines[line][slot] === "2");
  const lines = Array.from({ length: mode.words }, (_, line) =>
    SLOTS.map((slot) => (wasGreen(line, slot) ? "2" : "0")),
  );
  return { word, lines };
}

/** Rows below a board's solution are kept but not sent, in case the green was a slip. */
export function notation(view) {
  const boards = boardsOf(view);
  const played = Math.max(...boards.map(({ rows }) => rows));
  return view.turns.slice(0, played).map(({ word, lines }, turn) => {
    const replies = lines.map((marks, line) => (turn < boards[line].rows ? marks.join("") : "-"));
    return `${word}:${replies.join(",")}`;
  });
}

export function draw(view) {
  const { mode, turns, draft } = view;
  const several = mode.words > 1;
  const growing = Math.min(mode.budget, Math.max(FEWEST_ROWS, turns.length + 1));
  const height = Math.max(turns.length, several ? growing : mode.budget);
  return boardsOf(view).map(({ hidden, solved, rows }, line) => {
    const name = `Board ${line + 1}`;
    const row = (_, turn) => {
      if (turn < rows) return playedRow(view, turn, line, `Guess ${turn + 1}`, look);
      if (hidden || solved) return idleRow("blank");
      return turn === rows ? idleRow("next", draft) : idleRow("later");
    };
    const state = solved ? " · solved" : hidden ? " · hidden" : "";
    const title = several && element("h3", {}, name + state);
    const attributes = { class: "board", role: "group", "aria-label": name };
    return element("div", attributes, title, Array.from({ length: height }, row));
  });
}
