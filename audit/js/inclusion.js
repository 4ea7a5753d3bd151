// Checks that a leaf is in the log: an RFC 6962 audit path up to a signed C2SP checkpoint.

import { canonical, fromBase64, fromHex, sha256, toHex, utf8 } from "./bytes.js";
import { need } from "./faults.js";
import { openNote } from "./notes.js";

/** The third argument is what `openCheckpoint` gave. */
export async function checkPath(leaf, { index, proof }, { size, root }, where) {
  need(index < size, `${where}.index`, `the log has only ${size} entries`);
  const sides = siblingSides(BigInt(index), size);
  const counts = `expected ${sides.length} hashes, found ${proof.length}`;
  need(sides.length === proof.length, `${where}.proof`, counts);
  let hash = await sha256([0], utf8(canonical(leaf, where)));
  for (const [at, side] of sides.entries()) {
    const sibling = fromHex(proof[at]);
    hash = await (side === "left" ? sha256([1], sibling, hash) : sha256([1], hash, sibling));
  }
  need(toHex(hash) === root, where, "the proof does not lead from the leaf to the log");
}

export async function openCheckpoint(note, key) {
  const where = "inclusion.checkpoint";
  const lines = await openNote(note, key, where);
  const [origin, size, encoded] = lines;
  const root = lines.length === 3 && fromBase64(encoded);
  const wellFormed = origin && /^(0|[1-9]\d{0,19})$/.test(size) && root?.length === 32;
  need(wellFormed, where, "expected three lines: an origin, a size and a root hash");
  return { size: BigInt(size), root: toHex(root) };
}

/** On which side each hash of the path lies, from the leaf up. */
function siblingSides(index, size) {
  const sides = [];
  for (let at = index, last = size - 1n; last > 0n; at /= 2n, last /= 2n) {
    if (at % 2n === 1n) sides.push("left");
    else if (at < last) sides.push("right");
  }
  return sides;
}
