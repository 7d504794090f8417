// Half a year of results. A day opens its game in the replay.

const MONTHS_SHOWN = 6;
const KEY_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

// `view` holds the mode, its puzzles, and the player, last month and puzzle on show.
function drawCalendar(view, change) {
  const { mode, puzzles, player, lastMonth } = view;
  const dated = puzzles.filter((puzzle) => puzzle.date);
  if (!dated.length) return redraw("calendar", head("Calendar"), note("These games have no dates."));
  const byDate = new Map(dated.filter((p) => p.games[player]).map((p) => [p.games[player].date, p]));
  const firstMonth = lastMonth - MONTHS_SHOWN + 1;
  const canMove = (by) =>
    by < 0 ? firstMonth > monthOf(dated[0].date) : lastMonth < monthOf(dated.at(-1).date);
  const players = mode.stats.map((stats) => stats.player);
  const pick = choices(players, player, (player) => change({ player }), (name) => PLAYERS[name]);
  const months = html(
    "div",
    { class: `months ${player}`, onkeydown: moveFocus },
    Array.from({ length: MONTHS_SHOWN }, (_, n) =>
      monthGrid(firstMonth + n, (date) => dayCell(date, byDate.get(date), view, change)),
    ),
  );
  // The calendar is one stop for the Tab key. The arrow keys move within it.
  const stop = months.querySelector('[aria-current="true"]') ?? months.querySelector("button");
  stop?.setAttribute("tabindex", 0);
  redraw(
    "calendar",
    head(
      "Calendar",
      players.length > 1 && html("div", { class: "switch" }, pick),
      arrows(["Earlier months", "Later months"], canMove, (by) =>
        change({ lastMonth: lastMonth + by * MONTHS_SHOWN }),
      ),
    ),
    months,
    note("Each day shows the guesses taken, or × for a loss. Choose one to replay it."),
  );
}

function monthGrid(month, cell) {
  const start = startOfMonth(month);
  const days = (startOfMonth(month + 1) - start) / DAY;
  return html(
    "div",
    { class: "month" },
    html("h3", {}, MONTH_NAME.format(start)),
    html(
      "div",
      { class: "days" },
      [..."MTWTFSS"].map((day) => html("span", { class: "weekday", "aria-hidden": true }, day)),
      Array.from({ length: (new Date(start).getUTCDay() + 6) % 7 }, () => html("span")),
      Array.from({ length: days }, (_, day) => cell(isoDate(start + day * DAY))),
    ),
  );
}

function dayCell(date, puzzle, view, change) {
  const when = LONG_DATE.format(Date.parse(date));
  if (!puzzle) return html("span", { class: date > view.today ? "day future" : "day", title: when });
  const game = puzzle.games[view.player];
  // Shades go by the guesses saved against the first player's mean, so both players share a scale.
  const saved = Math.round(view.mode.stats[0].mean_guesses ?? game.count) - game.count;
  const label = `${when}: ${result(game)}`;
  return html(
    "button",
    {
      class: `day ${!game.won ? "lost" : saved >= 2 ? "top" : "won"}`,
      "--strength": `${Math.max(8, 32 + 15 * saved)}%`,
      "aria-label": label,
      "aria-current": date === view.puzzle.date,
      "data-key": date,
      tabindex: -1,
      title: label,
      onclick: () => {
        change({ puzzle });
        byId("replay").scrollIntoView({ block: "nearest" });
      },
    },
    game.won ? game.count : "×",
  );
}

function moveFocus(event) {
  const step = KEY_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const days = [...event.currentTarget.querySelectorAll(".day")];
  let index = days.indexOf(event.target) + step;
  while (days[index] && !days[index].matches("button")) index += Math.sign(step);
  days[index]?.focus();
}
