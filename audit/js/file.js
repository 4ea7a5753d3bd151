// Reads a bundle's JSON from the bytes of a file, in UTF-8 or UTF-16.

import { Fault, Unusable, isObject, show } from "./faults.js";
import { parseJson } from "./json.js";

export const MAX_BYTES = 16 * 1024 * 1024;
const BUNDLE_FIELDS = "format match card_set records secrets receipt key inclusion".split(" ");

export const isDraw = ({ format }) =>
  typeof format === "string" && format.startsWith("flipledger-draw/");

export function readBundle(bytes) {
  if (bytes.byteLength > MAX_BYTES) throw new Unusable("the file is larger than 16 MiB");
  const text = decode(new Uint8Array(bytes));
  if (text.trim() === "") throw new Unusable("the file is empty");
  const { value: bundle, fraction } = parseJson(text);
  recognise(bundle);
  if (fraction) {
    const line = text.slice(0, fraction.index).split("\n").length;
    throw new Fault(`line ${line}`, `expected a whole number, found ${show(fraction[0])}`);
  }
  return bundle;
}

function decode(bytes) {
  // JSON starts with ASCII, so even with no BOM a zero byte gives UTF-16 away.
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xfe || first === 0) encoding = "utf-16be";
  else if (first === 0xff || second === 0) encoding = "utf-16le";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Unusable("the file is not UTF-8 or UTF-16 text");
  }
}

function recognise(it) {
  const notABundle = "the file is JSON, but not a flipledger bundle";
  if (!isObject(it)) throw new Unusable(notABundle);
  if ("code" in it && "detail" in it && !("format" in it)) {
    throw new Unusable(`the file is an error from the service: ${show(it.detail)}`);
  }
  // A bundle that has lost a field or two is still a bundle, and fails.
  if (BUNDLE_FIELDS.filter((key) => key in it).length < 4) throw new Unusable(notABundle);
}
