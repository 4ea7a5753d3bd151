// "flipledger/shell": all that a game in a package of its own may import from the app.
// Each name is a promise to studios, and is described in docs/authors/boards.md.

import { hasProgress } from "../account/progress.js";

export { useDraft } from "./drafts.js";
export { Bringing, entryToShow, saveEntry } from "./entry.js";
export { useCards } from "./games.js";
export { useAction, useLoad } from "./hooks.js";
export { Pinned } from "./in-view.js";
export { useKept } from "./kept.js";
export { Button, Loaded, Problem } from "./parts.js";
export { Seats, Who, useLastMoment } from "./seats.js";
export { html, stylesheet, useEffect, useRef, useState } from "./view.js";

/** Takes an offer of the game's shop. A guest then has cards to lose, and is offered their code. */
export async function openPack(game, offerId) {
  const draw = await game.api.shop.draw(offerId);
  hasProgress.set(true);
  return draw;
}
