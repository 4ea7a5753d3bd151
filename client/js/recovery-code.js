// A recovery code: how it is written and read, and the Ed25519 key that derives from it.

import { serviceUrl } from "./addresses.js";
import { toHex, utf8 } from "./bytes.js";
import { canonical } from "./values.js";

/** @import { Json } from "./types.js" */

// It leaves out 0, 1, I, L and O, which are easily taken for one another.
const ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const GROUPS = 7;
const GROUP_LENGTH = 5;
const LENGTH = GROUPS * GROUP_LENGTH;

/** The secret with which a guest signs in. The service learns only its public key. */
export class RecoveryCode {
  #groups;

  /**
   * Read a code or a sign-in link, whatever its case and spacing. A TypeError names any typo.
   * @param {string | RecoveryCode} text
   */
  constructor(text) {
    const characters = charactersOf(String(text));
    this.#groups = Array.from({ length: Math.ceil(characters.length / GROUP_LENGTH) }, (_, at) =>
      characters.slice(at * GROUP_LENGTH, (at + 1) * GROUP_LENGTH).join(""),
    );
    const fault = faultIn(characters, this.#groups);
    if (fault) throw new TypeError(fault);
  }

  /** A new, random code. */
  static create() {
    const groups = Array.from({ length: GROUPS }, (_, at) => {
      const random = Array.from({ length: GROUP_LENGTH - 1 }, randomCharacter).join("");
      return random + checkCharacter(random, at);
    });
    return new RecoveryCode(groups.join(""));
  }

  /**
   * Whether this is a code, perhaps with a few typos, and so must not be sent as a name.
   * @param {string} text
   */
  static resembles(text) {
    const characters = charactersOf(text);
    const strange = characters.filter((it) => !ALPHABET.includes(it));
    return characters.length >= LENGTH - 3 && strange.length <= 3;
  }

  toString() {
    return this.#groups.join("-");
  }

  /**
   * A link that signs in to a service's web app. Browsers do not send the part with the code.
   * @param {string | URL} url
   */
  link(url) {
    return `${serviceUrl(url)}/sign-in#code=${this}`;
  }

  /** In hex, as `keys` lists it in the answer of `me`. */
  async publicKey() {
    const { ed25519, seed } = await this.#derive();
    return toHex(ed25519.getPublicKey(seed));
  }

  /** A signature in hex, good for one purpose. @param {string} purpose @param {Json} fields */
  async sign(purpose, fields) {
    const { ed25519, seed } = await this.#derive();
    return toHex(ed25519.sign(signedBytes(purpose, fields), seed));
  }

  async #derive() {
    const [ed25519, { sha256, sha512 }] = await Promise.all([
      import("./vendor/noble-ed25519/index.js"),
      import("./vendor/noble-hashes/sha2.js"),
    ]);
    Object.assign(ed25519.hashes, { sha512 });
    return { ed25519, seed: sha256(utf8(`flipledger recovery code v1\n${this.#groups.join("")}`)) };
  }
}

/** What a player's key signs. @param {string} purpose @param {Json} fields */
export const signedBytes = (purpose, fields) =>
  utf8(`flipledger ${purpose} v1\n${canonical(fields)}`);

/** @param {string} text @returns {string[]} */
function charactersOf(text) {
  const written = text.normalize("NFKC").toUpperCase().replace(/^.*#CODE=/s, "");
  return written.match(/[\p{L}\p{N}]/gu) ?? [];
}

/** @returns {string} */
function randomCharacter() {
  const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
  // Drawing again for the one spare value keeps the others equally likely.
  return ALPHABET[byte % 32] ?? randomCharacter();
}

/**
 * The alphabet's length is prime, so this catches any one wrong character or swap in a group.
 * @param {string} group @param {number} at Its place in the code, from 0.
 */
function checkCharacter(group, at) {
  const values = [...group.slice(0, GROUP_LENGTH - 1)].map((it) => ALPHABET.indexOf(it));
  const sum = values.reduce((total, value, index) => total + (index + 2) * value, at + 1);
  return ALPHABET.charAt(sum % ALPHABET.length);
}

/**
 * What is wrong with a code. Errors get logged, so this quotes one group at most.
 * @param {string[]} characters @param {string[]} groups
 */
function faultIn(characters, groups) {
  const stray = characters.findIndex((it) => !ALPHABET.includes(it));
  if (stray >= 0) {
    const number = Math.floor(stray / GROUP_LENGTH) + 1;
    return `a code never has ${characters[stray]} in it; look at group ${number} again`;
  }
  const [first, ...others] = groups.flatMap((group, at) =>
    group[GROUP_LENGTH - 1] === checkCharacter(group, at) ? [] : [at + 1],
  );
  if (characters.length !== LENGTH) {
    const size = characters.length < LENGTH ? "short" : "long";
    const hint = first && first <= GROUPS ? `; look at group ${first} again` : "";
    return `this code is too ${size}: it has ${characters.length} of ${LENGTH} characters${hint}`;
  }
  if (others.length) return `groups ${[first, ...others].join(", ")} have typos`;
  return first && `group ${first}, ${groups[first - 1]}, has a typo`;
}
