// Whether each signed seat joined and moved by its player's keys: docs/auditors/formats.md, "Signed
// play".

import { canonical, fromHex, utf8 } from "./bytes.js";
import { need, show } from "./faults.js";
import { checkPath } from "./inclusion.js";
import { checkJoin } from "./join.js";
import { importKey } from "./notes.js";
import * as is from "./shapes.js";

const LEAF = is.tagged({
  player_key: {
    at_ms: is.integer,
    player: is.text,
    key: is.hex32,
    signature: is.hex64,
    endorsement: is.nullable(is.text),
    ended: is.list(is.text),
  },
  erasure: { at_ms: is.integer, player: is.text },
});

const PRIME = 2n ** 255n - 19n;
const Y_OF_ORDER_8 = 0x05fc536d880238b13933c6d305acdfd5f098eff289f4c345b027b2c28f95e826n;
const SMALL_ORDER_YS = [0n, 1n, PRIME - 1n, Y_OF_ORDER_8, PRIME - Y_OF_ORDER_8];

/**
 * `log` is the bundle's opened checkpoint, and its records have passed every other check. `rules`
 * is null unless the match was replayed, and then has `openedIn`, the record that opened each
 * prompt, with what `checkJoin` needs.
 */
export async function checkSignedPlay({ records, leaves }, log, rules) {
  const logged = await Leaves.open(leaves, log);
  const [{ input: start, at_ms }, ...later] = records;
  for (const [seat, { signed, player, ticket, entropy = "" }] of start.seats.entries()) {
    if (!signed) continue;
    const where = `record 1, input.seats[${seat}].signed`;
    const { key, signature, ...terms } = signed;
    const { commitment, counter } = ticket;
    const join = { ...terms, commitment, entropy, game: start.game, player, ticket: counter };
    logged.use({ type: "player_key", player, key }, `${where}.key`);
    await checkSignature(signed, "join", join, where);
    checkJoin(start, seat, at_ms, rules, where);
  }
  const lastActs = start.seats.map(() => 1);
  for (const { seq: number, input } of later) {
    const { type, seat, signed, prompt, action } = input;
    if (!["act", "hand_over"].includes(type) || !start.seats[seat].signed) continue;
    const [where, { player }] = [`record ${number}, input.signed`, start.seats[seat]];
    if (!signed) {
      need(type === "hand_over", where, "the seat is signed, and this move is not");
      logged.use({ type: "erasure", player }, where);
      continue;
    }
    const { key, seq } = signed;
    need(seq < number, `${where}.seq`, "it is not an earlier record");
    const fields = { head: records[seq - 1].hash, match: start.match, seq };
    if (type === "act") {
      // A seat has one prompt at a time, so under any rules its last answer came first.
      const earliest = rules?.openedIn.get(prompt) ?? lastActs[seat];
      need(seq >= earliest, `${where}.seq`, `prompt ${prompt} was not yet open in record ${seq}`);
      lastActs[seat] = number;
      Object.assign(fields, { action, prompt });
    }
    logged.use({ type: "player_key", player, key }, `${where}.key`);
    await checkSignature(signed, type, fields, where);
  }
  logged.checkAllUsed();
}

async function checkSignature({ key, signature }, purpose, fields, where) {
  const message = utf8(`flipledger ${purpose} v1\n${canonical(fields, where)}`);
  const isWeak = [key, signature.slice(0, 64)].some(isWeakPoint);
  need(!isWeak, where, "the key or the signature has a point of small order, or is not canonical");
  const imported = await importKey(fromHex(key), `${where}.key`);
  const holds = await crypto.subtle.verify("Ed25519", imported, fromHex(signature), message);
  need(holds, where, `the signature does not fit this ${purpose.replace("_", " ")}`);
}

/** WebCrypto may accept such a point, with which one signature can fit any message. */
function isWeakPoint(hex) {
  const y = BigInt(`0x${hex.match(/../g).reverse().join("")}`) % 2n ** 255n;
  return y >= PRIME || SMALL_ORDER_YS.includes(y);
}

/** The bundle's leaves, each of which must be in the log, and be needed by some record. */
class Leaves {
  #places = new Map();
  #used = new Set();

  static async open(leaves, log) {
    const all = new Leaves();
    for (const [at, { leaf, index, proof }] of leaves.entries()) {
      const where = `leaves[${at}]`;
      LEAF(leaf, `${where}.leaf`);
      need(at === 0 || index > leaves[at - 1].index, `${where}.index`, "it is out of order");
      await checkPath(leaf, { index, proof }, log, where);
      const { type, player, key } = leaf;
      if (type === "player_key") await checkSignature(leaf, type, { key, player }, `${where}.leaf`);
      need(!all.#places.has(nameOf(leaf)), where, "an earlier leaf says the same");
      all.#places.set(nameOf(leaf), where);
    }
    return all;
  }

  use(leaf, where) {
    const lack =
      leaf.type === "erasure"
        ? `the hand-over is not signed, and no leaf erases ${show(leaf.player)}`
        : `no leaf gives this key to ${show(leaf.player)}`;
    need(this.#places.has(nameOf(leaf)), where, lack);
    this.#used.add(nameOf(leaf));
  }

  checkAllUsed() {
    for (const [name, where] of this.#places) {
      need(this.#used.has(name), where, "no record needs this leaf");
    }
  }
}

const nameOf = ({ type, player, key }) => JSON.stringify([type, player, key]);
