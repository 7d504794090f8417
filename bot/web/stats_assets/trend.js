// Mean guesses over time.

const PLOT = { width: 340, height: 210, left: 28, right: 332, top: 8, bottom: 186 };
const MOST_POINTS = 30;
const MONDAY = Date.UTC(2021, 0, 4);
const monthsFrom = (date, size) => startOfMonth(monthOf(date) - (monthOf(date) % size));
const PERIODS = [
  { name: "day", days: 1, start: (date) => Date.parse(date) },
  { name: "week", days: 7, start: (date) => Date.parse(date) - ((Date.parse(date) - MONDAY) % (7 * DAY)) },
  { name: "month", days: 30, start: (date) => monthsFrom(date, 1) },
  { name: "quarter", days: 91, start: (date) => monthsFrom(date, 3) },
  { name: "year", days: 365, start: (date) => monthsFrom(date, 12) },
];

function meansOf(games, period) {
  const sums = new Map();
  for (const game of games) {
    const time = period.start(game.date);
    const sum = sums.get(time) ?? sums.set(time, { time, guesses: 0, wins: 0 }).get(time);
    sum.guesses += game.count;
    sum.wins += 1;
  }
  const points = [...sums.values()].map((sum) => ({ ...sum, mean: sum.guesses / sum.wins }));
  return points.sort((a, b) => a.time - b.time);
}

function drawTrend(mode, puzzles) {
  const wins = puzzles.flatMap((p) => Object.values(p.games)).filter((g) => g.won && g.date);
  if (!wins.length) return redraw("trend", head("Trend"), note("No win with a date yet."));
  const days = (Date.parse(wins.at(-1).date) - Date.parse(wins[0].date)) / DAY;
  const period = PERIODS.find((p) => days / p.days <= MOST_POINTS) ?? PERIODS.at(-1);
  const lines = mode.stats.map(({ player }) => ({
    player,
    points: meansOf(wins.filter((game) => game.player === player), period),
  }));
  const caption = `Mean guesses in a win, by ${period.name}. Lower is better.`;
  redraw("trend", head("Trend", legend(mode)), plot(lines, caption), note(caption));
}

function plot(lines, caption) {
  const all = lines.flatMap((line) => line.points);
  const span = (values) => [Math.min(...values), Math.max(...values)];
  const [first, last] = span(all.map((point) => point.time));
  const [lowest, highest] = span(all.map((point) => point.mean));
  const low = Math.floor(lowest - 0.01);
  const high = Math.ceil(highest + 0.01);
  const along = (time) => (last === first ? 0.5 : (time - first) / (last - first));
  const x = (time) => PLOT.left + along(time) * (PLOT.right - PLOT.left);
  const y = (mean) => PLOT.bottom - ((mean - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const label = (text, x, y, anchor) => svg("text", { x, y, "text-anchor": anchor }, text);

  const rule = (level) => [
    svg("line", { x1: PLOT.left, x2: PLOT.right, y1: y(level), y2: y(level) }),
    label(level, PLOT.left - 9, y(level) + 4, "end"),
  ];
  const dot = ({ time, mean, wins }) =>
    svg(
      "circle",
      { cx: x(time), cy: y(mean), r: 2.6 },
      svg("title", {}, `From ${LONG_DATE.format(time)}: ${mean.toFixed(2)} (wins: ${wins})`),
    );
  const curve = ({ player, points }) =>
    svg(
      "g",
      { class: player },
      svg("polyline", { points: points.map((p) => `${x(p.time)},${y(p.mean)}`).join(" ") }),
      points.map(dot),
    );
  const ends = last === first ? [[first, "middle"]] : [[first, "start"], [last, "end"]];
  return svg(
    "svg",
    { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": caption },
    Array.from({ length: high - low + 1 }, (_, step) => rule(low + step)),
    ends.map(([time, anchor]) => label(LONG_DATE.format(time), x(time), PLOT.height - 5, anchor)),
    lines.map(curve),
  );
}
