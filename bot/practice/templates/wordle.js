// The Wordle board.

const ROWS = [0, 1, 2, 3, 4, 5];
const STATES = ["absent", "present", "correct"];
const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th"];
const PRAISE = ["Uncanny", "Sharp", "Neat", "Steady", "Great", "Just in time"];

let game = ask("view", { mode: "daily" });
let typed = "";
let tilesFlipping = 0;

function tileLabel(slot, letter, state) {
  const meaning = { present: "present in another position", tbd: "" }[state] ?? state;
  return [`${ORDINALS[slot]} letter`, letter.toUpperCase(), meaning].filter(Boolean).join(", ");
}

function tileMarkup(slot, letter, state) {
  return `<div><div class="Tile-module_tile__t9Le1" role="img" aria-roledescription="tile"
    aria-label="${tileLabel(slot, letter, state)}" data-testid="tile" data-state="${state}"
    data-animation="idle">${letter}</div></div>`;
}

const tileAt = (row, slot) => byId("board").children[row].children[slot].firstChild;

function setTile(row, slot, letter, state) {
  const tile = tileAt(row, slot);
  tile.textContent = letter;
  tile.ariaLabel = tileLabel(slot, letter, state);
  tile.setAttribute("data-state", state);
}

/** The game advances on animation-end events, so turning animations off freezes it. */
function animate(tile, name, then) {
  tile.setAttribute("data-animation", name);
  tile.onanimationend = ({ animationName }) => {
    if (animationName !== name) return;
    tile.setAttribute("data-animation", "idle");
    then?.();
  };
}

function flipRow(row, stagger, whenAllIdle) {
  for (const slot of SLOTS) {
    const tile = tileAt(row, slot);
    const letter = game.guesses[row][slot];
    const state = STATES[game.boards[0][row][slot]] ?? "tbd";
    setTile(row, slot, letter, "tbd");
    tilesFlipping += 1;
    later(stagger * slot, () => animate(tile, "flip-in", () => {
      setTile(row, slot, letter, state);
      animate(tile, "flip-out", () => {
        colourKey(letter, state);
        if (--tilesFlipping === 0) whenAllIdle();
      });
    }));
  }
}

function colourKey(letter, state) {
  const key = document.querySelector(`[data-key="${letter}"]`);
  if (STATES.indexOf(state) > STATES.indexOf(key.getAttribute("data-state"))) {
    key.setAttribute("data-state", state);
  }
}

function toast(text, milliseconds = 1200) {
  const note = append(byId("toaster"),
    `<div class="Toast-module_toast__t0As1" aria-live="polite">${text}</div>`);
  // Never scaled by the pace: a busy computer could miss a shorter toast.
  if (milliseconds) setTimeout(() => note.remove(), milliseconds);
}

function announceEnd() {
  if (!game.outcome) return;
  if (game.outcome === "won") toast(PRAISE[game.guesses.length - 1], 2000);
  else toast(game.answers[0].toUpperCase(), 0);
  later(2200, () => openResult(game));
}

function submit() {
  if (typed.length < WORD_LENGTH) return toast("Not enough letters");
  enterGuess(isOn(HARD_MODE) ? "hard" : "daily", typed, {
    refuse: toast,
    clear: clearRow,
    show(next) {
      clearRow();
      game = next;
      flipRow(game.guesses.length - 1, 300, announceEnd);
    },
  });
}

function clearRow() {
  typed = "";
  for (const slot of SLOTS) setTile(game.guesses.length, slot, "", "empty");
}

function press(key) {
  if (tilesFlipping || game.outcome || !byId("board")) return;
  const row = game.guesses.length;
  if (key === "Enter") {
    submit();
  } else if (key === "Backspace") {
    typed = typed.slice(0, -1);
    setTile(row, typed.length, "", "empty");
  } else if (typed.length < WORD_LENGTH) {
    setTile(row, typed.length, key, "tbd");
    animate(tileAt(row, typed.length), "pop");
    typed += key;
  }
}

function showBoard() {
  const rows = ROWS.map((row) => `<div class="Row-module_row__r0Wz1" role="group"
    aria-label="Row ${row + 1}">${SLOTS.map((slot) => tileMarkup(slot, "", "empty")).join("")}</div>`);
  const keys = keyboardRows((key, face, wide) => `<button type="button" data-key="${face}"
    class="Key-module_key__k3Yb1 ${wide}" aria-label="${key}" value="${key}">${face}</button>`);
  byId("screen").innerHTML = `
    <div id="toaster" class="ToastContainer-module_toaster__t0As2"></div>
    <header class="bar">
      <h1>Wordle <a href="/">practice</a></h1>
      ${BUY_BUTTON}
      <button type="button" id="help-button" aria-label="Help">Help</button>
      <button type="button" id="settings-button" aria-label="Settings">Settings</button>
    </header>
    <main id="wordle-app-game">
      <div id="board" class="Board-module_board__b0Rd1">${rows.join("")}</div>
      <div id="keys" class="keyboard" role="group" aria-label="Keyboard">${keys}</div>
    </main>`;
  byId("help-button").onclick = openHelp;
  byId("settings-button").onclick = () => openSettings(game);
  byId("keys").onclick = ({ target }) => {
    target.blur();
    if (target.value) press(target.value);
  };
  game.guesses.forEach((_, row) => flipRow(row, 100, announceEnd));
  if (!game.guesses.length && isFirstTime("wordle-help")) later(320, openHelp);
}

if (game.guesses.length && !game.outcome) localStorage.setItem(HARD_MODE, game.mode === "hard");
listenForKeys((key) => isOn(SCREEN_KEYS_ONLY) || press(key), openHelp);
showWelcome(game, game.guesses.length ? showBoard : () => showAdvert(showBoard));
if (isFirstTime("wordle-terms")) showTerms();
if (isFirstTime("wordle-consent")) askForConsent();
