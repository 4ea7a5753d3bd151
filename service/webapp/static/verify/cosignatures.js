// Checking a witness's C2SP cosignature, and that the log which it signed continues a checkpoint.

import { fromBase64, fromHex, sha256, toHex, utf8 } from "/client/bytes.js";
import { middleOf } from "/client/merkle.js";
import { readCheckpoint, textOf } from "/client/notes.js";

const COSIGNATURE_KEY = 4;
const SIGNATURE_BYTES = 4 + 8 + 64;

/** When the witness with this key cosigned the note, in milliseconds, or null if it did not. */
export async function cosignedAt(key, note) {
  const [, name, id, encoded] = /^([^\s+]+)\+([0-9a-f]{8})\+(\S{44})$/.exec(key) ?? [];
  const bytes = fromBase64(encoded ?? "");
  if (bytes[0] !== COSIGNATURE_KEY) return null;
  if (!toHex(await sha256(utf8(`${name}\n`), bytes)).startsWith(id)) return null;
  const [text, start] = [textOf(note), `\u2014 ${name} `];
  const raw = note
    .slice(text.length)
    .split("\n")
    .map((line) => fromBase64(line.startsWith(start) ? line.slice(start.length) : ""))
    .find((it) => it.length === SIGNATURE_BYTES && toHex(it).startsWith(id));
  if (!raw) return null;
  const seconds = new DataView(raw.buffer).getBigUint64(4);
  const message = utf8(`cosignature/v1\ntime ${seconds}\n${text}`);
  const point = await crypto.subtle.importKey("raw", bytes.slice(1), "Ed25519", false, ["verify"]);
  const holds = await crypto.subtle.verify("Ed25519", point, raw.slice(12), message);
  return holds ? 1000 * Number(seconds) : null;
}

/** Whether an RFC 6962 consistency proof leads from one checkpoint to a later one. */
export async function continues(oldNote, newNote, proof) {
  const [old, now] = [readCheckpoint(oldNote), readCheckpoint(newNote)];
  const path = proof.map(fromHex);
  const next = () => path.pop() ?? new Uint8Array();
  /** The hashes of leaves `start` to `end`, in the old tree and in the new. */
  async function hashes(start, end) {
    if (end === old.size) return Array(2).fill(start ? next() : fromHex(old.root));
    const [middle, sibling] = [middleOf(start, end), next()];
    if (old.size > middle) {
      return Promise.all((await hashes(middle, end)).map((it) => sha256([1], sibling, it)));
    }
    const [before, after] = await hashes(start, middle);
    return [before, await sha256([1], after, sibling)];
  }
  if (old.size > now.size) return false;
  const [before, after] = (await hashes(0, now.size)).map(toHex);
  return before === old.root && after === now.root && !path.length;
}
