// What the realm's pages look up: the catalogue, holders, and the player's open table.

import { loadCards } from "../../../shell/games.js";
import { path } from "../../../shell/router.js";
import { plain } from "../../../shell/words.js";
import { withId } from "../catalogue.js";

export async function loadLookup(game, call) {
  const cards = await loadCards(game.id, undefined, call);
  // The chronicle may name something that only an older set had.
  const finder = (list) => (id) => withId(list, id) ?? { id, name: plain(id), element: "null" };
  return {
    wizard: finder(cards.wizards),
    core: finder(cards.cores),
    rule: finder(cards.extra_rules),
    card: finder(cards.cards),
  };
}

/** The address of the table that the player has open, if any. */
export const openTableOf = ({ resume }) =>
  resume?.reason === "continue" && path`/match/${resume.match_id}`;

/** Who holds a convergence, in words. */
export function holding({ holder, state }, lookup) {
  if (holder?.yours) return "Yours";
  if (holder) return `Held by ${lookup.wizard(holder.wizard).name}`;
  return state === "unreached" ? "Not reached yet" : "Unclaimed";
}

export const seatOf = (region) => region.convergences.find(({ kind }) => kind === "archmage");

/** A region has its archmage's element until the player takes their seat. */
export function elementOf(region) {
  const { yours, element } = seatOf(region).holder;
  return yours ? element : region.element;
}
