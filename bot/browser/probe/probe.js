// What Python may ask of the page. It knows no markup: `config` comes from selectors.yaml.

const POLL_MILLISECONDS = 30;
let lastSeen = "";

/** `sight` is null, or holds the `area` in which sight last found the first board. */
function view(sight) {
  const seen = sight && scene(sight);
  anchorOn(seen?.anchors.length ? seen.anchors : best(config.parts[0]).slice(0, config.boardParts));
  const showing = covers();
  const now = new Date();
  return JSON.stringify({
    html: copyOfParts(),
    scene: seen ? JSON.stringify(seen.drawn) : "",
    cover: describe(showing.find((cover) => !isGivenUp(cover))),
    stuck: describe(showing.find(isGivenUp)),
    challenge: all(config.challenge).some(isShown),
    title: document.title,
    loaded: document.readyState === "complete",
    today: [now.getFullYear(), now.getMonth() + 1, now.getDate()],
  });
}

/** The view, as soon as it differs from the last one or the time is up. */
function look({ milliseconds, sight, letters }) {
  typeLetters(letters);
  return new Promise((resolve, reject) => {
    const finish = (settle, value) => {
      observer.disconnect();
      clearInterval(poll);
      clearTimeout(timer);
      settle(value);
    };
    const check = (isLate) => {
      try {
        const seen = view(sight);
        if (seen !== lastSeen || isLate === true) finish(resolve, lastSeen = seen);
      } catch (error) {
        finish(reject, error);
      }
    };
    const observer = new MutationObserver(check);
    const poll = setInterval(check, POLL_MILLISECONDS); // Styles change without a mutation.
    const timer = setTimeout(check, milliseconds, true);
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    check(!milliseconds);
  });
}

/** Facts that tell what kind of page this is, when it has no board. */
function survey() {
  const shown = elementsIn(document.body).filter(isShown);
  const isLarge = (element) => Math.min(element.offsetWidth, element.offsetHeight) >= 200;
  const headings = shown.filter((element) => /^h[12]$/.test(element.localName)).map(textOf);
  return {
    heading: tidy([document.title, ...headings].join(" ")).slice(0, 200),
    asks_password: shown.some((element) => element.matches('[type="password"], [type="email"]')),
    has_canvas: shown.some((element) => element.localName === "canvas" && isLarge(element)),
  };
}

return {
  look,
  survey,
  dismiss,
  takeFocus,
  releaseFocus,
  focusBoard,
  /** Escape must reach the page, not a frame that holds the focus. */
  escapeFocus: () => void (focused()?.localName === "iframe" && focused().blur()),
  showsAdvert: () => Boolean(document.body) && showsAdvert(),
  /** The frame that holds the cover's content, as some consent dialogs do. */
  coverFrame: () => covers().map(frameIn).find(Boolean) ?? null,
  /** For the page around a game's frame: what covers that frame. */
  coverOver(frame) {
    anchorOn([frame]);
    return describe(covers().find((cover) => !isGivenUp(cover)));
  },
  pressAnyWay: (boldness) => Boolean(document.body) && pressNewWayPast(document.body, boldness),
  /** The page's own functions. One that is missing or fails shows as a board that never comes. */
  call(calls) {
    try {
      for (const [name, argument] of calls) window[name](argument);
      return true;
    } catch {
      return false;
    }
  },
  tryAgain() {
    tries = new WeakMap();
    pressed = new WeakSet();
  },
  status: () => performance.getEntriesByType("navigation")[0]?.responseStatus ?? 0,
  has: (query) => all(query).length > 0,
  shows: (query) => all(query).some(isShown),
  click(query) {
    const [control] = best(query, (found) => isShown(found) && isSafe(found));
    return Boolean(control) && click(control);
  },
  clickKey(key) {
    const button = screenKey(key);
    return Boolean(button) && isOnTop(button) && click(button);
  },
};
