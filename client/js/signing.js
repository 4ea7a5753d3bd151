// Signed play: which joins are signed, for how long and against whom, and with which key.

import { ClientError, isRefusal, SIGNATURE_REFUSALS } from "./errors.js";

/** @import { RecoveryCode } from "./recovery-code.js" */
/** @import { Recovery } from "./recovery.js" */
/** @import { Call, Json, Schemas } from "./types.js" */

/** @typedef {(string | null | undefined)[]} Ids */
/** @typedef {string[] | "anyone" | "ai" | "keeper"} Against Who may sit opposite. */
/**
 * What a join's signature allows. It is short-lived, since a withdrawn join could be dealt until it
 * expires. It counts from the service's time, because a device's clock may be hours out.
 * @typedef {(me: Schemas["Me"]) => { against: Against, expires_ms: number }} Consent
 */

const HOUSE_MS = 2 * 60_000;
export const QUEUE_MS = 10 * 60_000;
const LONGEST_OFFER_MS = 24 * 3_600_000;
const ACCEPT_MARGIN_MS = 10 * 60_000;
const MAX_SKEW_MS = 24 * 3_600_000;

/**
 * The device's own clock keeps a false time from making a join last for years.
 * @param {Schemas["Me"]} me @param {number} lifetimeMs
 */
function expiry({ now_ms }, lifetimeMs) {
  if (Number.isInteger(now_ms) && now_ms <= Date.now() + MAX_SKEW_MS) return now_ms + lifetimeMs;
  throw new ClientError("This device's date is over a day behind the game's. Please check it.");
}

/** @param {Json} options */
export const needsSignature = ({ stakes, rated }) => stakes === "keeps" || rated === true;

/** @param {"ai" | "keeper"} against @returns {Consent} */
export const toHouse = (against) => (me) => ({ against, expires_ms: expiry(me, HOUSE_MS) });

/** @type {Consent} */
export const toQueue = (me) => ({ against: "anyone", expires_ms: expiry(me, QUEUE_MS) });

/** With nobody invited, anybody may accept. @param {Ids} invited @returns {Consent} */
export const toOffer = (invited) => (me) => ({
  against: rivalsAmong(invited, me.id),
  expires_ms: expiry(me, Math.min(me.challenge_ttl_ms, LONGEST_OFFER_MS)),
});

/** @param {Schemas["Challenge"]} challenge @returns {Consent} */
export function toAccept({ from, invited, seats, expires_ms }) {
  return (me) => {
    const isDuel = seats === 2 && ![me.id, "organiser"].includes(from);
    const named = isDuel ? [from] : invited.length ? [from, ...invited] : [];
    const lifetimeMs = Math.min(expires_ms - me.now_ms, LONGEST_OFFER_MS) + ACCEPT_MARGIN_MS;
    return { against: rivalsAmong(named, me.id), expires_ms: expiry(me, lifetimeMs) };
  };
}

/** @param {Ids} ids @param {string} player @returns {Against} */
function rivalsAmong(ids, player) {
  const rivals = ids.flatMap((id) => (id && id !== player && id !== "organiser" ? [id] : []));
  return rivals.length ? [...new Set(rivals)] : "anyone";
}

/** Chooses the stored key that the service accepts now. */
export class Signer {
  #recovery;
  /** @type {string[]} The player's keys when last seen, so that a move costs one request. */
  #keys = [];

  /** @param {Recovery} recovery */
  constructor(recovery) {
    this.#recovery = recovery;
  }

  /**
   * Send a request that needs a signature. With no key here it goes unsigned, and the service says
   * whether that will do. If another tab or device has just changed the key, it is sent once more.
   * @template T
   * @param {(key: RecoveryCode | undefined) => Promise<T>} send
   * @param {Call | undefined} call @param {string[]} [keys] The player's, if they were just read.
   */
  async send(send, call, keys) {
    this.#keys = keys ?? this.#keys;
    const key = this.#recovery.find(this.#keys) ?? (keys ? undefined : await this.#refresh(call));
    try {
      return await send(key);
    } catch (error) {
      if (!isRefusal(error, ...SIGNATURE_REFUSALS)) throw error;
      const current = await this.#refresh(call);
      if (String(current) === String(key)) throw error;
      return send(current);
    }
  }

  /** @param {Call} [call] */
  async #refresh(call) {
    this.#keys = (await this.#recovery.account(call)).keys;
    return this.#recovery.find(this.#keys);
  }
}
