// Draw a game as it stood after `step` guesses. Without `letters`, only its colours show.

const SIDE = 5;
const MARK_NAMES = { g: "correct", y: "misplaced", b: "absent" };
const HINT_NAMES = { g: "green", y: "yellow", r: "red", o: "orange", w: "white", b: "black" };

const blankTile = (isHole) => html("span", { class: isHole ? "tile x" : "tile" });

function tile(colour, letter, names, pointers) {
  if (colour === "x") return blankTile(true);
  const label = [letter && letter.toUpperCase(), names[colour], pointers].filter(Boolean).join(" ");
  const attributes = { role: "img", "aria-label": label, "data-arrows": pointers || null };
  return html("span", { class: `tile ${colour}`, ...attributes }, letter);
}

function drawGame(mode, game, step, letters) {
  if (mode.game === "squardle") {
    if (!game.turns && !game.squares) return null;
    const tiles = game.turns ? squardleTiles(mode, game, step, letters) : sharedGrid(game);
    return html("div", { class: "boards" }, html("div", { class: "board squardle" }, tiles));
  }
  const boards = game.turns ? playedBoards(mode, game) : sharedBoards(mode, game);
  const row = ({ word, colours }, turn) =>
    [...colours].map((colour, slot) =>
      turn < step ? tile(colour, letters && word?.[slot], MARK_NAMES) : blankTile(),
    );
  // Wordle shows its unused rows, as its site does. Quordle's would not fit.
  const unused = mode.words === 1 && boards[0].rows.length ? mode.budget - game.count : 0;
  const board = ({ rows, caption }) =>
    html(
      "div",
      { class: "board" },
      rows.map(row),
      Array.from({ length: unused * SIDE }, () => blankTile()),
      caption && html("span", { class: "note" }, caption),
    );
  return html("div", { class: mode.words > 1 ? "boards four" : "boards" }, boards.map(board));
}

function playedBoards(mode, game) {
  const boards = Array.from({ length: mode.words }, () => ({ rows: [] }));
  for (const turn of game.turns.split(" / ")) {
    const [word, ...replies] = turn.split(/[:,]/);
    replies.forEach((reply, board) => {
      if (reply !== "-") boards[board].rows.push({ word, colours: [...reply].map((d) => "byg"[d]) });
    });
  }
  for (const board of boards) if (!board.rows.length) board.caption = "Not reached";
  return boards;
}

function sharedBoards(mode, game) {
  const fields = game.squares?.split(" ") ?? [];
  const scores = mode.words > 1 ? fields.splice(0, mode.words) : [null];
  return scores.map((score) => ({
    rows: fields.splice(0, Number(score) || game.count).map((colours) => ({ colours })),
    caption: score && (score === "x" ? "Missed" : `Solved on ${score}`),
  }));
}

const sharedGrid = (game) => [...game.squares.replaceAll(" ", "")].map((c) => tile(c, null, HINT_NAMES));

// The squares solved so far, with the hints of the latest guess on the others.
function squardleTiles(mode, game, step, letters) {
  const squares = [];
  for (const turn of game.turns.split(" / ").slice(0, step)) {
    const [word, cursor, row, column] = turn.split(" ");
    squares.forEach((square, index) => square.hint === "g" || delete squares[index]);
    const place = (hints, indexOf) =>
      hints.split(",").forEach((hint, slot) => (squares[indexOf(slot)] ??= { hint, letter: word[slot] }));
    place(row, (slot) => cursor * SIDE + slot);
    place(column, (slot) => slot * SIDE + Number(cursor));
  }
  return Array.from({ length: SIDE * SIDE }, (_, index) => {
    const isHole = mode.words < 2 * SIDE && (index % SIDE) % 2 && Math.floor(index / SIDE) % 2;
    if (!squares[index]) return blankTile(isHole);
    const { hint, letter } = squares[index];
    return tile(hint[0], letters && letter, HINT_NAMES, pointersOf(hint));
  });
}

function pointersOf([colour, first, second]) {
  const [down, across] = { y: [0, first], r: [first, 0], o: [first, second] }[colour] ?? [0, 0];
  return "↕".repeat(down) + "↔".repeat(across);
}
