// Draws Squardle's board in the markup of 2022 or 2025.

const IS_2022 = site.markup === "2022";
const SQUARES = SLOTS.flatMap((y) => SLOTS.map((x) => [x, y]));
const SQUARE_SIZE = 120;
const OUT_OF_SIGHT = -10000;
const HINT_FILES = IS_2022
  ? { g: "green", w: "white", b: "blacker", y: "yellow", r: "redder", o: "orange" }
  : { g: "greener", w: "whiter", b: "blacker", y: "yellower", r: "redder", o: "oranger" };
// A square's hints fill a grid of four by four: its rim first, to keep the middle clear.
const HINT_PLACES = [0, 1, 2, 3, 7, 11, 15, 14, 13, 12, 8, 4, 5, 6, 9, 10];

/** A redesign has a key, and with it no id or file name keeps its meaning. */
function scrambled(name) {
  if (!site.key) return name;
  const codes = [...name].map((letter, index) => letter.charCodeAt() ^ site.key[index % site.key.length]);
  return `p${codes.reverse().map((code) => code.toString(16).padStart(2, "0")).join("")}`;
}

const file = (name) => `graphics/${scrambled(name)}.png`;
const image = (name, id) => `<img ${id ? `id="${scrambled(id)}"` : ""} src="${file(name)}" alt="">`;
const middleOf = (x, y) => byId(scrambled(`mid_${x}_${y}`));
const place = (x, y, right, down) =>
  `left: ${10 + SQUARE_SIZE * x + right}px; top: ${30 + SQUARE_SIZE * y + down}px;`;

function hintFile(hint) {
  if (hint === "?") return "gray";
  const counts = hint.slice(1);
  return HINT_FILES[hint[0]] + ({ y: `0${counts}`, r: `${counts}0` }[hint[0]] ?? counts);
}

/** 2022 draws every letter as an image, and 2025 as text. `ink` is "", "white" or "wrong". */
function letterMarkup(letter, ink = "", id = "") {
  if (IS_2022) return image(letter ? (ink && `${ink}/`) + letter : "0", id);
  return `<span class="glyph ${ink}">${letter.toUpperCase()}</span>`;
}

function layOutBoard(hasHoles) {
  const isHole = (x, y) => hasHoles && x % 2 && y % 2;
  byId("squaresDiv").innerHTML = SQUARES.map(([x, y]) => image(isHole(x, y) ? "0" : "gray", `${x}_${y}`)).join("");
  byId("marks").innerHTML = SQUARES.map(([x, y]) =>
    `<div id="${scrambled(`mid_${x}_${y}`)}" class="middle" style="${place(x, y, 32, 32)}">${letterMarkup("")}</div>`).join("");
  showWord("", 0);
}

function paintSquare(x, y, name) {
  byId(scrambled(`${x}_${y}`)).src = file(name);
}

function setMiddle(x, y, letter) {
  middleOf(x, y).innerHTML = letterMarkup(letter);
}

/** Shows `word` large in a row and a column. `inkAt(x, y)` gives a letter's colour. */
function showWord(word, cursor, inkAt = () => "") {
  byId("lettersDiv").innerHTML = SQUARES.map(([x, y]) => {
    const letter = (y === cursor ? word[x] : x === cursor ? word[y] : "") ?? "";
    middleOf(x, y).classList.toggle("covered", Boolean(letter));
    return letterMarkup(letter, letter && inkAt(x, y), `${x}L${y}`);
  }).join("");
}

/** A new hint is in the document at once, but invisible until `revealHints`. */
function addHint({ x, y, turn, letter, hint }) {
  const spot = HINT_PLACES[game.hints.filter((h) => h.x === x && h.y === y && h.turn < turn).length];
  const where = place(x, y, 6 + 27 * (spot % 4), 6 + 27 * Math.floor(spot / 4));
  const name = `${x}_${y}_${turn}`;
  append(byId("marks"), `<div id="${scrambled(`small_${name}`)}" class="hint" style="${where} opacity: 0;"
    >${image(hintFile(hint), `smallImg${name}`)}</div>`);
  append(byId("marks"), `<div id="${scrambled(`small_${IS_2022 ? "letter" : "css"}_${name}`)}" class="hint"
    style="${where} visibility: hidden;">${letterMarkup(letter, hint === "b" ? "white" : "", `smallLetter${name}`)}</div>`);
}

function revealHints() {
  for (const { style } of document.querySelectorAll(".hint")) {
    style.opacity = 1;
    style.visibility = "visible";
  }
}

/** `cursor` is a line's number, or null to move the markers out of sight. */
function moveMarkers(cursor) {
  const offset = (start) => `${cursor === null ? OUT_OF_SIGHT : start + SQUARE_SIZE * cursor}px`;
  Object.assign(byId("columnMarker").style, { visibility: "visible", left: offset(55) });
  Object.assign(byId("rowMarker").style, { visibility: "visible", top: offset(75) });
}

function hideMarkers() {
  byId("columnMarker").style.visibility = byId("rowMarker").style.visibility = "hidden";
}

function showGuessesLeft(count) {
  byId("remainingNumber").style.visibility = "visible";
  if (IS_2022) byId("remainingNumberImg").src = file(`number_${count}`);
  else byId("remainingNumberCss").textContent = count;
}
