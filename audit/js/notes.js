// C2SP signed notes with one Ed25519 signature, and their verifier keys.

import { fromBase64, sha256, toHex, utf8 } from "./bytes.js";
import { Fault, Unusable, need } from "./faults.js";

const ED25519 = 1;

export async function parseKey(text, where) {
  const [, name, id, encoded] = /^([^\s+]+)\+([0-9a-f]{8})\+(.{44})$/.exec(text) ?? [];
  const bytes = name && fromBase64(encoded);
  need(bytes?.length === 33 && bytes[0] === ED25519, where, "this is not an Ed25519 verifier key");
  const hash = await sha256(utf8(`${name}\n`), bytes);
  need(toHex(hash).startsWith(id), where, "the key's id does not fit its name and its bytes");
  return { name, id, key: await importKey(bytes.slice(1), where) };
}

/** An Ed25519 public key, from its 32 bytes. */
export async function importKey(bytes, where) {
  try {
    return await crypto.subtle.importKey("raw", bytes, "Ed25519", false, ["verify"]);
  } catch (error) {
    if (error.name === "DataError") throw new Fault(where, "this is not an Ed25519 key");
    if (error.name !== "NotSupportedError") throw error;
    throw new Unusable("this browser cannot check Ed25519 signatures: use a newer one");
  }
}

/** The signature on a note's last line, if that line names this key. Nothing is verified. */
export function signatureOf(note, { name, id }) {
  const [line = "", start] = [note.split("\n").at(-2), `\u2014 ${name} `];
  const bytes = line.startsWith(start) ? fromBase64(line.slice(start.length)) : null;
  return bytes?.length === 68 && toHex(bytes).startsWith(id) ? bytes.slice(4) : null;
}

/** The lines of the note's text, if this key, and no other, signed it. */
export async function openNote(note, { name, id, key }, where) {
  const split = note.lastIndexOf("\n\n");
  const wellFormed = split >= 0 && note.endsWith("\n") && !/[\0-\t\v-\x1f]/.test(note);
  need(wellFormed, where, "this is not a signed note");
  const [text, line] = [note.slice(0, split), note.slice(split + 2, -1)];
  need(!line.includes("\n"), where, "it has a second signature");
  const signature = signatureOf(note, { name, id });
  need(signature, where, "it is not signed by the bundle's key");
  const holds = await crypto.subtle.verify("Ed25519", key, signature, utf8(`${text}\n`));
  need(holds, where, "the signature does not fit the text");
  return text.split("\n");
}
