// A player's figures in words, rounded as in the terminal.

/** Rounded down, so that 100% means no loss. */
export const winRate = ({ won, played }) => `${Math.floor((1000 * won) / played) / 10}%`;
export const meanGuesses = ({ mean_guesses }) => mean_guesses?.toFixed(2) ?? "–";
export const resultOf = ({ won, count }) => (won ? `won in ${count}` : "lost");
