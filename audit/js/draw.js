// What the receipt of a pack or a drop must say: docs/auditors/formats.md, "Draws". An offer's odds
// and price are in its game's rules, so the cards cannot be drawn again here.

import { need, same, show } from "./faults.js";
import { TICKET, checkCardSet } from "./seats.js";
import * as is from "./shapes.js";

export const DRAW = is.fields({
  id: is.text,
  game: is.text,
  rules_version: is.integer,
  card_set: is.hex32,
  player: is.text,
  offer: is.text,
  price: is.nullable(is.fields({ currency: is.text, amount: is.integer })),
  ticket: TICKET,
  seed: is.hex32,
  entropy: is.matching(/^([0-9a-f]{2})*$/, "bytes in lower-case hex"),
  cards: is.list(is.text),
  next: TICKET,
  at_ms: is.integer,
});

export async function checkDraw(draw, cardSet) {
  same(draw.ticket.counter + 1, draw.next.counter, "receipt, next.counter");
  await checkCardSet(cardSet, draw);
  is.list(is.anyObject)(cardSet.cards, "card_set.cards");
  const known = new Set(cardSet.cards.map(({ id }) => id));
  for (const [at, card] of draw.cards.entries()) {
    need(known.has(card), `receipt, cards[${at}]`, `no card is called ${show(card)}`);
  }
}
