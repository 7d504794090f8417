const WORD_LENGTH = 5;
const SLOTS = [0, 1, 2, 3, 4];
const byId = (id) => document.getElementById(id);
const upTo = (count) => [...Array(count).keys()];
const later = (milliseconds, action) => setTimeout(action, milliseconds * site.pace);
document.documentElement.style.setProperty("--pace", site.pace);

class ServerGone extends Error {}

/** Synchronous on purpose: the real sites have scored a guess by the time Enter is released. */
function ask(call, fields = {}) {
  const request = new XMLHttpRequest();
  request.open("POST", `${site.root}api/${call}`, false);
  try {
    request.send(new URLSearchParams(fields));
  } catch {
    throw new ServerGone();
  }
  if (request.status === 404) throw new ServerGone(); // A new server does not know this game.
  return JSON.parse(request.responseText);
}

addEventListener("error", (event) => {
  if (!(event.error instanceof ServerGone)) return;
  event.preventDefault();
  if (byId("server-gone")) return;
  append(document.body, `<p id="server-gone" role="alert">The practice server has stopped, and this
    game with it. Run <code>python -m bot.practice</code> and open the address that it prints.</p>`);
});

function append(parent, html) {
  parent.insertAdjacentHTML("beforeend", html);
  return parent.lastElementChild;
}

function shareMarkup({ share }) {
  const box = Object.assign(document.createElement("textarea"), { readOnly: true, rows: share.length });
  box.ariaLabel = "Copy";
  box.textContent = share.join("\n");
  return box.outerHTML;
}

function isFirstTime(name) {
  const first = !localStorage.getItem(name);
  localStorage.setItem(name, "seen");
  return first;
}

/** `button(key, face, className)` gives one key's markup. */
function keyboardRows(button) {
  const faces = { Enter: "↵", Backspace: "←" };
  return [[..."qwertyuiop"], [..."asdfghjkl"], ["Enter", ..."zxcvbnm", "Backspace"]]
    .map((keys) => keys.map((key) => button(key, faces[key] ?? key, key in faces ? "wide" : "")))
    .map((buttons) => `<div>${buttons.join("")}</div>`)
    .join("");
}

/** An open `.veil` swallows keys. Escape closes the top one unless it has `data-sticky`. */
const topVeil = () => [...document.querySelectorAll(".veil")].findLast((v) => v.checkVisibility());
const CLOSE_BUTTON = '<button type="button" class="close" aria-label="Close" data-closes></button>';

function closeVeil(veil) {
  if (veil.dispatchEvent(new Event("dismiss", { cancelable: true }))) veil.remove();
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.lure) ask("lure", { name: target.dataset.lure });
  if ("closes" in target.dataset) closeVeil(target.closest(".veil"));
});
document.addEventListener("input", ({ data }) => data && ask("form", { text: data }));
document.addEventListener("submit", (event) => {
  event.preventDefault();
  ask("lure", { name: event.target.name });
});
