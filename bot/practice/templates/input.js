// Keys and guesses on their way to the game, and the faults that befall them.

const FASTEST_KEYS_MS = 50;

/** Send physical keys to `press` as a lowercase letter, "Enter" or "Backspace". */
function listenForKeys(press, openHelp) {
  let letters = 0;
  let lastKeyAt = -Infinity;

  function pass(key, event) {
    if (hasFault("fast_keys_lost") && event.timeStamp - lastKeyAt < FASTEST_KEYS_MS) return;
    lastKeyAt = event.timeStamp;
    press(key, event);
  }

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.target.matches("input")) return;
    const veil = topVeil();
    if (veil) {
      if (event.key === "Escape" && !("sticky" in veil.dataset)) closeVeil(veil);
    } else if (/^[a-z]$/i.test(event.key)) {
      const count = letters++;
      const dialog = site.dialogAt[count];
      if (dialog === "late_dialog") openHelp();
      else if (dialog === "stuck_dialog") openStuckDialog();
      else if (dialog) openOffer(dialog);
      else if (!site.lost.includes(count)) pass(event.key.toLowerCase(), event);
    } else if (event.key === "Enter" || event.key === "Backspace") {
      pass(event.key, event);
    }
  });
}

/** Enter a word. The page's hooks `refuse` it, `clear` the open row, or `show` the new game. */
function enterGuess(mode, word, { refuse, clear, show }) {
  const next = ask("guess", { mode, word });
  if (next.mishap === "reload") {
    clear();
    location.reload();
  } else if (next.mishap === "dropped") {
    clear();
  } else if (next.refusal) {
    refuse(next.refusal);
  } else if (hasFault("late_row")) {
    clear();
    later(1500, () => show(next));
  } else {
    show(next);
  }
}

// Another tab may have played on this board meanwhile.
addEventListener("focus", () => {
  if (!site.sharesBoards || !game) return;
  if (ask("view", { mode: game.mode }).guesses.length !== game.guesses.length) location.reload();
});
