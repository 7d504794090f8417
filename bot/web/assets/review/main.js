// Which game is under review: the words in the form, or a stored game. The address holds either.

import { follow, go } from "../shared/address.js";
import { findMode, menu, modePicker } from "../shared/controls.js";
import { byId, readBlock, show } from "../shared/dom.js";
import { resultOf } from "../shared/results.js";
import { post } from "../shared/server.js";
import { longDate } from "../shared/text.js";
import { drawTrends } from "./trends.js";
import { drawCover, drawVerdict } from "./verdict.js";

const FIELDS = ["words", "answers", "date"];
const NO_GAME = { stored: null, words: null, answers: null, date: null };
const modes = readBlock("modes");
const form = byId("own-game");
const uncovered = new Set(); // the ids of current puzzles whose words were asked for
let newest = null;

function drawForm(mode, { stored }) {
  const games = new Map(mode.stored.map((game) => [game.id, game]));
  const nameOf = (id) => {
    const game = games.get(id);
    return game
      ? [game.date && longDate(game.date), game.name, resultOf(game)].filter(Boolean).join(" · ")
      : "Choose…";
  };
  const choose = (id) => go({ ...NO_GAME, stored: id || null });
  // What was typed stays in the form, in case only the mode was wrong.
  show(
    "review-picker",
    modePicker(modes, mode, (game, name) => go({ ...NO_GAME, game, mode: name })),
  );
  show(
    "stored-games",
    games.size > 0 &&
      menu(
        "Or a stored game",
        ["", ...games.keys()],
        games.has(stored) ? stored : "",
        choose,
        nameOf,
      ),
  );
  show(
    "answers-label",
    mode.words === 1
      ? "Answer"
      : `The ${mode.words} answers${mode.kind === "grid" ? ": rows, then columns" : ""}`,
  );
  show(
    "own-game-note",
    mode.words === 1 && "A win's last word is its answer, unless it took the last guess. ",
    "With a date, stored answers are used, and the solver knows the days before it.",
  );
}

function showStatus(text, isFault = false) {
  show("review-status", text);
  byId("review-status").className = isFault ? "fault" : "note";
}

async function draw(chosen) {
  const mode = findMode(modes, chosen.game, chosen.mode);
  const asked = (newest = { game: mode.game, mode: mode.name, stored: chosen.stored });
  drawForm(mode, chosen);
  drawTrends(mode);
  drawVerdict(null);
  showStatus(null);
  if (!chosen.stored && !chosen.words) return;
  const { isCurrent } = mode.stored.find(({ id }) => id === chosen.stored) ?? {};
  if (isCurrent && !uncovered.has(chosen.stored)) {
    drawCover(() => {
      uncovered.add(chosen.stored);
      draw(chosen);
    });
    return byId("verdict").scrollIntoView({ block: "nearest" });
  }
  if (chosen.words)
    for (const name of FIELDS) asked[name] = form.elements[name].value = chosen[name] ?? "";
  showStatus("Reviewing…");
  const review = await post(`/api/review/${chosen.stored ? "stored" : "words"}`, asked);
  if (asked !== newest) return;
  showStatus(review.error, true);
  if (!review.error) drawVerdict(review);
  byId(review.error ? "review-status" : "verdict").scrollIntoView({ block: "nearest" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  go({
    ...NO_GAME,
    ...Object.fromEntries(FIELDS.map((name) => [name, form.elements[name].value || null])),
  });
});

follow("review", draw);
