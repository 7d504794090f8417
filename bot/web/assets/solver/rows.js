// The rows of the game on show, with tiles that take clicks and keys.

import { show } from "../shared/dom.js";
import { SLOTS, plainTile, row, tile } from "../shared/tiles.js";
import { entry, playTyped, typedLetters, typedWord } from "./entry.js";
import {
  allPlaces,
  cycleColour,
  enteredAt,
  nextPlace,
  placesOf,
  rulesOf,
  setColour,
  shownAt,
} from "./game.js";
import { change } from "./session.js";

const nameOf = ({ turn, line, slot }) => `${turn},${line},${slot}`;
export const tileAt = (place) => place && document.querySelector(`[data-tile="${nameOf(place)}"]`);

/** A digit colours the tile and moves on. Left and right pass over boards that are solved. */
function onTileKey(event, game, place) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const colour = /^\d$/.test(event.key) && rulesOf(game).palette.keyed[event.key];
  const across = colour ? 1 : { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!across && !down) return;
  event.preventDefault();
  if (down) return tileAt({ ...place, turn: place.turn + down })?.focus();
  if (colour) change(() => setColour(game, place, colour));
  const places = allPlaces(game);
  const next = places[places.findIndex((each) => nameOf(each) === nameOf(place)) + across];
  (tileAt(next) ?? (colour ? entry : null))?.focus();
}

/** `fault` has the turn that the server blames, counted from 1, and its board if it can tell. */
export function drawRows(game, fault) {
  const rules = rulesOf(game);
  const next = nextPlace(game);

  function playedTile(place) {
    const look = rules.palette.look(shownAt(game, place));
    const isWaiting = enteredAt(game, place) === null;
    const waitingLook = {
      ...look,
      colour: `${look.colour} waiting`,
      meaning: `${look.meaning}, unconfirmed`,
    };
    return tile(isWaiting ? waitingLook : look, game.turns[place.turn].word[place.slot], {
      "data-tile": nameOf(place),
      "aria-current": next && nameOf(next) === nameOf(place) ? "step" : null,
      tabindex: place.slot === 0 ? 0 : -1,
      onclick: () => change(() => cycleColour(game, place)),
      onkeydown: (event) => onTileKey(event, game, place),
    });
  }

  function playedRow(place, name) {
    const isSuspect = fault.turn === place.turn + 1 && (fault.board ?? place.line) === place.line;
    const attributes = {
      class: isSuspect ? "row suspect" : "row",
      role: "group",
      "aria-label": name,
    };
    return row(placesOf(place).map(playedTile), attributes);
  }

  // A click on a word that is typed plays it, and changes that tile.
  function nextRow(line) {
    const onclick = ({ target, currentTarget }) => {
      const slot = [...currentTarget.children].indexOf(target);
      if (!typedWord() || slot < 0) return entry.focus();
      playTyped(() => cycleColour(game, { turn: game.turns.length - 1, line, slot }));
    };
    const letters = typedLetters();
    return row(
      SLOTS.map((slot) => plainTile("", letters[slot])),
      { class: "row next", "aria-hidden": true, onclick },
    );
  }

  show("boards", rules.draw(game, { playedRow, nextRow }));
}
