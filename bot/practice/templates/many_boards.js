// What the pages of several boards share: the state of each row. They define `game`.

const SOLVED = "22222";
const solvedOn = (board) => game.boards[board].indexOf(SOLVED) + 1;
const isHidden = (board) => game.sequence && board > 0 && !solvedOn(board - 1);
const rowCount = () => game.guesses.length + game.left;
const afterKey = (word, key) => (key === "Backspace" ? word.slice(0, -1) : (word + key).slice(0, WORD_LENGTH));

/** A row is "scored", "open", "future", or "unused" once its board is solved. */
function rowOf(board, row, typed) {
  if (solvedOn(board) && row >= solvedOn(board)) return { kind: "unused", word: "" };
  if (row > game.guesses.length) return { kind: "future", word: "" };
  if (row === game.guesses.length) return { kind: "open", word: typed };
  // A board that Sequence still hides reads as all absent.
  return { kind: "scored", word: game.guesses[row], reply: game.boards[board][row] ?? "00000" };
}
