// What the start of any game's match must hold, and whether its seeds are the ones promised.

import { canonical, fromHex, sha256, toHex, utf8 } from "./bytes.js";
import { need, same } from "./faults.js";
import * as is from "./shapes.js";

export const TICKET = is.fields({ counter: is.between(1), commitment: is.hex32 });

const START = is.fields({
  type: is.oneOf("start"),
  match: is.text,
  game: is.text,
  rules_version: is.integer,
  card_set: is.hex32,
  options: is.anyObject,
  clocks_ms: is.anyObject,
  seats: is.list(is.anyObject),
});
const HOUSE = is.fields({ kind: is.oneOf("ai", "keeper") });
const RIVALS = is.oneOf("anyone", "ai", "keeper");
const SIGNED_JOIN = is.fields({
  key: is.hex32,
  signature: is.hex64,
  against: (it, where) => (Array.isArray(it) ? is.list(is.text, 0, 64) : RIVALS)(it, where),
  expires_ms: is.integer,
  entry: is.nullable(is.anyObject),
  options: is.anyObject,
});
const PLAYER = is.fields({
  kind: is.text,
  player: is.text,
  ticket: TICKET,
  entry: is.anyObject,
  entropy: is.optional(is.matching(/^([0-9a-f]{2}){1,32}$/, "1 to 32 bytes in lower-case hex")),
  staked: is.optional(is.list(is.fields({ id: is.text, card: is.text }), 1)),
  signed: is.optional(SIGNED_JOIN),
});

const WHERE = "record 1, input";
const distinct = (items) => new Set(items).size === items.length;

export async function checkSeats(start, seeds) {
  START(start, WHERE);
  const { seats, options } = start;
  is.list(is.nullable(is.hex32), seats.length, seats.length)(seeds, "secrets.seeds");
  for (const [seat, seating] of seats.entries()) {
    const where = `${WHERE}.seats[${seat}]`;
    if (seating.kind === "human") {
      PLAYER(seating, where);
      await checkSeed(seeds[seat], seating.ticket, `secrets.seeds[${seat}]`);
      const mayStake = options.stakes === "keeps";
      need(mayStake || !seating.staked, `${where}.staked`, "Friendly stakes nothing");
    } else {
      HOUSE(seating, where);
      same(null, seeds[seat], `secrets.seeds[${seat}]`);
    }
  }
  const players = seats.filter(({ kind }) => kind === "human");
  const copies = players.flatMap(({ staked = [] }) => staked.map(({ id }) => id));
  need(players.length > 0, `${WHERE}.seats`, "no player is at the table");
  need(distinct(players.map(({ player }) => player)), `${WHERE}.seats`, "a player sits twice");
  need(distinct(copies), `${WHERE}.seats`, "a copy is staked twice");
}

/** By seat, whether it is signed. Null if none is, in which case the formats are version 1. */
export function signedSeats({ seats }) {
  const signed = seats.map((it) => it.signed !== undefined);
  return signed.includes(true) ? signed : null;
}

export async function checkSeed(seed, { commitment }, where) {
  const opens = seed && toHex(await sha256(fromHex(seed))) === commitment;
  need(opens, where, "this is not the seed that the ticket promised");
}

/** `pinned` is a match's start or a draw's receipt, each of which names a game and a set. */
export async function checkCardSet(cardSet, pinned) {
  const id = toHex(await sha256(utf8(canonical(cardSet, "card_set"))));
  need(id === pinned.card_set, "card_set", "these are not the cards that it was dealt from");
  same(pinned.game, cardSet.game, "card_set.game");
}
