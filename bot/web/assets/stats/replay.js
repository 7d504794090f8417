// One puzzle, guess by guess, with both players' games.

import { IS_SERVED, go } from "../shared/address.js";
import { PALETTES } from "../shared/colours.js";
import { arrows, head, note, switcher } from "../shared/controls.js";
import { html, show } from "../shared/dom.js";
import { drawPlayed, stepper } from "../shared/played.js";
import { resultOf } from "../shared/results.js";
import { capitalised, counted, longDate } from "../shared/text.js";
import { legend } from "../shared/tiles.js";
import { who } from "./games.js";

const open = (puzzle) => go({ puzzle, month: null });

/** For a day that the bot did not play live, its replay stands in. */
function gamesOn({ mode, sides, puzzle }) {
  const replayer = mode.stats.find(({ player }) => player === "replay");
  return sides.flatMap((side, index) => {
    const standsIn =
      index && side.player === "bot" && !puzzle.games.has("bot") && sides[0].player !== "replay";
    const { player, name } = (standsIn && replayer) || side;
    return puzzle.games.has(player) ? { ...puzzle.games.get(player), name, place: side.place } : [];
  });
}

export function drawReplay(view, step = Infinity, isRevealed = false) {
  const { mode, puzzles, puzzle } = view;
  const games = gamesOn(view);
  const last = Math.max(...games.map(({ count }) => count));
  const isSealed = games.some((game) => game.isSealed);
  const hasLetters = !isSealed || isRevealed;
  const { date } = games[0];
  const title = [
    mode.numbered ? `Puzzle ${counted(puzzle.number)}` : "Replay",
    date && longDate(date),
  ];
  const neighbour = (by) => puzzles[puzzles.indexOf(puzzle) + by];
  const answers = hasLetters && games.find((game) => game.answers)?.answers.toUpperCase();
  const onclick = () => drawReplay(view, step, !isRevealed);
  const hasBoards = games.some(({ turns, squares }) => turns || squares);
  show(
    "replay",
    head(
      title.filter(Boolean).join(" · "),
      arrows(
        ["Previous puzzle", "Next puzzle"],
        (by) => Boolean(neighbour(by)),
        (by) => open(neighbour(by).key),
      ),
    ),
    html("div", { class: "stack" }, gamesOfDay(view, date)),
    html(
      "div",
      { class: "stack" },
      hasBoards && stepper(Math.min(step, last), last, (to) => drawReplay(view, to, isRevealed)),
    ),
    html(
      "div",
      { class: mode.words === 1 ? "sides small" : "sides" },
      games.map((game) => side(mode, game, step, hasLetters)),
    ),
    isSealed &&
      html(
        "button",
        { class: "action", onclick },
        `${hasLetters ? "Hide" : "Show"} the words of this current puzzle`,
      ),
    answers && note(`${mode.words > 1 ? "Answers" : "Answer"}: ${answers}`),
    hasBoards && legend(PALETTES[mode.kind]),
  );
}

/** Where puzzles come on demand, a day can have several. */
function gamesOfDay({ games, puzzle }, date) {
  const sameDay = new Map(
    games.filter((game) => date && game.date === date).map((game) => [game.key, game]),
  );
  const nameOf = (key) => capitalised(resultOf(sameDay.get(key)));
  return (
    sameDay.size > 1 && switcher("Games of this day", [...sameDay.keys()], puzzle.key, open, nameOf)
  );
}

function side(mode, game, step, hasLetters) {
  const details = [
    capitalised(resultOf(game)),
    game.mode !== mode.name && `${game.mode} mode`,
    game.isArchive && "from the archive",
    game.strategy,
    game.seconds && `${game.seconds.toFixed(1)} s`,
  ];
  const stored = new URLSearchParams({ game: mode.game, mode: game.mode, stored: game.id });
  const absence = game.isWithheld
    ? "Its words are left out: the puzzle was still being played when this page was written."
    : "From a share text, which has no words.";
  return html(
    "div",
    { class: "side", "data-player": game.player },
    html("h2", {}, who(game)),
    note(details.filter(Boolean).join(" · ")),
    drawPlayed(mode, game, step, hasLetters),
    !game.turns && note(absence),
    IS_SERVED &&
      game.turns &&
      hasLetters &&
      html("a", { class: "note", href: `/review#${stored}` }, "Review this game"),
  );
}
