// The bot's eyes and hands inside the page. It knows no markup: `keys` comes from selectors.yaml.
(keys) => {
  const MOST_TRIES = 4;
  const POLL_MILLISECONDS = 40;
  const KEY_EVENTS = ["keydown", "keypress"]; // Links act on the first, buttons on the second.
  const ids = new WeakMap();
  let lastId = 0;
  let tries = new WeakMap();
  let lastSeen = "";

  const all = (selectors, root = document) => [...root.querySelectorAll(selectors.join(", "))];
  const best = (selectors = []) => selectors.map((s) => all([s])).find((found) => found.length) ?? [];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const isEnabled = (element) => !element.disabled && element.ariaDisabled !== "true";
  const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();
  const labelsOf = (element) =>
    [element.ariaLabel, element.title, element.value, element.textContent].map((label) =>
      tidy(typeof label === "string" ? label : "").toLowerCase());

  function isOnScreen(element) {
    const box = element.getBoundingClientRect();
    const inside = box.right >= 0 && box.left < innerWidth && box.bottom >= 0 && box.top < innerHeight;
    return inside && isShown(element);
  }

  /** The wanted elements inside their bare ancestors, so that selectors match as on the page. */
  function copyOf(elements) {
    const whole = new Set(elements);
    const ancestors = new Set();
    for (const element of whole) {
      for (let up = element.parentElement; up && !ancestors.has(up); up = up.parentElement) {
        ancestors.add(up);
      }
    }
    const quoted = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    const write = (element) => {
      if (whole.has(element)) return element.outerHTML;
      if (!ancestors.has(element)) return "";
      const attributes = [...element.attributes].map((a) => ` ${a.name}="${quoted(a.value)}"`);
      const inside = [...element.children].map(write).join("");
      return `<${element.localName}${attributes.join("")}>${inside}</${element.localName}>`;
    };
    return document.documentElement ? write(document.documentElement) : "";
  }

  /** Known buttons that lead on, then dialogs from the top down. */
  function covers() {
    const board = best(keys.parts[0])[0] ?? null;
    const dialogs = all(keys.dialog).filter((d) => isOnScreen(d) && !d.contains(board));
    return [...keys.passes.flatMap((pass) => all(pass).filter(isShown)), ...dialogs.reverse()];
  }
  const isPass = (cover) => keys.passes.some((pass) => cover.matches(pass.join(", ")));
  const isGivenUp = (cover) => tries.get(cover) >= MOST_TRIES;
  const nextCover = () => covers().find((cover) => !isGivenUp(cover));

  function describe(cover) {
    if (!cover) return null;
    if (!ids.has(cover)) ids.set(cover, ++lastId);
    const label = tidy(cover.ariaLabel || cover.textContent || cover.id).slice(0, 60);
    return { id: ids.get(cover), label, enabled: isEnabled(cover), is_pass: isPass(cover) };
  }

  function closeButtonIn(root) {
    // Outside a dialog, a button that says X is a key of the game's keyboard.
    const wanted = keys.closeLabels.filter((label) => root !== document || !/^[a-z]$/.test(label));
    return all(keys.button, root).find((button) => {
      const labels = labelsOf(button);
      return isShown(button)
        && labels.some((label) => wanted.includes(label))
        && !keys.forbiddenWords.some((word) => labels.join(" ").includes(word));
    });
  }

  function view() {
    const showing = covers();
    const now = new Date();
    return JSON.stringify({
      html: copyOf(keys.parts.flatMap(best)),
      cover: describe(showing.find((cover) => !isGivenUp(cover))),
      stuck: describe(showing.find(isGivenUp)),
      challenge: all(keys.challenge).some(isShown),
      title: document.title,
      loaded: document.readyState === "complete",
      today: [now.getFullYear(), now.getMonth() + 1, now.getDate()],
    });
  }

  function press(element) {
    // Not a mouse click: this one cannot land on an advert that slides in, and moves no focus.
    element?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    return Boolean(element);
  }

  // A dialog can open and focus its Buy button in the instant before the bot presses Enter.
  function disarmEnter(event) {
    if (event.key === "Enter" && event.target !== document.body) event.preventDefault();
  }

  return {
    /** The view, as soon as it differs from the last one or the time is up. */
    look: (milliseconds) => new Promise((resolve) => {
      const check = (isLate) => {
        const seen = view();
        if (seen === lastSeen && isLate !== true) return;
        observer.disconnect();
        clearInterval(poll);
        clearTimeout(timer);
        resolve(lastSeen = seen);
      };
      const observer = new MutationObserver(check);
      const poll = setInterval(check, POLL_MILLISECONDS); // Styles change without a mutation.
      const timer = setTimeout(check, milliseconds, true);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      check(!milliseconds);
    }),

    /** Just these parts, or null under a cover. */
    glance: (parts) => (nextCover() ? null : copyOf(parts.flatMap(best))),

    /** Returns false if it clicked nothing, or has to try again: Escape is then worth a try. */
    dismiss() {
      const cover = nextCover();
      if (!cover) return true;
      tries.set(cover, (tries.get(cover) ?? 0) + 1);
      if (isPass(cover)) return !isEnabled(cover) || press(cover);
      return press(closeButtonIn(cover)) && tries.get(cover) === 1;
    },

    /** The frame that holds the cover's content, as some consent dialogs do. */
    coverFrame() {
      const cover = covers()[0];
      return cover?.matches("iframe") ? cover : cover?.querySelector("iframe") ?? null;
    },

    closeAnything: () => press(keys.passes.flatMap((pass) => all(pass)).find(isShown)
      ?? closeButtonIn(document)),
    /** The page's own functions. One that is missing or fails shows as a board that never comes. */
    call(calls) {
      try {
        for (const [name, argument] of calls) window[name](argument);
      } catch {}
    },
    tryAgain() { tries = new WeakMap(); },
    has: (selectors) => all(selectors).length > 0,
    shows: (selectors) => all(selectors).some(isShown),
    click: (selectors) => press(selectors.flatMap((selector) => all([selector])).find(isShown)),

    /** Keys go to the page itself from now on, not to a button, a field or a frame. */
    takeFocus() {
      for (const type of KEY_EVENTS) addEventListener(type, disarmEnter, true);
      document.activeElement?.blur();
    },
    releaseFocus() {
      for (const type of KEY_EVENTS) removeEventListener(type, disarmEnter, true);
    },
  };
}
