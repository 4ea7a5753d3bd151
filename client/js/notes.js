// C2SP signed notes: receipts, checkpoints and endorsements.

import { fromBase64, toHex, utf8 } from "./bytes.js";
import { ensure } from "./assertions.js";

/** @import { Bytes } from "./bytes.js" */

/** A C2SP verifier key for Ed25519. @param {string} key */
export function readKey(key) {
  const [, name, id, encoded] = /^([^\s+]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$/.exec(key) ?? [];
  const bytes = fromBase64(encoded ?? "");
  return bytes[0] === 1 ? { name, id, point: bytes.slice(1) } : null;
}

/** Whether this key, and no other, signed a C2SP note. @param {string} key @param {string} note */
export async function hasSigned(key, note) {
  const [verifier, text] = [readKey(key), textOf(note)];
  const [, name, encoded] = /^\n\u2014 (\S+) (\S+)\n$/.exec(note.slice(text.length)) ?? [];
  const signature = fromBase64(encoded ?? "");
  if (!verifier || name !== verifier.name || toHex(signature.slice(0, 4)) !== verifier.id)
    return false;
  return isSignedBy(verifier.point, signature.slice(4), utf8(text));
}

/** @param {Bytes} point An Ed25519 public key. @param {Bytes} signature @param {Bytes} message */
export function isSignedBy(point, signature, message) {
  return crypto.subtle
    .importKey("raw", point, "Ed25519", false, ["verify"])
    .then((imported) => crypto.subtle.verify("Ed25519", imported, signature, message))
    .catch(() => false);
}

/** @param {string} note */
export const textOf = (note) => note.slice(0, note.lastIndexOf("\n\n") + 1);

/** @param {string} note @param {string} title @returns {any} */
export function statementIn(note, title) {
  const [first, json] = textOf(note).split("\n");
  const versions = title === "receipt" ? [1, 2] : [1];
  const isKnown = versions.some((version) => first === `flipledger ${title} v${version}`);
  ensure(isKnown && json, `this is not a signed ${title}`);
  return JSON.parse(json);
}

/** @param {string} note */
export function readCheckpoint(note) {
  const [, size, root] = /^.+\n([1-9]\d{0,14})\n(\S+)\n$/.exec(textOf(note)) ?? [];
  ensure(size && root, "this is not a checkpoint");
  return { size: Number(size), root: toHex(fromBase64(root)) };
}
