// Trust in the service's keys, through their rotations.

import { fromHex } from "./bytes.js";
import { CheckFailed } from "./errors.js";
import { Log } from "./log.js";
import { hasSigned, textOf } from "./notes.js";
import { canonical } from "./values.js";

/** @import { Profile } from "./profile.js" */
/** @import { Call, Schemas } from "./types.js" */
/** @import { Transport } from "./transport.js" */

/**
 * Which keys are the service's, given one that is. A later key counts if the key before it endorsed
 * it. An earlier one counts if the log holds it under a checkpoint that the current key signed: an
 * endorsement would not do, since anybody can make a key that endorses another.
 */
export class Keys {
  #transport;
  #profile;
  #checks;
  #isCurrent = false;
  /** @type {Promise<string | null> | undefined} */
  #missingCrypto;

  /** @param {Transport} transport @param {Profile} profile @param {boolean} checks */
  constructor(transport, profile, checks) {
    this.#transport = transport;
    this.#profile = profile;
    this.#checks = checks;
  }

  /** @returns {string | null} */
  get pinned() {
    return this.#profile.get("key");
  }

  async whyUnchecked() {
    return this.#checks ? (this.#missingCrypto ??= missingCrypto()) : "checks are turned off";
  }

  /**
   * Bring the pinned key up to date. Called before a spend, to catch a wrong service in time.
   * @param {Call} [call]
   */
  async current(call) {
    if (!this.#isCurrent && !(await this.whyUnchecked())) {
      await this.#chainFrom(this.pinned, call);
      this.#isCurrent = true;
    }
    return this.pinned;
  }

  /**
   * The trusted key that signed a note. Keys retired before `since` are not accepted.
   * @param {string} note @param {string | null | undefined} since @param {Call} [call]
   */
  async signerOf(note, since, call) {
    const pinned = since ?? (await this.current(call));
    if (pinned && (await hasSigned(pinned, note))) return pinned;
    const { listed, chain, current } = await this.#chainFrom(pinned, call);
    for (const each of since ? chain : listed) {
      if (!(await hasSigned(each.key, note))) continue;
      if (chain.includes(each) || (await new Log(this.#transport, call).holds(each, current)))
        return each.key;
    }
    throw new CheckFailed(
      "key",
      `the receipt is not signed by ${current}, or by an earlier key`,
    );
  }

  /**
   * The key that must have signed a bundle's checkpoint. That is the receipt's signer or, if the
   * signer was lost before it signed a checkpoint, the pinned key.
   * @param {Schemas["Inclusion"] | null} inclusion @param {string} signer
   */
  async checkpointKey(inclusion, signer) {
    const { pinned } = this;
    return pinned && inclusion && (await hasSigned(pinned, inclusion.checkpoint)) ? pinned : signer;
  }

  /**
   * The pinned key and those that followed it.
   * @param {string | null} pinned @param {Call} [call]
   */
  async #chainFrom(pinned, call) {
    const { key: claimed, keys: listed } = await this.#transport.send("GET /v1/audit/key", call);
    let current = pinned ?? claimed;
    const at = listed.findIndex(({ key }) => key === current);
    if (at < 0) {
      throw new CheckFailed("key", `the service signs with ${claimed}, and never had ${current}`);
    }
    const chain = listed.slice(at);
    for (const next of chain.slice(1)) {
      // Pinning a key is how a user accepts one that replaced a lost key.
      if (next.key !== this.pinned) await this.#requireEndorsed(next, current, call);
      current = next.key;
    }
    if (!this.pinned || chain.some(({ key }) => key === this.pinned))
      this.#profile.set("key", current);
    return { listed, chain, current };
  }

  /** @param {Schemas["SigningKey"]} next @param {string} by @param {Call} [call] */
  async #requireEndorsed(next, by, call) {
    const note = String((await new Log(this.#transport, call).find(next))?.leaf.endorsement);
    if ((await hasSigned(by, note)) && textOf(note) === endorsementOf(next.key)) return;
    const advice = "trust it only if the operator confirms it";
    throw new CheckFailed("key", `${by} has not endorsed ${next.key}; ${advice}`);
  }
}

async function missingCrypto() {
  if (!globalThis.crypto.subtle)
    return "this page has no WebCrypto, which needs https or localhost";
  const basePoint = fromHex("58".padEnd(64, "6"));
  return crypto.subtle.importKey("raw", basePoint, "Ed25519", false, ["verify"]).then(
    () => null,
    () => "this browser cannot check Ed25519 signatures",
  );
}

/** @param {string} key */
const endorsementOf = (key) => `flipledger key v1\n${canonical({ key })}\n`;
