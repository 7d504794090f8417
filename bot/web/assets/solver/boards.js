// The rules of entry for Wordle boards: a turn has a line of colours for each board.

import { PALETTES } from "../shared/colours.js";
import { listed } from "../shared/text.js";
import { blankRow, boards } from "../shared/tiles.js";

const SOLVED = "22222";
const GREEN = "2";
const MOST_BOARDS_NAMED = 4;

/** How many rows each board shows, and whether it is solved or has yet to open. */
function boardsOf({ mode, turns }) {
  let isClosed = false;
  return Array.from({ length: mode.words }, (_, line) => {
    const winning = turns.findIndex(({ lines }) => lines[line].join("") === SOLVED);
    const isSolved = !isClosed && winning >= 0;
    const board = {
      isClosed,
      isSolved,
      height: isClosed ? 0 : isSolved ? winning + 1 : turns.length,
    };
    isClosed = mode.sequence && !isSolved;
    return board;
  });
}

/** The rows on show, in the order in which a player meets them. */
function rows(game) {
  const byBoard = boardsOf(game).flatMap(({ height }, line) =>
    Array.from({ length: height }, (_, turn) => ({ turn, line })),
  );
  return game.mode.sequence ? byBoard : byBoard.sort((a, b) => a.turn - b.turn);
}

/** Rows below a board's solution are kept but not sent, in case the green was a slip. */
function notation(game) {
  const heights = boardsOf(game).map(({ height }) => height);
  return game.turns.slice(0, Math.max(...heights)).map(({ word, lines }, turn) => {
    const replies = lines.map((colours, line) => (turn < heights[line] ? colours.join("") : "-"));
    return `${word}:${replies.join(",")}`;
  });
}

const unsolvedLines = (game) =>
  boardsOf(game).flatMap(({ isSolved }, line) => (isSolved ? [] : line));
const isOver = (game) => !unsolvedLines(game).length || game.turns.length >= game.mode.budget;

/** A letter that was green in a slot is presumed green there. */
function presumed({ turns }, { turn, line, slot }) {
  const wasGreen = ({ word, lines }) =>
    word[slot] === turns[turn].word[slot] && lines[line][slot] === GREEN;
  return turns.slice(0, turn).some(wasGreen) ? GREEN : "0";
}

function prompt({ mode, turns }, waiting) {
  const [{ turn, line }] = waiting;
  if (mode.sequence && line > 0 && turn < turns.length - 1) {
    return `Board ${line + 1} has opened. Set its colours for every guess so far.`;
  }
  const numbers = waiting.filter((row) => row.turn === turn).map((row) => row.line + 1);
  const named = `board${numbers.length > 1 ? "s" : ""} ${listed(numbers)}`;
  const where = numbers.length > MOST_BOARDS_NAMED ? `${numbers.length} boards` : named;
  return `Set the colours of ${turns[turn].word.toUpperCase()}${mode.words > 1 ? ` on ${where}` : ""}.`;
}

function draw(game, { playedRow, nextRow }) {
  const { mode, turns } = game;
  const board = ({ isClosed, isSolved, height }, line) => {
    const drawn = Array.from({ length: height }, (_, turn) =>
      playedRow({ turn, line }, `Guess ${turn + 1}`),
    );
    if (!isClosed && !isSolved && turns.length < mode.budget) drawn.push(nextRow(line));
    // A lone board shows its unused rows, as its site does.
    while (drawn.length < (mode.words === 1 ? mode.budget : 1)) drawn.push(blankRow());
    return { rows: drawn, state: isSolved ? "solved" : isClosed && "not open" };
  };
  return boards(boardsOf(game).map(board));
}

export const BOARDS = {
  palette: PALETTES.boards,
  lineCount: (mode) => mode.words,
  example: (mode) => `crane:${["00120", "bybbg", "…"].slice(0, mode.words)}`,
  choices: () => PALETTES.boards.keyed,
  twinOf: () => null,
  rows,
  notation,
  unsolvedLines,
  isOver,
  presumed,
  prompt,
  draw,
};
