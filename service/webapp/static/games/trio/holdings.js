// What a player owns, and the team that it makes.

import { entryToShow } from "../../shell/entry.js";
import { loadCards } from "../../shell/games.js";
import { totalOf } from "./spirits.js";

export const SLOTS = ["first", "second", "third"];

/**
 * `owned` is `{card, copies}`, strongest first. `team` is the saved card id or null for each slot,
 * and `isStale` if the saved team names a card that has left the game.
 */
export async function loadHoldings(game, call, entry) {
  const [cards, { copies }, saved_entry] = await Promise.all([
    loadCards(game.id, undefined, call),
    game.api.collection(call),
    entryToShow(game, call, entry),
  ]);
  const owned = cards.cards
    .map((card) => ({ card, copies: copies.filter((copy) => copy.card === card.id) }))
    .filter((it) => it.copies.length > 0)
    .sort(({ card: a }, { card: b }) => totalOf(b) - totalOf(a) || (a.id < b.id ? -1 : 1));
  const saved = SLOTS.map((_, slot) => saved_entry?.team[slot] ?? null);
  const team = saved.map((id) => (owned.some(({ card }) => card.id === id) ? id : null));
  return { cards, owned, team, isStale: team.some((id, slot) => id !== saved[slot]) };
}

/** Who would fight in each slot. As in the rules, the strongest left over fill the gaps. */
export function fielded(owned, team) {
  const spare = owned.filter(({ card }) => !team.includes(card.id));
  return team.map((id) => (id ? owned.find(({ card }) => card.id === id) : spare.shift()));
}

/** The team with a card in a slot. If the card was in another, the two slots trade places. */
export function placed(team, id, slot) {
  return team.map((each, at) => (at === slot ? id : each === id ? team[slot] : each));
}
