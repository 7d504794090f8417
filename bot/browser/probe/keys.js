// Keys go to the game, and never to a button, a form or another frame.

const GUARDED_EVENTS = ["keydown", "keypress", "beforeinput"]; // Links act on the first, buttons on the second.
const KEY_LABELS = {
  Enter: /enter|submit|return|^guess$|^go$|[↵⏎↩✓✔]/i,
  Backspace: /back|del|erase|[←⌫<⬅]/i,
};
let isGuarding = false;

/** A game's own field: an unseen one that catches keys for phones, or the one box for a guess. */
function isGuessField(field) {
  if (!field.matches('input:is([type="text"], :not([type]))') || field.disabled) return false;
  const others = [...field.form?.querySelectorAll(FIELD) ?? []].filter((other) => other !== field);
  const box = field.getBoundingClientRect();
  const isUnseen = !isOnScreen(field) || Math.min(box.width, box.height) < 8;
  const names = `${field.id} ${field.name} ${field.className} ${field.placeholder} ${field.ariaLabel}`;
  return !others.length && (isUnseen || /guess/i.test(names) || (field.maxLength === 5 && /\bword/i.test(names)));
}

function belongsToGame(element) {
  if (element === document.body) return true;
  return Boolean(holder) && (holds(element, holder) || holds(holder, element) || isGuessField(element));
}

// A dialog can open and focus its Buy button or its form in the instant before a key.
function guard(event) {
  const [target] = event.composedPath();
  if ((event.key === "Enter" || event.type === "beforeinput") && !belongsToGame(target)) {
    event.preventDefault();
  }
}

function takeFocus() {
  isGuarding = true;
  for (const type of GUARDED_EVENTS) addEventListener(type, guard, true);
  if (focused() && !belongsToGame(focused())) focused().blur();
  if (!document.hasFocus()) window.focus();
}

function releaseFocus() {
  isGuarding = false;
  for (const type of GUARDED_EVENTS) removeEventListener(type, guard, true);
}

/** All in one go, so that the page draws itself once and not after each letter. */
function typeLetters(letters) {
  for (const key of letters) {
    const keyCode = key.toUpperCase().charCodeAt(0);
    const options = { key, keyCode, code: `Key${key.toUpperCase()}`, bubbles: true, cancelable: true };
    for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, options));
  }
}

/** A frame that has taken the focus back. The guard does not reach into it. */
function focusThief() {
  const element = focused();
  return isGuarding && element?.localName === "iframe" && !belongsToGame(element) ? element : null;
}

/** Some boards listen only while they, or one of their tiles, have the focus. */
function focusBoard() {
  if (!holder) return;
  const isOpenTile = (element) => element.localName === "input" && !element.value && !element.disabled;
  const listener = elementsIn(holder).find(isOpenTile)
    ?? elementsIn(document.body).find(isGuessField)
    ?? lineageOf(holder).find((up) => up.hasAttribute("tabindex"));
  listener?.focus();
}

/** The smallest part of the page that shows the whole alphabet, a letter to an element. */
function screenKeyboard() {
  const lettersIn = (root) => new Set(elementsIn(root).map(faceOf).filter((face) => /^[a-z]$/.test(face)));
  const lineages = elementsIn(document.body).filter((e) => faceOf(e) === "q").map(lineageOf);
  const holders = lineages.map((lineage) => lineage.find((up) => lettersIn(up).size === 26));
  return holders.filter(Boolean).sort((a, b) => elementsIn(a).length - elementsIn(b).length)[0];
}

const faceOf = (element) => (ownText(element) || tidy(element.value)).toLowerCase();

function screenKey(key) {
  const keyboard = screenKeyboard();
  if (!keyboard) return null;
  if (!(key in KEY_LABELS)) return elementsIn(keyboard).findLast((element) => faceOf(element) === key);
  const namesOf = (element) => [faceOf(element), element.id, element.ariaLabel, ...Object.values(element.dataset ?? {})];
  const isNamed = (name) => (element) => namesOf(element).some((text) => KEY_LABELS[name].test(text ?? ""));
  const named = elementsIn(keyboard).find(isNamed(key));
  const isIcon = (control) => !/^[a-z]$/i.test(textOf(control)) && textOf(control).length < 10
    && !Object.keys(KEY_LABELS).some((name) => elementsIn(control).some(isNamed(name)));
  const beside = key === "Enter" && controlsIn(parentOf(keyboard))
    .find((control) => /^(enter|submit|guess)( (guess|word))?$/i.test(textOf(control)) && isSafe(control));
  return named || beside || controlsIn(keyboard).filter(isIcon).at(key === "Enter" ? 0 : -1);
}
