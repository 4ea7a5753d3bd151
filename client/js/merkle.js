// Proofs that a leaf is in the transparency log, as in RFC 6962.

import { fromHex, sha256, toHex, utf8 } from "./bytes.js";
import { ensure } from "./assertions.js";
import { hasSigned, readCheckpoint } from "./notes.js";
import { canonical } from "./values.js";

/** @import { Bytes } from "./bytes.js" */
/** @import { Json, Schemas } from "./types.js" */

/**
 * An RFC 6962 audit path, up to a checkpoint that the key signed.
 * @param {Json} leaf @param {Schemas["Inclusion"] | null} inclusion @param {string} key
 */
export async function checkInclusion(leaf, inclusion, key) {
  const isCovered = inclusion && (await hasSigned(key, inclusion.checkpoint));
  ensure(isCovered, "no signed checkpoint covers it");
  const { size, root } = readCheckpoint(inclusion.checkpoint);
  const path = inclusion.proof.map(fromHex);
  const sibling = async () => path.pop() ?? new Uint8Array();
  const found = await rootOf(utf8(canonical(leaf)), inclusion.index, 0, size, sibling);
  ensure(
    toHex(found) === root && !path.length,
    "the proof does not lead from the receipt to the log",
  );
}

/**
 * The root over leaves `start` to `end`, from one leaf and the hashes beside it, asked top down.
 * @param {Bytes} leaf @param {number} index @param {number} start @param {number} end
 * @param {(start: number, end: number) => Promise<Bytes>} hashOf @returns {Promise<Bytes>}
 */
export async function rootOf(leaf, index, start, end, hashOf) {
  ensure(start <= index && index < end, "the leaf is outside the log");
  if (end - start === 1) return sha256([0], leaf);
  const middle = middleOf(start, end);
  if (index >= middle) {
    return sha256([1], await hashOf(start, middle), await rootOf(leaf, index, middle, end, hashOf));
  }
  const right = await hashOf(middle, end);
  return sha256([1], await rootOf(leaf, index, start, middle, hashOf), right);
}

/** Where RFC 6962 splits a span. @param {number} start @param {number} end */
export function middleOf(start, end) {
  let half = 1;
  while (2 * half < end - start) half *= 2;
  return start + half;
}
