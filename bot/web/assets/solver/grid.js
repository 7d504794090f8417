// The rules of entry for crossing words: a turn has two lines of hints, for the row and the column at
// its cursor. The cursors follow from the hints, so the server tells them, in `game.layout`.

import { PALETTES } from "../shared/colours.js";
import { html } from "../shared/dom.js";
import { SLOTS, grid, plainTile } from "../shared/tiles.js";

const LINES = ["Row", "Column"];
const cursorOf = (game, turn) => game.layout?.cursors[turn];

const rows = ({ turns }) => turns.flatMap((_, turn) => LINES.map((_, line) => ({ turn, line })));
const notation = ({ turns }) => turns.map(({ word, lines }) => [word, ...lines].join(" "));
const isOver = ({ layout, turns }) =>
  Boolean(layout?.isOver) && turns.length >= layout.cursors.length - 1;

/** A repeated letter can get several arrows, but only along the line that it was typed in. */
function choices(game, { turn, line, slot }) {
  const { word } = game.turns[turn];
  const copies = [...word].filter((letter) => letter === word[slot]).length;
  const isCrossing = slot === cursorOf(game, turn);
  const counts = (along) => SLOTS.slice(0, along || isCrossing ? copies : 1).map((n) => n + 1);
  const [across, down] = [counts(line === 0), counts(line === 1)];
  const oranges = down.flatMap((v) => across.map((h) => `o${v}${h}`));
  return ["b", "w", ...across.map((h) => `y${h}`), ...down.map((v) => `r${v}`), ...oranges, "g"];
}

/** The row and the column cross in one square, which has one hint. */
const twinOf = (game, { turn, line, slot }) =>
  slot === cursorOf(game, turn) ? { turn, line: 1 - line, slot } : null;

/** Green where the square is solved, and white for a letter that is known to be on the board. */
function presumed(game, place) {
  const { turn, line, slot } = place;
  const { word, lines } = game.turns[turn];
  if (twinOf(game, place) && lines[1 - line][slot]) return lines[1 - line][slot];
  const [x, y] = line ? [cursorOf(game, turn), slot] : [slot, cursorOf(game, turn)];
  if (game.layout?.squares[y]?.[x] === word[slot]) return "g";
  const showsLetter = (earlier) =>
    earlier.lines[0].some((hint, k) => earlier.word[k] === word[slot] && hint && hint !== "b");
  return game.turns.slice(0, turn).some(showsLetter) ? "w" : "b";
}

function prompt({ turns }, waiting) {
  const [{ turn }] = waiting;
  const lines = waiting
    .filter((row) => row.turn === turn)
    .map(({ line }) => LINES[line].toLowerCase());
  return `Set the hints of ${turns[turn].word.toUpperCase()} in its ${lines.join(" and ")}.`;
}

function solvedSquares(game) {
  const cursor = isOver(game) ? null : game.layout?.cursors.at(-1);
  const letterAt = (x, y) => game.layout?.squares[y][x];
  const square = (x, y) =>
    plainTile(
      letterAt(x, y) ? "green" : x === cursor || y === cursor ? "aimed" : "blank",
      letterAt(x, y),
    );
  const spoken = SLOTS.map((y) => SLOTS.map((x) => letterAt(x, y) ?? "blank").join(" "));
  return grid(game.mode, square, {
    role: "img",
    "aria-label": `Solved squares: ${spoken.join(", ")}`,
  });
}

function draw(game, { playedRow, nextRow }) {
  const pair = (turn, drawRow) =>
    LINES.map((name, line) => {
      const cursor = cursorOf(game, turn);
      const title = cursor === undefined ? name : `${name} ${cursor + 1}`;
      return html("div", { class: "board" }, html("h3", {}, title), drawRow(line, title));
    });
  const played = game.turns.map((_, turn) =>
    pair(turn, (line, title) => playedRow({ turn, line }, `Guess ${turn + 1}, ${title}`)),
  );
  const next = !isOver(game) && pair(game.turns.length, nextRow);
  return [solvedSquares(game), html("div", { class: "boards few pairs" }, played, next)];
}

export const GRID = {
  palette: PALETTES.grid,
  lineCount: () => LINES.length,
  example: () => "crane w,y1,w,r1,r1 w,r1,y1,w,o11",
  unsolvedLines: () => [0, 1],
  rows,
  notation,
  isOver,
  choices,
  twinOf,
  presumed,
  prompt,
  draw,
};
