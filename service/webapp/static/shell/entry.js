// A player's entry, which is the deck, team or wizard that they bring: showing it and saving it.

import { hasProgress } from "../account/progress.js";
import { shared } from "./hooks.js";
import { Button } from "./parts.js";
import { path, resolve } from "./router.js";
import { BRIEFLY } from "./session.js";
import { html } from "./view.js";
import { changeWait } from "./waits.js";
import { isTournamentId } from "./words.js";

/** The address of one of a game's pages. From an invitation or a tournament, it leads back. */
export function entryPage(game, page) {
  const { challengeId, tournamentId } = resolve(location.pathname).props;
  const id = challengeId ?? tournamentId;
  return path`/play/${game.id}/${page}` + (id ? path`?for=${id}` : "");
}

/** The entry that a page is about to draw: `entry`, or else the saved one. A join may then sign it. */
export async function entryToShow(game, call, entry) {
  const shown = entry === undefined ? (await game.api.standing(call)).saved_entry : entry;
  game.api.markEntryShown(shown);
  return shown;
}

/** Whether the last save ended the player's wait for a rival. */
export const isWithdrawn = shared(false);

/** Saves a deck, team or wizard, and tells the player if that ended their wait for a rival. */
export async function saveEntry(game, entry) {
  const withdraws = ({ waiting_join }) => waiting_join === "withdrawn";
  const saved = await changeWait(game.id, () => game.api.saveEntry(entry, BRIEFLY), withdraws);
  hasProgress.set(true);
  isWithdrawn.set(withdraws(saved));
}

/** The frame for a game's `Brings`. `page` is the one of its `pages` that changes the entry. */
export const Bringing = ({ game, page, title, children }) =>
  html`<section class="note stack bringing" aria-label="What you bring">
    <div class="row spread">
      <h2>${title}</h2>
      <${Button} kind="small" icon="swap" href=${entryPage(game, page)}>Change<//>
    </div>
    ${children}
  </section>`;

/** The address of the invitation or tournament that a game's page was opened for, if any. */
export function invitationBehind() {
  const id = new URLSearchParams(location.search).get("for");
  if (!id) return null;
  return isTournamentId(id) ? path`/tournaments/${id}` : path`/challenge/${id}`;
}

/** What to call the page at such an address. */
export const nounFor = (href) => (href.startsWith("/tournaments/") ? "tournament" : "invitation");
