// Encodings, canonical JSON, and the hashes of WebCrypto.

import { Fault, isObject, need, show, within } from "./faults.js";

const encoder = new TextEncoder();

export const utf8 = (text) => encoder.encode(text);
export const toHex = (bytes) =>
  Array.from(bytes, (it) => it.toString(16).padStart(2, "0")).join("");
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (it) => parseInt(it, 16));

/** Returns null unless the text is canonical base64. atob alone accepts other spellings. */
export function fromBase64(text) {
  try {
    const binary = atob(text);
    return btoa(binary) === text ? Uint8Array.from(binary, (it) => it.charCodeAt(0)) : null;
  } catch {
    return null;
  }
}

export function concat(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The default order of strings is by UTF-16 unit, which differs beyond U+FFFF. */
export function byCodePoint(one, other) {
  const length = Math.min(one.length, other.length);
  for (let at = 0; at < length; at++) {
    if (one[at] !== other[at]) return one.codePointAt(at) - other.codePointAt(at);
  }
  return one.length - other.length;
}

export function canonical(value, where) {
  if (Array.isArray(value)) {
    return `[${value.map((it, at) => canonical(it, within(where, at))).join(",")}]`;
  }
  if (isObject(value)) {
    const member = (key) => {
      need(/^[\0-\x7f]*$/.test(key), where, "a key is not ASCII");
      return `${JSON.stringify(key)}:${canonical(value[key], within(where, key))}`;
    };
    return `{${Object.keys(value).sort().map(member).join(",")}}`;
  }
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new Fault(where, `expected a whole number below 2^53, found ${show(value)}`);
  }
  return JSON.stringify(value);
}

export async function sha256(...parts) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", concat(parts)));
}

/** HMAC-SHA256 under this key, as a function of the message's parts. */
export async function hmacUnder(key) {
  // WebCrypto refuses an empty key. HMAC pads keys with zeros, so one zero byte is the same key.
  const raw = key.length ? key : new Uint8Array(1);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const imported = await crypto.subtle.importKey("raw", raw, algorithm, false, ["sign"]);
  return async (parts) => new Uint8Array(await crypto.subtle.sign("HMAC", imported, concat(parts)));
}
