// The checks of the player's own seat, if it was signed. Other seats are left to an audit.

import { fromHex } from "./bytes.js";
import { CheckFailed } from "./errors.js";
import { isSignedBy } from "./notes.js";
import { signedBytes } from "./recovery-code.js";

/** @import { Json, Schemas } from "./types.js" */

/** @param {unknown} condition @param {string} problem @returns {asserts condition} */
export function ensureSigned(condition, problem) {
  if (!condition) throw new CheckFailed("signature", problem);
}

/**
 * Check the signatures of the join and of every move, and that the join allowed this deal. Returns
 * the keys that signed, the join's first.
 * @param {any[]} records @param {number} seatNumber @returns {Promise<string[]>}
 */
export async function checkSignatures(records, seatNumber) {
  const [{ input: start, at_ms: dealtMs }] = records;
  const { player, ticket, entropy = "", signed: join } = start.seats[seatNumber];
  if (!join) return [];
  const { against, expires_ms, entry = null, options } = join;
  const terms = { against, entropy, entry, expires_ms, game: start.game, options, player };
  const fields = { ...terms, commitment: ticket.commitment, ticket: ticket.counter };
  ensureSigned(await holds(join, "join", fields), "your join is not as it was signed");
  ensureSigned(dealtMs < expires_ms, "your join was dealt after its signature had expired");
  const others = start.seats.filter((/** @type {Json} */ it) => it.player !== player);
  const isAllowed = (/** @type {Json} */ other) => maySit(other, against, start.options);
  ensureSigned(others.every(isAllowed), "you were dealt a rival whom your join did not allow");
  const keys = new Set([join.key]);
  for (const { seq: at, input } of records) {
    const { type, seat, signed, action, prompt } = input;
    if (seat !== seatNumber || !["act", "hand_over"].includes(type)) continue;
    const problem = `record ${at} is a move in your seat that you did not sign`;
    ensureSigned(signed && signed.seq < at, problem);
    const place = { head: records[signed.seq - 1].hash, match: start.match, seq: signed.seq };
    const move = type === "act" ? { ...place, action, prompt } : place;
    ensureSigned(await holds(signed, type, move), problem);
    keys.add(signed.key);
  }
  return [...keys];
}

/**
 * Check that only the player's key signed in their seat. A guest has one key at a time, so if they
 * still have the key that signed their join, no other key can be theirs.
 * @param {string[]} signers @param {Pick<Schemas["Me"], "keys" | "linked">} account
 */
export function checkSoleKey([first = "", ...others], { keys, linked }) {
  const isSole = !linked && keys.includes(first);
  ensureSigned(!(isSole && others.length), `${others[0]} signed a move, and is not your key`);
}

/**
 * @param {{ key: string, signature: string }} signed @param {string} purpose @param {Json} fields
 */
const holds = ({ key, signature }, purpose, fields) =>
  isSignedBy(fromHex(key), fromHex(signature), signedBytes(purpose, fields));

/** @param {Json} seat @param {string | unknown[]} against @param {Json} options */
function maySit({ kind, player }, against, { stakes }) {
  if (against === "ai" || against === "keeper") return kind === against;
  // The AI fills the empty seats of a Friendly table that starts early.
  if (!player) return kind === "ai" && stakes !== "keeps";
  return against === "anyone" || against.includes(String(player));
}
