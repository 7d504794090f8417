// Which control leads towards the board. None that accepts, buys or signs up is ever pressed.

const [PROCEED, FOLLOW_LINKS] = [1, 2]; // degrees of boldness
const FIELD = 'textarea, select, [contenteditable="true"], input:not([type="button"], [type="submit"], [type="checkbox"], [type="radio"], [type="hidden"])';
const LONGEST_LABEL = 120;
const LARGEST_ICON = 64;
// Where a page asks for consent or money, even "OK" or "Continue" says yes.
const ASKS_FOR_A_YES = /cookie|consent|tracking|personal data|subscri|trial|newsletter|[$€£] ?\d/i;
const NO_YES = /^(play|skip|continue to|daily|classic)\b/;
const AGREES_BY_PLAYING = /\bby (press|click|tapp|continu|play)[^.]*(cookie|tracking|personal data)/i;
const DECLINES = new RegExp([
  /^(reject|decline|refuse|deny|no,? thank)|^i('ll| will) pass$|without (cookies|tracking)$/,
  /(necessary|essential|required).* only$|^(use )?only .*(necessary|essential|required|needed)/,
].map((part) => part.source).join("|"));
const STARTS_OVER = /\b(again|restart|reset|give up|reveal|how to|stats|statistics|settings|archive)\b/;

const wordsPattern = (phrases) => new RegExp(
  `(?<![a-z])(${phrases.map((p) => p.replace(/[^\w ]/g, "\\$&")).join("|") || "(?!)"})`);
const FORBIDDEN = wordsPattern(config.forbiddenWords);
const isEnabled = (element) => !element.disabled && element.ariaDisabled !== "true";

function labelsOf(element) {
  const picture = element.querySelector("img[alt]");
  return [element.ariaLabel, element.title, element.value, element.alt, picture?.alt, textOf(element)]
    .map((label) => tidy(label).toLowerCase().replaceAll("’", "'").replace(/[.!…]+$/, ""))
    .filter(Boolean);
}

function isSafe(control) {
  const labels = labelsOf(control).filter((label) => !config.closeLabels.includes(label));
  const link = control.closest("a[href]");
  const leaves = link && /^https?:/.test(link.href)
    && (link.host !== location.host || link.target === "_blank");
  const submits = control.type === "submit" && control.form?.querySelector(FIELD);
  return !leaves && !submits && !labels.some((l) => FORBIDDEN.test(l) || /[$€£] ?\d/.test(l));
}

function controlsIn(root) {
  const buttons = new Set(all(config.button));
  const isPointer = (element) => element && getComputedStyle(element).cursor === "pointer";
  return elementsIn(root).filter((element) => isShown(element) && element.getBoundingClientRect().width
    && (buttons.has(element) || element.matches("button, a, [onclick]") || (isPointer(element) && !isPointer(parentOf(element)))
      || /close|dismiss/i.test(`${element.id} ${element.getAttribute("class")}`)
      || /^[×✕✖]$/.test(ownText(element))));
}

/** An unlabelled picture that is named for closing, or stands at the top right of a dialog. */
function isCloseIcon(control, labels) {
  const box = control.getBoundingClientRect();
  if (Math.max(box.width, box.height) > LARGEST_ICON || textOf(control).length > 1) return false;
  const names = `${control.id} ${control.getAttribute("class")} ${control.src ?? ""} ${labels}`;
  if (/close|dismiss/i.test(names)) return true;
  const card = lineageOf(control).find((up) => textOf(up).length > 40)?.getBoundingClientRect();
  return !labels.length && card?.width < 0.9 * innerWidth
    && card.right - box.right < LARGEST_ICON && box.top - card.top < LARGEST_ICON;
}

/** The prose round a control. Another button may say Subscribe, and mean nothing by it. */
function proseRound(control, root) {
  const context = lineageOf(control).find((up) => up === root || textOf(up).length > 40) ?? root;
  const others = [control, ...controlsIn(context).filter((other) => !holds(other, control))];
  const prose = elementsIn(context).filter((e) => !others.some((other) => holds(other, e)));
  return prose.map(ownText).join(" ");
}

/** The lower, the sooner it is tried. Null for a control to leave alone. */
function rankOf(control, root, boldness) {
  const labels = labelsOf(control).filter((label) => label.length <= LONGEST_LABEL);
  // Outside a dialog, X is a key of the game's keyboard.
  const isKey = root === document.body && labels.includes("x") && !/close/i.test(control.outerHTML);
  if (!isKey && labels.some((label) => config.closeLabels.includes(label) || DECLINES.test(label))) return 0;
  if (isCloseIcon(control, labels)) return 1;
  if (!boldness || labels.some((label) => STARTS_OVER.test(label))) return null;
  const link = control.closest("a[href]");
  if (link && link.pathname !== location.pathname && /^https?:/.test(link.href)) {
    const folder = location.pathname.replace(/[^/]*$/, "");
    if (boldness < FOLLOW_LINKS || !link.pathname.startsWith(folder)) return null;
  }
  const words = labels.map((label) => ` ${label.replace(/[^\p{L}\d']+/gu, " ")} `);
  const isSaid = (phrase) => words.some((text) => text.includes(` ${phrase} `));
  const place = config.otherModes.some(isSaid) ? -1 : config.proceedLabels.findIndex(isSaid);
  if (place < 0) return null;
  const saysYes = labels.some((label) => NO_YES.test(label)) ? AGREES_BY_PLAYING : ASKS_FOR_A_YES;
  return saysYes.test(proseRound(control, root)) ? null : 2 + place;
}

/** A click from a script would reach through a cover, where a person's does not. */
function isOnTop(control) {
  const top = elementAt(...centreOf(control));
  return !top || holds(control, top) || holds(top, control);
}

/** The ways past `root`, best first. */
function waysPast(root, boldness) {
  return controlsIn(root)
    .map((control) => ({ control, rank: rankOf(control, root, boldness) }))
    .filter(({ control, rank }) => rank !== null && isSafe(control) && isOnTop(control))
    .sort((a, b) => a.rank - b.rank)
    .map(({ control }) => control);
}
