// Squardle: a turn has two lines of hints, for the row and for the column at its cursor.

import { element } from "./dom.js";
import { SLOTS, idleRow, playedRow } from "./tiles.js";

const LINES = ["Row", "Column"];
const LOOKS = {
  b: { colour: "black", brief: "not on the board" },
  w: { colour: "white", brief: "elsewhere" },
  y: { colour: "yellow", brief: "in its row" },
  r: { colour: "red", brief: "in its column" },
  o: { colour: "orange", brief: "in both" },
  g: { colour: "green", brief: "right place" },
};

export const KEYED_MARKS = ["b", "w", "y1", "r1", "o11", "g"];

export function look(hint) {
  const [kind, first, second] = hint;
  const down = Number({ r: first, o: first }[kind] ?? 0);
  const across = Number({ y: first, o: second }[kind] ?? 0);
  const symbol = { g: "✓", w: "○" }[kind] ?? "↕".repeat(down) + "↔".repeat(across);
  const counts = down > 1 || across > 1 ? `, ${down} down and ${across} across` : "";
  return { ...LOOKS[kind], symbol, says: LOOKS[kind].brief + counts };
}

/** A repeated letter can get several arrows, but only along the line that it was typed in. */
export function choices({ word, cursor }, line, slot) {
  const copies = [...word].filter((letter) => letter === word[slot]).length;
  const counts = (along) => SLOTS.slice(0, along || slot === cursor ? copies : 1).map((n) => n + 1);
  const [across, down] = [counts(line === 0), counts(line === 1)];
  const oranges = down.flatMap((v) => across.map((h) => `o${v}${h}`));
  return ["b", "w", ...across.map((h) => `y${h}`), ...down.map((v) => `r${v}`), ...oranges, "g"];
}

/** The row and the column cross in one square, which has one hint. */
export const twinOf = ({ cursor }, line, slot) => (slot === cursor ? 1 - line : null);

/** Tiles start with what earlier turns show: green where solved, white for a letter seen before. */
export function newTurn({ turns, grid }, word) {
  const cursor = grid?.cursors[turns.length];
  const isOnBoard = (letter) =>
    turns.some(({ word, lines }) => SLOTS.some((k) => word[k] === letter && lines[0][k] !== "b"));
  const hint = (line, slot) => {
    const solved = line === 0 ? grid?.squares[cursor]?.[slot] : grid?.squares[slot][cursor];
    return solved === word[slot] ? "g" : isOnBoard(word[slot]) ? "w" : "b";
  };
  return { word, cursor, lines: LINES.map((_, line) => SLOTS.map((slot) => hint(line, slot))) };
}

export const notation = ({ turns }) =>
  turns.map(({ word, lines }) => [word, ...lines.map((hints) => hints.join(","))].join(" "));

function drawGrid({ grid, turns, over }) {
  const cursor = over ? null : grid.cursors[turns.length];
  const square = (letter, x, y) => {
    const look = letter === null ? "hole" : letter ? "green" : "";
    const aimed = x === cursor || y === cursor ? "aimed" : "";
    return element("span", { class: `tile ${look} ${aimed}` }, letter);
  };
  const spoken = grid.squares.map((row) => row.map((s) => (s === "" ? "blank" : s)).join(" "));
  const rows = grid.squares.map((row, y) =>
    element("div", { class: "row" }, row.map((letter, x) => square(letter, x, y))),
  );
  const label = `Solved squares: ${spoken.join(", ")}`;
  return element("div", { class: "grid", role: "img", "aria-label": label }, rows);
}

export function draw(view) {
  const pair = (cursor, row) => {
    const halves = LINES.map((name, line) => {
      const title = cursor == null ? name : `${name} ${cursor + 1}`;
      return element("div", {}, element("h3", {}, title), row(line, title));
    });
    return element("div", { class: "pair" }, halves);
  };
  const played = view.turns.map(({ cursor }, turn) =>
    pair(cursor, (line, title) => playedRow(view, turn, line, `Guess ${turn + 1}, ${title}`, look)),
  );
  const next = pair(view.grid?.cursors[view.turns.length], () => idleRow("next", view.draft));
  const grid = view.grid ? drawGrid(view) : element("div", { class: "grid" });
  return [grid, element("div", { class: "board" }, played, !view.over && next)];
}
