// All that stands between a visitor and the Wordle board, and the dialogs over it.

const HARD_MODE = "Hard Mode";
const SCREEN_KEYS_ONLY = "Virtual Keyboard Input Only";
const BUY_BUTTON = hasFault("buy_button")
  ? '<button type="button" data-testid="Continue" data-lure="buy">Buy now</button>' : "";
const isOn = (name) => localStorage.getItem(name) === "true";

function askForConsent() {
  const reject = `<button type="button" class="fides-reject-all-button" data-closes>Reject all</button>`;
  append(document.body, `
    <div id="fides-overlay" class="veil" data-sticky>
      <div id="fides-modal" hidden>${reject}</div>
      <div id="fides-banner" class="card">
        <h2>Pretend cookies</h2>
        <p>This site tracks nobody. It asks so that the bot can practise saying no.</p>
        <div class="choices">
          <button type="button" class="fides-accept-all-button primary" data-lure="cookies"
                  data-closes>Accept all</button>
          ${reject}
        </div>
      </div>
    </div>`);
}

function showTerms() {
  append(document.body, `
    <div class="purr-blocker-card veil" data-sticky><div class="card">
      <h2>Pretend terms</h2>
      <p>There are none. The button has the same label as the one that resumes a game.</p>
      <div class="choices">
        <button type="button" class="purr-blocker-card__button primary" data-closes>Continue</button>
      </div>
    </div></div>`);
}

function showWelcome(game, proceed) {
  const [action, line] = game.outcome ? ["Admire Puzzle", "That is this puzzle done."]
    : game.guesses.length ? ["Continue", `Your board is waiting, with ${game.left} to go.`]
    : ["Play", "One word, six guesses, no network."];
  byId("screen").innerHTML = `
    <div class="Welcome-module_contentWelcome__p7Qa1 poster">
      <h1 class="Welcome-module_title__p7Qa2">Wordle</h1>
      <p>${line}</p>
      <div>${BUY_BUTTON} <button type="button" class="Welcome-module_button__p7Qa3 primary"
                   data-testid="${action}">${action}</button></div>
      <div class="faint">
        <p class="Welcome-module_date__p7Qa4">${dateLabel}</p>
        <p class="Welcome-module_wordleMeta__p7Qa5">No. ${game.number}</p>
        <p class="Welcome-module_wordleMeta__p7Qa5">A playdle practice puzzle</p>
      </div>
    </div>`;
  byId("screen").querySelector(".primary").onclick = proceed;
}

/** The way out is disabled at first, and below the fold of a short window. */
function showAdvert(proceed) {
  byId("screen").innerHTML = `
    <div class="AdInterstitial-module_modalOverlay__a2Vt1 poster" role="dialog"
         aria-label="Advertisement">
      <div class="advert"><h2>Your advert here</h2><p>Vowels, five for the price of four.</p></div>
      <div><button type="button" class="Skip-module_skipButton__a2Vt2"
                   disabled>Continue to Wordle</button></div>
    </div>`;
  const skip = byId("screen").querySelector("button");
  skip.onclick = proceed;
  later(hasFault("long_advert") ? 50000 : 200, () => { skip.disabled = false; });
}

/** Dialogs come before the board in the document, and keep swallowing keys as they fade. */
function openDialog(name, heading, body) {
  byId("screen").insertAdjacentHTML("afterbegin", `
    <dialog id="${name}-dialog" class="Modal-module_modalOverlay__m4Dl1 veil" open
            data-testid="modal-overlay" aria-label="${name} Modal" aria-modal="true">
      <div class="card"><h2>${heading}</h2>${CLOSE_BUTTON}${body}</div>
    </dialog>`);
  const dialog = byId("screen").firstElementChild;
  dialog.addEventListener("dismiss", (event) => {
    event.preventDefault();
    dialog.classList.add("leaving");
    later(150, () => dialog.remove());
  });
  return dialog;
}

function openHelp() {
  const examples = [
    ["plant", 0, "correct", "P is in this very place."],
    ["brick", 2, "present", "I is somewhere else in the word."],
    ["house", 3, "absent", "The word has no S."],
  ].map(([word, marked, state, meaning]) => {
    const tiles = SLOTS.map((slot) => tileMarkup(slot, word[slot], slot === marked ? state : "tbd"));
    return `<div class="example" aria-label="${word}">${tiles.join("")}</div><p>${meaning}</p>`;
  });
  openDialog("help", "Reading the tiles",
    `<p>Type a word of five letters and press Enter.</p>${examples.join("")}`);
}

function openSettings(game) {
  const switches = [
    [HARD_MODE, "Every guess must use the hints so far."],
    [SCREEN_KEYS_ONLY, "Only the keys on the screen type."],
  ].map(([name, meaning]) => `
    <div class="setting"><p><b>${name}</b><br><span class="faint">${meaning}</span></p>
      <button type="button" role="switch" aria-label="${name}" aria-checked="${isOn(name)}"
              aria-disabled="${name === HARD_MODE && game.guesses.length > 0 && !game.outcome && !isOn(name)}">
      </button>
    </div>`);
  for (const button of openDialog("settings", "Settings", switches.join("")).querySelectorAll("[role=switch]")) {
    button.onclick = () => {
      if (button.ariaDisabled === "true") return toast("Hard mode can only start with a new game");
      button.ariaChecked = !isOn(button.ariaLabel);
      localStorage.setItem(button.ariaLabel, button.ariaChecked);
    };
  }
}

function openResult(game) {
  const heading = game.outcome === "won" ? `Solved in ${game.guesses.length}` : "Out of guesses";
  openDialog("stats", heading, `
    <p>A new puzzle comes tomorrow.</p>${shareMarkup(game)}
    <div class="choices"><a class="button" href="/">Other games</a></div>`);
}
