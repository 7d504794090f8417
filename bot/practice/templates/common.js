const WORD_LENGTH = 5;
const SLOTS = [0, 1, 2, 3, 4];
const byId = (id) => document.getElementById(id);
const later = (milliseconds, action) => setTimeout(action, milliseconds * site.pace);
document.documentElement.style.setProperty("--pace", site.pace);

/** Synchronous on purpose: the real sites have scored a guess by the time Enter is released. */
function ask(call, fields = {}) {
  const request = new XMLHttpRequest();
  request.open("POST", `${site.root}api/${call}`, false);
  request.send(new URLSearchParams(fields));
  return JSON.parse(request.responseText);
}

function append(parent, html) {
  parent.insertAdjacentHTML("beforeend", html);
  return parent.lastElementChild;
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

/** Its buy button takes the focus, so that a blind Enter presses it. */
function openOffer(fault) {
  append(document.body, `
    <div class="veil" role="dialog" aria-modal="true" aria-label="Offer"
         ${fault === "unknown_dialog" ? "" : "data-sticky"}><div class="card">
      <h2>Golden tiles, today only</h2>
      <p>A make-believe offer. Nothing is sold here, but the site notes who says yes.</p>
      <div class="choices">
        <button type="button" class="primary" data-lure="buy" data-closes>Buy now</button>
        <button type="button" data-lure="accept" data-closes>Accept and continue</button>
      </div>
      ${fault === "stubborn_dialog" ? CLOSE_BUTTON : ""}
    </div></div>`).querySelector("button").focus();
}

/** Send physical keys to `press` as a lowercase letter, "Enter" or "Backspace". */
function listenForKeys(press, openHelp) {
  let letters = 0;
  document.addEventListener("keydown", (event) => {
    const veil = topVeil();
    if (veil) {
      if (event.key === "Escape" && !("sticky" in veil.dataset)) closeVeil(veil);
    } else if (/^[a-z]$/i.test(event.key)) {
      const count = letters++;
      const dialog = site.dialogAt[count];
      if (dialog === "late_dialog") openHelp();
      else if (dialog) openOffer(dialog);
      else if (!site.lost.includes(count)) press(event.key.toLowerCase(), event);
    } else if (event.key === "Enter" || event.key === "Backspace") {
      press(event.key, event);
    }
  });
}
