// Checks the start of a battler match, given that `checkSeats` has passed.

import { byCodePoint } from "./bytes.js";
import { checkDeck } from "./cards.js";
import { need } from "./faults.js";
import * as is from "./shapes.js";

export const DEFAULT_OPTIONS = { stakes: "friendly", mode: "first_to_four", rated: false };

const OPTIONS = is.fields({
  stakes: is.optional(is.oneOf("friendly", "keeps")),
  mode: is.optional(is.oneOf("first_to_four", "all_in")),
  rated: is.optional(is.flag),
});
const CLOCKS = is.fields({ arrange: is.between(1), call: is.between(1), unopened: is.between(1) });
const ENTRY = is.fields({ deck: is.list(is.text) });

const WHERE = "record 1, input";

export function checkStart({ options, seats, clocks_ms }, cards) {
  OPTIONS(options, `${WHERE}.options`);
  is.list(is.anyObject, 2, 2)(seats, `${WHERE}.seats`);
  for (const [seat, seating] of seats.entries()) {
    if (seating.kind === "human") checkPlayer(seating, options, cards, `${WHERE}.seats[${seat}]`);
  }
  const hasClocks = seats.every(({ kind }) => kind === "human");
  (hasClocks ? CLOCKS : is.fields({}))(clocks_ms, `${WHERE}.clocks_ms`);
}

function checkPlayer({ entry, staked = [] }, options, cards, where) {
  ENTRY(entry, `${where}.entry`);
  checkDeck(entry.deck, cards, `${where}.entry.deck`);
  const due = options.stakes === "keeps" ? [...entry.deck].sort(byCodePoint) : [];
  const put = staked.map(({ card }) => card).sort(byCodePoint);
  const fits = due.length === put.length && due.every((card, at) => card === put[at]);
  need(fits, `${where}.staked`, "Keeps stakes exactly the deck");
}
