// One puzzle, guess by guess, with both players side by side.

function drawReplay(view, change) {
  const { mode, puzzles, puzzle } = view;
  const games = Object.keys(PLAYERS).flatMap((player) => puzzle.games[player] ?? []);
  const isSecret = games.some((game) => game.isSpoiler);
  const letters = !isSecret || Boolean(puzzle.revealed);
  const title = [
    puzzle.number === null ? "Replay" : `Puzzle ${counted(puzzle.number)}`,
    puzzle.date && LONG_DATE.format(Date.parse(puzzle.date)),
  ];
  const sides = html("div", { class: "sides" });
  const show = (step) => sides.replaceChildren(...games.map((g) => side(mode, g, step, letters)));
  const steps = stepper(Math.max(...games.map((game) => game.count)), show);
  const reveal = () => {
    puzzle.revealed = !puzzle.revealed;
    change({});
  };
  const spoiler = html(
    "button",
    { class: "action", "data-key": "reveal", onclick: reveal },
    letters ? "Hide today's words" : "Show today's words",
  );
  const answers = letters && games.find((game) => game.answers)?.answers.toUpperCase();
  redraw(
    "replay",
    head(
      title.filter(Boolean).join(" · "),
      arrows(
        ["Previous puzzle", "Next puzzle"],
        (by) => Boolean(puzzles[puzzle.index + by]),
        (by) => change({ puzzle: puzzles[puzzle.index + by] }),
      ),
    ),
    sides,
    steps,
    answers && note(`${mode.words > 1 ? "Answers" : "Answer"}: ${answers}`),
    isSecret && html("div", { class: "spoiler" }, spoiler),
  );
}

function side(mode, game, step, letters) {
  const details = [capitalised(result(game)), game.strategy, game.seconds && `${game.seconds.toFixed(1)} s`];
  return html(
    "div",
    { class: "side", "data-player": game.player },
    html("h3", {}, who(game.player)),
    note(details.filter(Boolean).join(" · ")),
    drawGame(mode, game, step, letters),
    note(caption(mode, game, step, letters)),
  );
}

function caption(mode, game, step, letters) {
  if (!game.turns) return "From a share text, which has no words.";
  // Squardle's grid keeps no earlier guesses, so they are listed.
  if (mode.game !== "squardle" || !letters) return "";
  const words = game.turns.split(" / ", step).map((turn) => turn.slice(0, SIDE));
  return words.join(" ").toUpperCase();
}

function stepper(last, show) {
  const label = html("output", { class: "note" });
  const slider = html("input", { type: "range", min: 0, max: last, value: last, "aria-label": "Guess" });
  const update = () => {
    label.textContent = `Guess ${slider.value} of ${last}`;
    show(slider.valueAsNumber);
  };
  const move = (by) => {
    slider.value = (slider.valueAsNumber + by + last + 1) % (last + 1);
    update();
  };
  slider.addEventListener("input", update);
  update();
  const buttons = arrows(["Previous guess", "Next guess"], () => true, move);
  return html("div", { class: "steps" }, buttons, slider, label);
}
