// Any number of boards. An absent letter has no class of its own.

const MATCHES = ["", "word-match", "exact-match"];
const LABELS = { scored: "guess", open: "current guess", future: "future guess", unused: "not needed" };

let game = ask("view", { mode: site.mode });
let typed = "";

function rowMarkup({ kind, word, reply = "" }, label) {
  const tiles = SLOTS.map((slot) =>
    `<div class="letter ${MATCHES[reply[slot]] ?? ""}">${word[slot]?.toUpperCase() ?? ""}</div>`);
  const look = reply.includes("?") ? "" : kind;
  return `<div class="board-row ${look}" aria-label="${label}">${tiles.join("")}</div>`;
}

function boardRow(board, row) {
  const state = rowOf(board, row, typed);
  return rowMarkup(state, `Row ${row + 1}, ${LABELS[state.kind]} ${state.word.toUpperCase()}`.trim());
}

function draw() {
  byId("boards").innerHTML = game.boards.map((_, board) =>
    `<div id="board-${board + 1}" class="board ${isHidden(board) ? "waiting" : ""}"
      >${upTo(rowCount()).map((row) => boardRow(board, row)).join("")}</div>`).join("");
  for (const key of byId("keys").querySelectorAll("button:not(.wide)")) {
    key.classList.toggle("used", game.guesses.join("").includes(key.value));
  }
  if (!game.outcome) return;
  byId("keys").hidden = true;
  byId("result").innerHTML = `<h2>${game.outcome === "won" ? "All found" : "Out of guesses"}</h2>
    <p>${game.answers.join(", ").toUpperCase()}</p>${shareMarkup(game)}`;
}

function type(word) {
  typed = word;
  const row = game.guesses.length;
  [...byId("boards").children].forEach((board, number) => {
    board.children[row].outerHTML = boardRow(number, row);
  });
}

function press(key) {
  if (game.outcome) return;
  if (key !== "Enter") return type(afterKey(typed, key));
  const clear = () => type("");
  if (typed.length < WORD_LENGTH) return clear();
  enterGuess(site.mode, typed, {
    refuse: clear,
    clear,
    show(next) {
      game = next;
      typed = "";
      draw();
    },
  });
}

function openHelp() {
  append(document.body, `
    <div class="veil" role="dialog" aria-label="Help"><div class="card">
      <h2>Reading the tiles</h2>${CLOSE_BUTTON}
      <p>A green square is in place. A round tile belongs elsewhere. Grey is not in the word.</p>
      ${rowMarkup({ kind: "scored", word: "plant", reply: "20100" }, "Example")}
    </div></div>`);
}

byId("keys").innerHTML = keyboardRows((key, face, wide) =>
  `<button type="button" class="${wide}" value="${key}" aria-label="${key}">${face}</button>`);
byId("keys").onclick = ({ target }) => {
  target.blur();
  if (target.value) press(target.value);
};
listenForKeys(press, openHelp);
draw();
