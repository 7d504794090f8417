// Draw a finished game as it stood after `step` guesses. A game has `won` and `count`, and either its
// `turns` or a share text's `squares`, both as the history stores them.

import { PALETTES } from "./colours.js";
import { arrows, note } from "./controls.js";
import { html } from "./dom.js";
import { SLOTS, blankRow, boards, grid, plainTile, row, tile } from "./tiles.js";

const TURN_SEPARATOR = " / ";
const SOLVED = "22222";
const digitsOf = (squares) => [...squares].map((colour) => "byg".indexOf(colour)).join("");

/** Without `hasLetters`, only the colours show. */
export function drawPlayed(mode, game, step, hasLetters = true) {
  if (mode.kind === "grid")
    return game.turns ? playedGrid(mode, game, step, hasLetters) : sharedGrid(mode, game, step);
  const contents = game.turns ? playedBoards(mode, game) : sharedBoards(mode, game);
  const drawRow = ({ word, reply }) =>
    row(
      SLOTS.map((slot) =>
        tile(PALETTES.boards.look(reply[slot]), hasLetters ? word?.[slot] : null),
      ),
    );
  let isClosed = false;
  const board = ({ rows, solvedOn }) => {
    const isSolved = solvedOn && solvedOn <= step;
    const state = isClosed
      ? "not open"
      : isSolved
        ? `took ${solvedOn}`
        : step >= game.count && "missed";
    const drawn = rows.map((each, turn) => (turn < step && !isClosed ? drawRow(each) : blankRow()));
    // Most share texts of several boards give only their scores.
    if (!rows.length && !game.turns) drawn.push(isSolved ? drawRow({ reply: SOLVED }) : blankRow());
    // A lone board shows its unused rows, as its site does.
    while (mode.words === 1 && rows.length && drawn.length < mode.budget) drawn.push(blankRow());
    isClosed ||= mode.sequence && !isSolved;
    return { rows: drawn, state };
  };
  return contents.length > 0 && boards(contents.map(board));
}

function playedBoards(mode, game) {
  const contents = Array.from({ length: mode.words }, () => ({ rows: [] }));
  game.turns.split(TURN_SEPARATOR).forEach((text, turn) => {
    const [word, ...replies] = text.split(/[:,]/);
    replies.forEach((reply, index) => {
      const board = (contents[index] ??= { rows: [] });
      if (reply !== "-") board.rows.push({ word, reply });
      if (reply === SOLVED) board.solvedOn = turn + 1;
    });
  });
  return contents;
}

/** The squares of several boards start with each board's score. */
function sharedBoards(mode, game) {
  if (!game.squares) return [];
  const fields = game.squares.trim().split(" ");
  const scores =
    mode.words > 1 ? fields.splice(0, mode.words).map(Number) : [game.won && game.count];
  const rowsFor = (score) =>
    fields.splice(0, score || game.count).map((squares) => ({ reply: digitsOf(squares) }));
  return scores.map((solvedOn) => ({ rows: rowsFor(solvedOn), solvedOn }));
}

/** The squares solved so far, with the hints of the latest guess on the others. */
function playedGrid(mode, game, step, hasLetters) {
  const turns = game.turns
    .split(TURN_SEPARATOR)
    .slice(0, step)
    .map((text) => text.split(" "));
  const squares = new Map();
  for (const [word, cursor, across, down] of turns) {
    for (const [place, { hint }] of squares) if (hint !== "g") squares.delete(place);
    const put = (hints, placeOf) =>
      hints.split(",").forEach((hint, slot) => {
        if (!squares.has(placeOf(slot))) squares.set(placeOf(slot), { hint, letter: word[slot] });
      });
    put(across, (x) => `${x},${cursor}`);
    put(down, (y) => `${cursor},${y}`);
  }
  const square = (x, y) => {
    const { hint, letter } = squares.get(`${x},${y}`) ?? {};
    return hint ? tile(PALETTES.grid.look(hint), hasLetters ? letter : null) : plainTile("blank");
  };
  // The grid keeps no earlier guesses, so they are listed.
  return [
    grid(mode, square),
    hasLetters && note(turns.map(([word]) => word.toUpperCase()).join(" ")),
  ];
}

/** A share text shows one moment: the end of a loss, or an early guess of a win. */
function sharedGrid(mode, game, step) {
  if (!game.squares) return null;
  const moment = game.won ? Math.min(mode.words / 2, game.count) : game.count; // one guess for each row
  const hints = game.squares.split(" ");
  const hintTile = (hint) => tile(PALETTES.grid.look(hint));
  const after = `the board after ${moment} guesses`;
  if (Math.min(step, game.count) === moment) {
    return [
      grid(mode, (x, y) => hintTile(hints[y][x])),
      note(`This is ${after}, with each square's best hint.`),
    ];
  }
  const isSolved = step >= game.count;
  const square = () => (isSolved ? hintTile("g") : plainTile("blank"));
  return [grid(mode, square), note(isSolved && "Solved. ", `The share text shows only ${after}.`)];
}

/** A slider and two arrows that call `choose` with a step from 0 to `last`. */
export function stepper(step, last, choose) {
  const oninput = ({ target }) => choose(target.valueAsNumber);
  return html(
    "div",
    { class: "steps" },
    arrows(
      ["Previous guess", "Next guess"],
      (by) => step + by >= 0 && step + by <= last,
      (by) => choose(step + by),
    ),
    html("input", {
      type: "range",
      min: 0,
      max: last,
      value: step,
      "aria-label": "Guess",
      oninput,
    }),
    html("output", { class: "note" }, `Guess ${step} of ${last}`),
  );
}
