// What a player owns, what they have lost, and what they may put in a deck.

import { entryToShow } from "../../shell/entry.js";
import { loadCards } from "../../shell/games.js";
import { take } from "../../shell/session.js";

export const DECK_SIZE = 10;
export const MAX_COPIES = 2;
const MATCHES_SEARCHED = 100;

export const copiesIn = (deck, id) => deck.filter((it) => it === id).length;

/** `deck` is that of `entry`, or else the saved one. Unless it `isDrawn`, it is not looked up. */
export async function loadHoldings(game, call, { entry, isDrawn = true } = {}) {
  const [cards, { copies }, saved_entry] = await Promise.all([
    loadCards(game.id, undefined, call),
    game.api.collection(call),
    isDrawn ? entryToShow(game, call, entry) : null,
  ]);
  const copiesOf = (id) => copies.filter(({ card }) => card === id);
  // A saved deck can outlive a card that has left the set.
  const deck = (saved_entry?.deck ?? cards.starter_deck).filter((id) => cards.byId.has(id));
  const lacksAny = [deck, cards.starter_deck].some((it) => gapsIn({ copiesOf }, it).length > 0);
  const losses = lacksAny ? await loadLosses(game, call) : [];
  return {
    cards,
    copies,
    copiesOf,
    deck,
    usable: (id) => Math.max(copiesOf(id).length, copiesIn(cards.starter_deck, id)),
    /** The seats that won copies of a card from the player, latest first. */
    winnersOf: (id) => losses.filter(({ card }) => card === id).map(({ winner }) => winner),
  };
}

async function loadLosses(game, call) {
  const matches = await take(game.api.history(call), MATCHES_SEARCHED);
  return matches.flatMap(({ result, seat, seats }) =>
    (result?.transfers ?? [])
      .filter(({ from }) => from === seat)
      .map(({ card, to }) => ({ card, winner: seats[to] })),
  );
}

const freeCopies = (copiesOf, id) => copiesOf(id).filter(({ reserved }) => !reserved).length;

/** The places in a deck for which the player has no free copy of their own. */
export const gapsIn = ({ copiesOf }, deck) =>
  [...deck.keys()].filter(
    (at) => copiesIn(deck.slice(0, at + 1), deck[at]) > freeCopies(copiesOf, deck[at]),
  );

/**
 * The deck with the player's strongest spare cards in its gaps, and after those the starter
 * deck's, which cannot be borrowed for Keeps. Null if there are too few.
 */
export function mended({ cards, copiesOf, usable }, deck, stakes) {
  const gaps = gapsIn({ copiesOf }, deck);
  const whole = Array.from({ length: DECK_SIZE }, (_, at) => (gaps.includes(at) ? null : deck[at]));
  const strongest = cards.cards.toSorted((a, b) => b.atk + b.hp - (a.atk + a.hp));
  const spare = (held) =>
    strongest.find(({ id }) => copiesIn(whole, id) < Math.min(held(id), MAX_COPIES))?.id;
  for (const at of whole.keys()) {
    whole[at] ??= spare((id) => freeCopies(copiesOf, id));
    if (stakes !== "keeps") whole[at] ??= spare(usable);
  }
  return whole.every(Boolean) ? whole : null;
}
