// A player's key, and signatures by it, as docs/auditors/formats.md describes them.

import { generateKeyPairSync, sign } from "node:crypto";

/** RFC 8785, for values whose numbers are all integers. */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const member = (name) => `${JSON.stringify(name)}:${canonical(value[name])}`;
  return `{${Object.keys(value).sort().map(member)}}`;
}

export class Key {
  #pair = generateKeyPairSync("ed25519");

  get hex() {
    const { x } = this.#pair.publicKey.export({ format: "jwk" });
    return Buffer.from(x, "base64url").toString("hex");
  }

  sign(purpose, fields) {
    const bytes = Buffer.from(`flipledger ${purpose} v1\n${canonical(fields)}`);
    return sign(null, bytes, this.#pair.privateKey).toString("hex");
  }
}
