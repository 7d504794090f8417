// Quordle's boards, menu and help.

const BOARDS = [0, 1, 2, 3];
const STATES = ["incorrect", "in a different spot", "correct"];
const COLOURS = { correct: "bg-box-correct", "in a different spot": "bg-box-diff", incorrect: "bg-zinc-200" };
const TITLES = {
  daily: "Daily Quordle", chill: "Daily Chill", extreme: "Daily Extreme",
  sequence: "Daily Sequence Quordle", rescue: "Daily Rescue",
  weekly: "Weekly Quordle Challenge", freeplay: "Practice Quordle",
};
const accepted = new Set(`${words.wordBank} ${words.allowed}`.toLowerCase().split(" "));

let game = null;
const typedKey = () => `${site.root} ${game.mode} ${game.number}`;
const typed = () => localStorage.getItem(typedKey()) ?? "";
const title = () => `${TITLES[game.mode]} ${game.number ?? ""}`.trim();
const setTyped = (word) => localStorage.setItem(typedKey(), word);

function rowMarkup(label, word, stateOf) {
  const tiles = SLOTS.map((slot) => {
    const letter = word[slot]?.toUpperCase() ?? "";
    const state = stateOf(slot);
    return `<div class="quordle-box ${COLOURS[state] ?? ""}" role="cell"
      aria-label="'${letter || "Blank"}' (letter ${slot + 1}) is ${state}"
      ><div class="quordle-box-content">${letter}</div></div>`;
  });
  return `<div class="quordle-guess-row" role="row" aria-label="${label}">${tiles.join("")}</div>`;
}

function boardRow(board, row) {
  const name = `Row ${row + 1}.`;
  const { kind, word, reply } = rowOf(board, row, typed());
  if (kind === "unused") {
    return rowMarkup(`${name} Answer already guessed correctly on row ${solvedOn(board)}.`, "",
      () => "never guessable (board is complete)");
  }
  if (kind === "scored") {
    return rowMarkup(`${name} Guess ${word.toUpperCase()}${reply === SOLVED ? " is correct." : ". "}`,
      word, (slot) => STATES[reply[slot]] ?? "played");
  }
  if (kind === "future") return rowMarkup(`${name} Future guess.`, "", () => "a future guess");
  const isInvalid = word.length === WORD_LENGTH && !accepted.has(word);
  return rowMarkup(`${name} Current guess ${word.toUpperCase()}.`, word,
    () => (isInvalid ? "an invalid guess" : "being guessed"));
}

function boardMarkup(board) {
  const rows = upTo(rowCount()).map((row) => boardRow(board, row));
  return `<div role="table" class="board ${isHidden(board) ? "waiting" : ""}"
    aria-label="Game Board ${board + 1}">${rows.join("")}</div>`;
}

function resultMarkup() {
  const answers = BOARDS.map((board) => {
    const answer = game.answers[board].toUpperCase();
    const verdict = solvedOn(board) ? `Solved in ${solvedOn(board)} guesses.` : "Unsolved.";
    return `<span class="button" aria-label="Answer is ${answer} for game board ${board + 1}. ${verdict}">${answer}</span>`;
  });
  return `<div class="result" aria-label="Game results and share banner">
    <h2>${game.outcome === "won" ? "All four found" : "Out of guesses"}</h2>
    <div class="choices">${answers.join("")}</div>
    ${shareMarkup(game)}
    ${game.number === null ? '<a class="button primary" href="/new/quordle/freeplay">Another game</a>' : ""}
  </div>`;
}

function draw() {
  byId("mode-name").textContent = title();
  byId("boards").innerHTML = [0, 1].map((pair) => `<div class="pair"
    aria-label="Game Boards Row ${pair + 1}">${boardMarkup(2 * pair)}${boardMarkup(2 * pair + 1)}</div>`).join("");
  if (game.outcome && byId("keys")) byId("keys").outerHTML = resultMarkup();
  for (const key of byId("keys")?.querySelectorAll("button:not(.wide)") ?? []) {
    key.classList.toggle("used", game.guesses.join("").includes(key.value));
  }
}

// Rebuilding all four boards for each letter would make typing lag.
function type(word) {
  setTyped(word);
  const row = game.guesses.length;
  byId("boards").querySelectorAll(".board").forEach((board, number) => {
    board.children[row].outerHTML = boardRow(number, row);
  });
}

function press(key) {
  if (!game || game.outcome) return;
  if (key !== "Enter") return type(afterKey(typed(), key));
  // A short or unknown word just vanishes.
  const clear = () => type("");
  if (typed().length < WORD_LENGTH) return clear();
  enterGuess(game.mode, typed(), {
    refuse: clear,
    clear,
    show(next) {
      setTyped("");
      game = next;
      draw();
    },
  });
}

function showRoute() {
  const mode = Object.keys(site.routes).find((name) => location.hash === `#/${site.routes[name]}`);
  game = mode ? ask("view", { mode }) : null;
  if (game?.locked) {
    game = null;
    history.replaceState(null, "", "#/");
  }
  if (!game) return showMenu();
  const keys = keyboardRows((key, face, wide) => `<button type="button" class="quordle-key ${wide}"
    value="${key}" aria-label="${wide ? `${key} Key` : `'${key.toUpperCase()}' key.`}">${face}</button>`);
  byId("screen").innerHTML = `<div id="boards" aria-label="Game Boards"></div>
    <div id="keys" class="keyboard" aria-label="Keyboard">${keys}</div>`;
  byId("keys").onclick = ({ target }) => target.value && press(target.value);
  draw();
}

function showMenu() {
  byId("mode-name").textContent = "";
  const links = Object.entries(site.routes)
    .map(([mode, route]) => `<a class="button" href="#/${route}">${TITLES[mode]}</a>`);
  byId("screen").innerHTML = `<h2>Pick a mode</h2><div class="choices">${links.join("")}</div>`;
}

function openHelp() {
  const example = ([word, reply]) => rowMarkup(`Example ${word}`, word, (slot) => STATES[reply[slot]]);
  const group = (...rows) => `<div class="examples">${rows.map(example).join("")}</div>`;
  append(byId("help"), `
    <div class="veil" id="tutorial-panel" role="dialog" aria-label="Tutorial"><div class="card">
      <h2>Four words at once</h2>${CLOSE_BUTTON}
      <p>A green square is in place. A round tile belongs elsewhere. Grey is not in the word.</p>
      ${group(["plant", "20000"], ["brick", "00100"], ["house", "00000"])}
      <p>Each guess is scored on all four boards:</p>
      ${group(["miner", "00210"], ["miner", "10000"], ["miner", "02022"], ["miner", "00000"])}
    </div></div>`);
}

function watchForMidnight() {
  let today = new Date().toDateString();
  setInterval(() => {
    if (new Date().toDateString() === today) return;
    today = new Date().toDateString();
    site.day = ask("midnight", { day: site.day }).day;
    showRoute();
  }, 1000);
}

listenForKeys((key, event) => {
  // An on-screen key keeps the focus, and Enter then presses that key instead of submitting.
  if (key === "Enter" && event.target.closest("#keys")) return;
  press(key);
}, openHelp);
byId("help-button").onclick = openHelp;
if (site.opensOnMenu) history.replaceState(null, "", "#/");
addEventListener("hashchange", showRoute);
if (!hasFault("no_direct_load") || location.hash !== `#/${site.routes.daily}`) showRoute();
watchForMidnight();
if (isFirstTime("quordle-help")) openHelp();
