// The page's data.

const PLAYERS = { me: "You", bot: "The bot" };
const readBlock = (id) => JSON.parse(byId(id).textContent);
const who = (player) => html("span", { class: `who ${player}` }, PLAYERS[player]);
const result = (game) => (game.won ? `won in ${game.count}` : "lost");

function unpack(row) {
  const [identity, puzzle, date, player, outcome, count, squares, strategy, seconds] = row;
  const [turns, answers, sealed] = row.slice(9);
  const game = { identity, puzzle, date, player, count, squares, strategy, seconds };
  const words = sealed ? JSON.parse(atob(sealed)) : [turns, answers];
  return { ...game, won: outcome === "won", turns: words[0], answers: words[1], today: !!sealed };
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
