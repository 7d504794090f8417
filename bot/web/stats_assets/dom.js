// Building blocks. Text only ever enters the page as text nodes and attribute values.

const byId = (id) => document.getElementById(id);
const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
const counted = (number) => number.toLocaleString("en");

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name === "disabled") node.disabled = value;
    else node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

// Redraws a section. The keyboard's focus goes back to the control with the same `data-key`.
function redraw(id, ...children) {
  const section = byId(id);
  const key = section.contains(document.activeElement) && document.activeElement.dataset.key;
  section.replaceChildren();
  fill(section, {}, children);
  if (key) section.querySelector(`[data-key="${key}"]`)?.focus();
}

const note = (...text) => html("p", { class: "note" }, text);
const head = (title, ...rest) => html("div", { class: "head" }, html("h2", {}, title), rest);

function choices(options, chosen, choose, label = capitalised) {
  return options.map((option) =>
    html(
      "button",
      { "aria-pressed": option === chosen, "data-key": option, onclick: () => choose(option) },
      label(option),
    ),
  );
}

// Two buttons that call `move` with -1 or 1.
function arrows([back, forward], canMove, move) {
  const button = (label, sign, by) =>
    html(
      "button",
      { "aria-label": label, "data-key": label, disabled: !canMove(by), onclick: () => move(by) },
      sign,
    );
  return html("div", { class: "arrows" }, button(back, "‹", -1), button(forward, "›", 1));
}

// Dates are YYYY-MM-DD and are handled in UTC, so that the viewer's time zone moves no game.
const DAY = 86_400_000;
const isoDate = (time) => new Date(time).toISOString().slice(0, 10);
const monthOf = (date) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
const startOfMonth = (month) => Date.UTC(Math.floor(month / 12), month % 12);
const dateFormat = (options) => new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options });
const LONG_DATE = dateFormat({ day: "numeric", month: "short", year: "numeric" });
const MONTH_NAME = dateFormat({ month: "short", year: "numeric" });
