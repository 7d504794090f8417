// The first player's results, month by month. A day opens its game in the replay.

import { go } from "../shared/address.js";
import { arrows, head, note } from "../shared/controls.js";
import { byId, html, show } from "../shared/dom.js";
import { resultOf } from "../shared/results.js";
import { DAY, isoDate, longDate, monthName, monthOf, startOfMonth } from "../shared/text.js";
import { who } from "./games.js";

const KEY_STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
  PageUp: -28,
  PageDown: 28,
};
const NARROW = matchMedia("(max-width: 36rem)");
NARROW.addEventListener("change", () => go({}));

export function drawCalendar(view) {
  const { sides, puzzle, games } = view;
  const days = new Map();
  for (const game of games)
    if (game.date) (days.get(game.date) ?? days.set(game.date, []).get(game.date)).push(game);
  if (!days.size) return show("calendar", head("Calendar"), note("These games have no dates."));
  const dates = [...days.keys()].sort();
  const [earliest, latest] = [dates[0], dates.at(-1)].map(monthOf);
  const chosen = (puzzle.games.get(sides[0].player) ?? [...puzzle.games.values()][0]).date;

  // The months come in pages, counted back from the latest.
  const size = NARROW.matches ? 1 : 4;
  const wanted = /^\d{4}-\d\d$/.test(view.month) ? view.month : (chosen ?? dates.at(-1));
  const last = latest - Math.floor((latest - monthOf(wanted)) / size) * size;
  const months = Array.from({ length: size }, (_, index) => last - size + 1 + index);
  const canMove = (by) => (by < 0 ? months[0] > earliest : last < latest);
  const move = (by) => go({ month: isoDate(startOfMonth(last + by * size)).slice(0, 7) });

  // The calendar is one stop for the Tab key. The arrow keys move within it.
  const onShow = dates.filter((date) => months.includes(monthOf(date)));
  const stop = onShow.includes(chosen) ? chosen : onShow[0];
  const cell = (date) =>
    dayCell(date, days.get(date), view, {
      "aria-current": date === chosen,
      tabindex: date === stop ? 0 : -1,
    });
  const onkeydown = (event) => moveByKey(event, dates, days);
  show(
    "calendar",
    head(
      "Calendar",
      note(who(sides[0])),
      arrows(["Earlier months", "Later months"], canMove, move),
    ),
    html(
      "div",
      { class: "months first", onkeydown },
      months.map((month) => monthGrid(month, cell)),
    ),
    note("Each day shows the guesses taken, or × for a loss. Choose one to replay it."),
  );
}

function monthGrid(month, cell) {
  const start = startOfMonth(month);
  const days = html(
    "div",
    { class: "days" },
    [..."MTWTFSS"].map((day) => html("span", { class: "weekday", "aria-hidden": true }, day)),
    Array.from({ length: (new Date(start).getUTCDay() + 6) % 7 }, () => html("span")),
    Array.from({ length: (startOfMonth(month + 1) - start) / DAY }, (_, day) =>
      cell(isoDate(start + day * DAY)),
    ),
  );
  return html("div", {}, html("h3", {}, monthName(month)), days);
}

function dayCell(date, games, { sides, today }, attributes) {
  const number = html("small", {}, Number(date.slice(8)));
  if (!games) return html("span", { class: date > today ? "day future" : "day" }, number);
  const wins = games.filter(({ won }) => won);
  // The shade goes by the guesses saved against the player's own mean.
  const saved = Math.round(
    sides[0].mean_guesses - wins.reduce((sum, { count }) => sum + count, 0) / wins.length,
  );
  const label = `${longDate(date)}: ${games.map(resultOf).join(", ")}`;
  const onclick = () => {
    choose(games);
    byId("replay").scrollIntoView({ block: "nearest" });
  };
  const own = {
    class: `day ${!wins.length ? "lost" : saved >= 2 ? "top" : "won"}`,
    "--strength": `${Math.max(10, 28 + 14 * (saved || 0))}%`,
    "aria-label": label,
    "data-date": date,
    title: label,
  };
  const [first, second] = games.map(({ won, count }) => (won ? count : "×"));
  const scores = second ? html("i", {}, `${games.length} games`) : html("b", {}, first);
  return html("button", { ...own, ...attributes, onclick }, number, scores);
}

const choose = (games) => go({ puzzle: games[0].key, month: null });

/** A key goes to the nearest day with a game, in whatever month that is. */
function moveByKey(event, dates, days) {
  const step = KEY_STEPS[event.key];
  if (!step || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  const aim = isoDate(Date.parse(event.target.dataset.date) + step * DAY);
  const date = step > 0 ? dates.find((each) => each >= aim) : dates.findLast((each) => each <= aim);
  if (!date) return;
  choose(days.get(date));
  document.querySelector(`[data-date="${date}"]`).focus();
}
