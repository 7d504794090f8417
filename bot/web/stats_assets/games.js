// The page's data.

const PLAYERS = { me: "You", bot: "The bot" };
const readBlock = (id) => JSON.parse(byId(id).textContent);
const who = (player) => html("span", { class: `who ${player}` }, PLAYERS[player]);
const result = (game) => (game.won ? `won in ${game.count}` : "lost");

const FIELDS = "identity puzzle date player outcome count squares strategy seconds turns answers".split(" ");

function unseal(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

// A puzzle that is still running comes sealed.
function unpack(row) {
  const isSealed = typeof row === "string";
  const game = {};
  (isSealed ? unseal(row) : row).forEach((value, index) => (game[FIELDS[index]] = value));
  game.won = game.outcome === "won";
  game.isSpoiler = isSealed && Boolean(game.turns ?? game.answers);
  return game;
}

// A mode's puzzles, oldest first, each with the games that were played on it.
function puzzlesOf(mode) {
  const puzzles = new Map();
  for (const game of readBlock(`games-${mode.game}-${mode.name}`).map(unpack)) {
    if (!puzzles.has(game.identity)) {
      puzzles.set(game.identity, { index: puzzles.size, number: game.puzzle, games: {} });
    }
    const puzzle = puzzles.get(game.identity);
    puzzle.date ??= game.date;
    puzzle.games[game.player] = game;
  }
  return [...puzzles.values()];
}
