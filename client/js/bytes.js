// Bytes: their encodings, and their hashes.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @param {Uint8Array} bytes */
export const toHex = (bytes) =>
  Array.from(bytes, (it) => it.toString(16).padStart(2, "0")).join("");

/** @param {string} hex */
export const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (it) => parseInt(it, 16));

/** `getRandomValues` works even on plain HTTP, where the rest of WebCrypto does not. */
export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(32)));

/** Empty if it is not base64. @param {string} text */
export function fromBase64(text) {
  try {
    return Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
  } catch {
    return new Uint8Array();
  }
}

/** @param {ArrayLike<number>[]} parts */
export function concat(...parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** @param {ArrayLike<number>[]} parts */
export async function sha256(...parts) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", concat(...parts)));
}
