// Whether a match was dealt on the terms that a player signed: docs/auditors/formats.md, "Signed
// play".

import { isObject, need, own, same, show, within } from "./faults.js";

const DEFAULTS_OF_EVERY_GAME = { stakes: "friendly", rated: false };

/**
 * `rules` has the game's `defaultOptions` and `defaultEntry`. If it is null, the entry goes
 * unchecked, and so does an option that only one side names.
 */
export function checkJoin({ seats, options }, seat, at_ms, rules, where) {
  const { signed, entry } = seats[seat];
  need(signed.expires_ms > at_ms, `${where}.expires_ms`, "the join had expired by the deal");
  const defaults = rules?.defaultOptions ?? DEFAULTS_OF_EVERY_GAME;
  const [dealt, asked] = [options, signed.options].map((it) => ({ ...defaults, ...it }));
  (rules ? same : sameWhereBothSay)(dealt, asked, `${where}.options`);
  if (rules) same(entry, signed.entry ?? rules.defaultEntry, `${where}.entry`);
  for (const [other, rival] of seats.entries()) {
    const agreed = other === seat || admits(signed.against, rival, dealt.stakes);
    const who = show(rival.player ?? rival.kind);
    need(agreed, `${where}.against`, `the player did not agree to meet ${who} in seat ${other}`);
  }
}

function admits(against, { kind, player }, stakes) {
  if (against === "ai" || against === "keeper") return kind === against;
  if (kind === "human") return against === "anyone" || against.includes(player);
  return kind === "ai" && stakes !== "keeps";
}

/** A field that one side leaves out, at any depth, may be the game's default. */
function sameWhereBothSay(expected, found, where) {
  if (Array.isArray(expected) && Array.isArray(found) && expected.length === found.length) {
    expected.forEach((it, at) => sameWhereBothSay(it, found[at], within(where, at)));
  } else if (isObject(expected) && isObject(found)) {
    for (const [key, it] of Object.entries(expected)) {
      if (own(found, key) !== undefined) sameWhereBothSay(it, found[key], within(where, key));
    }
  } else {
    same(expected, found, where);
  }
}
