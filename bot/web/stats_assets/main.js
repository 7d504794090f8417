// Which mode is on show. The address remembers it, as in #quordle/chill.

const { today, served, modes } = readBlock("overview");

function showMode(mode) {
  const puzzles = (mode.puzzles ??= puzzlesOf(mode));
  const latest = puzzles.findLast((puzzle) => puzzle.date)?.date ?? today;
  const view = { mode, puzzles, today, player: mode.stats[0].player, lastMonth: monthOf(latest) };

  function change(changes) {
    Object.assign(view, changes);
    if (changes.puzzle?.date) {
      const monthsAhead = monthOf(changes.puzzle.date) - view.lastMonth;
      view.lastMonth += Math.ceil(monthsAhead / MONTHS_SHOWN) * MONTHS_SHOWN;
    }
    drawCalendar(view, change);
    drawReplay(view, change);
  }

  const games = [...new Set(modes.map(({ game }) => game))];
  const names = modes.filter(({ game }) => game === mode.game).map(({ name }) => name);
  redraw("games", choices(games, mode.game, (game) => (location.hash = game)));
  redraw("modes", choices(names, mode.name, (name) => (location.hash = `${mode.game}/${name}`)));
  drawSummary(mode);
  drawDistribution(mode);
  drawTrend(mode, puzzles);
  drawVersus(puzzles);
  change({ puzzle: puzzles.at(-1) });
}

function showAddress() {
  const [game, name] = location.hash.slice(1).split("/");
  const ofGame = modes.filter((mode) => mode.game === game);
  showMode(ofGame.find((mode) => mode.name === name) ?? ofGame[0] ?? modes[0]);
}

byId("solver-link").hidden = !served;
if (modes.length) {
  addEventListener("hashchange", showAddress);
  showAddress();
}
document.querySelector(modes.length ? "main" : "#empty").hidden = false;
