// The game on a redesigned page.

const NOTICE_MS = 1200;

let game = ask("view", { mode: site.mode });
let typed = "";
let isRevealing = false;

const app = add(design.shadow === "none" ? document.body : shadowIn(document.body), "x-app");
for (const name in design.palette) app.style.setProperty(`--${name}`, cssColour(name));
const bar = add(app, "x-bar");
add(bar, "x-name", gameName);
const progress = add(bar);
addControl(bar, "Help", openHelp);
const result = add(app, "x-result");
const boardsArea = add(app, "x-boards");
const boards = game.boards.map(() => new Board(boardsArea, "x-board"));
const keys = append(app, `<div class="x-keys">${keyboardRows((_, face, wide) =>
  `<${design.control} class="x-key ${wide && "x-wide"}">${face}</${design.control}>`)}</div>`);

/** The latest row's tiles take their colours `stagger` milliseconds apart. */
function draw(stagger) {
  const rows = design.grows ? Math.min(game.guesses.length + 1, rowCount()) : rowCount();
  boards.forEach((board, number) => {
    while (board.rows.length < rows) board.addRow();
    board.element.classList.toggle("x-waiting", isHidden(number));
    board.rows.forEach((tiles, row) => {
      const { word, reply = "" } = rowOf(number, row, typed);
      tiles.forEach((tile, slot) => {
        tile.write(word[slot]);
        if (stagger && row === game.guesses.length - 1) later(stagger * (slot + 1), () => tile.score(reply[slot]));
        else tile.score(reply[slot]);
      });
    });
  });
  isRevealing = stagger > 0;
  if (isRevealing) later(stagger * WORD_LENGTH, drawTheRest);
  else drawTheRest();
}

function drawTheRest() {
  isRevealing = false;
  const hard = game.mode === "hard" ? " · Hard mode" : "";
  progress.textContent = `${game.title}${hard} · ${game.left} guesses left`;
  for (const key of keys.querySelectorAll(".x-key")) paint(key, bestColourOf(key.textContent));
  if (!game.outcome) return;
  result.textContent = `${game.outcome === "won" ? "Well played" : "Out of guesses"}: ${game.answers.join(", ").toUpperCase()}`;
}

function bestColourOf(letter) {
  const colours = game.boards.flatMap((replies) =>
    replies.flatMap((reply, row) => [...reply].filter((_, slot) => game.guesses[row][slot] === letter)));
  return colours.sort().at(-1);
}

function type(word, isRefused = false) {
  typed = word;
  const row = game.guesses.length;
  boards.forEach((board, number) => {
    if (!solvedOn(number)) board.rows[row].forEach((tile, slot) => tile.write(word[slot], isRefused));
  });
}

function refuse(reason) {
  if (design.refusal === "clear") return type("");
  if (design.refusal === "border") return type(typed, true);
  const notice = add(app, "x-notice", reason);
  setTimeout(() => notice.remove(), NOTICE_MS); // Not scaled: a busy computer could miss it.
}

function press(key) {
  if (covers.length || isRevealing || game.outcome) return;
  if (key !== "Enter") return type(afterKey(typed, key));
  if (typed.length < WORD_LENGTH) return refuse("Not enough letters");
  enterGuess(site.mode, typed, {
    refuse,
    clear: () => type(""),
    show(next) {
      game = next;
      typed = "";
      draw(design.stagger);
    },
  });
}

keys.onclick = ({ target }) => {
  target.blur();
  if (target.matches(".x-key")) press({ "↵": "Enter", "←": "Backspace" }[target.textContent] ?? target.textContent);
};
listenForKeys(press, openHelp);
draw(0);
openOverlays();
focus(); // A frame gets no keys without it.
