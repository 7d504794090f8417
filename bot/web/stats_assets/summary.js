// The headline figures, the distribution, and you against the bot.

function drawSummary(mode) {
  const card = (stats) => {
    const figures = {
      Played: counted(stats.played),
      // Rounded down, so that 100% means no loss.
      Won: `${Math.floor((1000 * stats.won) / stats.played) / 10}%`,
      Mean: stats.mean_guesses?.toFixed(2) ?? "–",
      Streak: counted(stats.current_streak),
      Longest: counted(stats.longest_streak),
    };
    const items = Object.entries(figures).map(([name, value]) =>
      html("div", {}, html("dt", { class: "note" }, name), html("dd", {}, value)),
    );
    const title = html("h2", {}, who(stats.player));
    return html("section", { class: `card ${stats.player}` }, title, html("dl", {}, items));
  };
  redraw("summary", mode.stats.map(card));
}

const legend = (mode) => mode.stats.map((stats) => html("span", { class: "note" }, who(stats.player)));

function drawDistribution(mode) {
  const counts = new Set(mode.stats.flatMap((stats) => Object.keys(stats.distribution)));
  const labels = [...[...counts].sort((a, b) => a - b), "Lost"];
  const games = (stats, label) => (label === "Lost" ? stats.lost : (stats.distribution[label] ?? 0));
  // Bars are shares of each player's own games, so a long history does not dwarf a short one.
  const share = (stats, label) => games(stats, label) / stats.played;
  const widest = Math.max(...mode.stats.flatMap((s) => labels.map((label) => share(s, label))));
  const bar = (stats, label) =>
    html(
      "div",
      {
        class: `bar ${stats.player}`,
        "--share": share(stats, label) / widest,
        title: `${PLAYERS[stats.player]}: ${(100 * share(stats, label)).toFixed(1)}% of games`,
      },
      games(stats, label) > 0 && counted(games(stats, label)),
    );
  const rows = labels.map((label) => [
    html("span", { class: "note" }, label),
    html("div", {}, mode.stats.map((stats) => bar(stats, label))),
  ]);
  redraw("distribution", head("Guesses", legend(mode)), html("div", { class: "bars" }, rows));
}

function drawVersus(puzzles) {
  const title = head("You against the bot");
  const shared = puzzles.map((puzzle) => puzzle.games).filter(({ me, bot }) => me && bot);
  if (!shared.length) {
    const hint = "No puzzle of this mode has both your result and the bot's yet.";
    return redraw("versus", title, note(hint));
  }
  const cost = (game) => (game.won ? game.count : Infinity);
  const tally = { me: 0, tie: 0, bot: 0 };
  for (const { me, bot } of shared) {
    tally[cost(me) < cost(bot) ? "me" : cost(me) > cost(bot) ? "bot" : "tie"] += 1;
  }
  const labels = { me: "You did better", tie: "Level", bot: "The bot did better" };
  const sides = Object.keys(tally);
  const parts = sides
    .filter((side) => tally[side])
    .map((side) => html("div", { class: side, "--share": tally[side] }));
  const line = (side) =>
    html(
      "div",
      { class: "tally" },
      html("span", { class: `who ${side}` }, labels[side]),
      html("strong", {}, counted(tally[side])),
    );
  redraw(
    "versus",
    title,
    html("div", { class: "split" }, parts),
    sides.map(line),
    note(`Of ${counted(shared.length)} that you both played. `, margin(shared)),
  );
}

function margin(shared) {
  const won = shared.filter(({ me, bot }) => me.won && bot.won);
  if (!won.length) return "";
  const gap = won.reduce((sum, { me, bot }) => sum + me.count - bot.count, 0) / won.length;
  if (!gap) return "Where both won, you took as many guesses.";
  const size = `${Math.abs(gap).toFixed(2)} guesses ${gap > 0 ? "more" : "fewer"}`;
  return `Where both won, you took ${size} on average.`;
}
