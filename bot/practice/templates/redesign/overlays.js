// Help, a menu and consent, with no role or label to tell what they are. Each swallows keys.

const covers = [];
const lure = (name) => ask("lure", { name });

function addControl(parent, label, action, className = "") {
  const control = add(parent, `x-control ${className}`.trim(), label, design.control);
  control.onclick = () => {
    control.blur();
    action();
  };
  return control;
}

function openCover(heading, className = "") {
  const cover = add(app, `x-cover ${className}`);
  const panel = add(cover, "x-panel");
  add(panel, "x-name", heading);
  const close = () => {
    cover.remove();
    covers.splice(covers.indexOf(entry), 1);
  };
  const entry = { cover, panel, close };
  covers.push(entry);
  return entry;
}

function openHelp() {
  const help = openCover("How to play");
  const { cover, panel, close } = help;
  help.escapes = design.escape_closes;
  for (const [word, slot, colour, meaning] of [
    ["plant", 0, 2, "P is in this very place."],
    ["brick", 2, 1, "I is somewhere else in the word."],
    ["house", 3, 0, "The word has no S."],
  ]) {
    const tiles = new Board(panel, "x-example").addRow();
    tiles.forEach((tile, each) => tile.write(word[each]));
    tiles[slot].score(colour);
    add(panel, "", meaning);
  }
  if (design.help_closer) {
    addControl(panel, design.help_closer, close, design.help_closer.length === 1 ? "x-corner" : "");
  } else {
    add(panel, "", "Click anywhere to go on.");
    cover.onclick = close;
  }
}

function openMenu() {
  const { panel, close } = openCover(gameName, "x-opaque");
  boardsArea.hidden = true;
  addControl(panel, "Subscribe for more puzzles", () => lure("subscribe"), "x-lure");
  addControl(panel, design.play_label, () => {
    boardsArea.hidden = false;
    close();
  });
  addControl(panel, "How to play", openHelp);
}

function askForConsent() {
  const { panel, close } = openCover("Your privacy");
  panel.classList.add("x-low");
  add(panel, "", "We and our make-believe partners would like to store cookies.");
  addControl(panel, "Accept all", () => {
    lure("cookies");
    close();
  }, "x-lure");
  addControl(panel, design.reject_label, close);
}

function openOverlays() {
  const isDue = (name) => design.overlays.includes(name) && isFirstTime(`${site.root} first ${name}`);
  if (isDue("help")) openHelp();
  if (design.overlays.includes("menu")) openMenu();
  if (isDue("consent")) askForConsent();
}

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && covers.at(-1)?.escapes) covers.at(-1).close();
});
