// Squardle's flow. `togglePage`, `startGame` and `gameType` are globals, as on the real site.

const LEGEND = {
  g: "This very square",
  y1: "In this row, at least once for each dot below",
  r1: "In this column, at least once for each dot beside",
  o11: "In both the row and the column",
  w: "Elsewhere on the board",
  b: "Nowhere on the board",
};

var gameType = -1;
let game = null;
let phase = "menu"; // then "starting", "typing", "noting", "showing" (large hints) and "over"
let currentPage = "game";
let typed = "";
let noteSquare = null;
let showingTimer = null;
let lastBackspace = -Infinity;

const isSolved = (x, y) => game.hints.some((h) => h.x === x && h.y === y && h.hint === "g");
const latestHints = () => game.hints.filter(({ turn }) => turn === game.guesses.length - 1);

function togglePage(page) {
  currentPage = page === currentPage ? "game" : page;
  for (const layer of document.querySelectorAll(".page")) {
    layer.style.display = layer.id === currentPage ? "grid" : "none";
  }
}

/** `kind` is true for Daily, false for Freeplay, or 7 for Weekly, which takes two calls. */
function startGame(kind) {
  if (game) return;
  if (kind === 7 && currentPage !== "weeklyStartup") return togglePage("weeklyStartup");
  if (kind === 7) togglePage("game");
  load(kind === 7 ? "weekly" : kind ? "daily" : "freeplay");
}

function load(mode) {
  game = ask("view", { mode });
  gameType = ["daily", "freeplay", "weekly"].indexOf(mode);
  phase = "starting";
  byId("modes").style.visibility = "hidden";
  byId("mode-name").textContent = game.number === null ? mode : `${mode} #${game.number}`;
  layOutBoard(mode !== "weekly");
  game.hints.forEach(addHint);
  showGuessesLeft(game.left);
  later(100, settle);
}

/** Shrinks the large hints and waits for the next guess. */
function settle() {
  clearTimeout(showingTimer);
  typed = "";
  showWord("", 0);
  revealHints();
  for (const { x, y, letter, hint } of game.hints) {
    paintSquare(x, y, isSolved(x, y) ? "solved2" : "gray");
    if (hint === "g") setMiddle(x, y, letter);
  }
  phase = game.outcome ? "over" : "typing";
  if (!game.outcome) return moveMarkers(game.cursor);
  hideMarkers();
  later(2500, showEnding);
}

function showEnding() {
  document.querySelector(`.ending.${game.outcome}`).style.visibility = "visible";
  byId("solution").innerHTML = `<p>${game.answers.join(" ").toUpperCase()}</p>${shareMarkup(game)}
    <a class="button primary" href="/new/squardle/freeplay?markup=${site.markup}">Another board</a>`;
}

function submit() {
  enterGuess(game.mode, typed, {
    refuse: () => showWord(typed, game.cursor, () => "wrong"),
    clear() {
      typed = "";
      showWord("", 0);
    },
    show: showHints,
  });
}

function showHints(next) {
  const { cursor, left } = game;
  game = next;
  const hints = latestHints();
  for (const hint of hints) {
    addHint(hint);
    paintSquare(hint.x, hint.y, hintFile(hint.hint));
  }
  showWord(game.guesses.at(-1), cursor, (x, y) => (hints.some((h) => h.x === x && h.y === y && h.hint === "b") ? "white" : ""));
  showGuessesLeft(left - 1);
  later(1000, () => showGuessesLeft(game.left));
  moveMarkers(null);
  phase = "showing";
  showingTimer = later(game.outcome ? 0 : 5000, settle);
}

function finishNote(key) {
  setMiddle(...noteSquare, key.length === 1 ? key : "");
  paintSquare(...noteSquare, "gray");
  phase = "typing";
}

function press(key) {
  if (phase === "noting") return finishNote(key);
  if (phase === "showing") {
    settle();
    if (key.length > 1) return;
  }
  if (phase !== "typing") return;
  if (key === "Enter") return typed.length === WORD_LENGTH && submit();
  if (key === "Backspace") {
    if (!typed || performance.now() - lastBackspace < 90 * site.pace) return;
    lastBackspace = performance.now();
  }
  typed = key === "Backspace" ? typed.slice(0, -1) : (typed + key).slice(0, WORD_LENGTH);
  showWord(typed, game.cursor);
}

byId("squaresDiv").onclick = ({ target }) => {
  if (phase === "showing") return settle();
  if (phase !== "typing" || !target.src?.endsWith(file("gray"))) return;
  noteSquare = SQUARES[[...target.parentNode.children].indexOf(target)];
  paintSquare(...noteSquare, "note");
  phase = "noting";
};
byId("keys").innerHTML = keyboardRows((key, face, wide) =>
  `<button type="button" class="${wide}" value="${key}" aria-label="${key}">${face}</button>`);
byId("keys").onclick = ({ target }) => {
  target.blur();
  if (target.value) press(target.value);
};
for (const layer of document.querySelectorAll(".page")) {
  layer.addEventListener("dismiss", (event) => {
    event.preventDefault();
    togglePage("game");
  });
}
byId("legend").innerHTML = Object.entries(LEGEND)
  .map(([hint, meaning]) => `<li style="--picture: url(${file(hintFile(hint))})">${meaning}</li>`).join("");
listenForKeys(press, () => togglePage("instructions"));
layOutBoard(true);
if (site.opensOn) load(site.opensOn);
else if (new URLSearchParams(location.search).has("s")) load("freeplay");
else togglePage("startHint");
