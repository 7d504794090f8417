// What each colour looks like and means, for each kind of game. Each has a symbol too, so that none
// needs colour vision. `keyed` lists the values that the digits 0, 1, 2... stand for.

const REPLY_LOOKS = [
  { colour: "absent", symbol: "", meaning: "not in the word" },
  { colour: "yellow", symbol: "↔", meaning: "elsewhere" },
  { colour: "green", symbol: "✓", meaning: "right place" },
];
const HINT_LOOKS = {
  b: { colour: "black", symbol: "", meaning: "not on the board" },
  w: { colour: "white", symbol: "○", meaning: "elsewhere" },
  y: { colour: "yellow", meaning: "in its row" },
  r: { colour: "red", meaning: "in its column" },
  o: { colour: "orange", meaning: "in both" },
  g: { colour: "green", symbol: "✓", meaning: "right place" },
};

/** A hint is g, b, w, yH, rV or oVH. A share text's has no numbers. */
function hintLook([letter, first = 1, second = 1]) {
  const look = HINT_LOOKS[letter];
  const [down, across] = { y: [0, first], r: [first, 0], o: [first, second] }[letter] ?? [0, 0];
  const counts = down > 1 || across > 1 ? `, ${down} down and ${across} across` : "";
  return { symbol: "↕".repeat(down) + "↔".repeat(across), ...look, meaning: look.meaning + counts };
}

export const PALETTES = {
  boards: { keyed: ["0", "1", "2"], look: (digit) => REPLY_LOOKS[digit] },
  grid: { keyed: ["b", "w", "y1", "r1", "o11", "g"], look: hintLook },
};
