// How a call fails.

/** @import { Schemas } from "./types.js" */

const RAISED_BEFORE_SPENDING = ["not_flipledger", "unknown_game", "unknown_offer"];
export const SIGNATURE_REFUSALS = ["bad_signature", "signature_required"];

/** The base of the others. By itself: an unreadable answer, or an unusable storage. */
export class ClientError extends Error {
  name = "ClientError";
}

/** This try was turned down. `code` is stable; `detail` is for people. */
export class Refused extends ClientError {
  name = "Refused";

  /** @param {Omit<Schemas["Problem"], "type" | "title" | "code"> & { code: string }} problem */
  constructor({ status, code, detail, match_id, retry_after_s, reason, until_ms }) {
    super(`${detail} (${code})`);
    this.status = status;
    /** @type {Schemas["ErrorCode"] | (string & {})} */
    this.code = code;
    this.detail = detail;
    this.matchId = match_id ?? null;
    this.retryAfterMs = retry_after_s === undefined ? null : 1000 * retry_after_s;
    /** Why the player is suspended. */
    this.reason = reason ?? null;
    /** When the suspension ends, if it has an end. */
    this.untilMs = until_ms ?? null;
    /** @type {any} For `entry_changed`, the entry that would be dealt. Null is the default. */
    this.entry = null;
  }
}

/** No answer came in time, so the call may or may not have counted. */
export class Unavailable extends ClientError {
  name = "Unavailable";

  /** @param {string} message @param {number} [retryAfterMs] @param {unknown} [cause] */
  constructor(message, retryAfterMs, cause) {
    super(message, { cause });
    this.retryAfterMs = retryAfterMs || null;
  }
}

/** The service's proof contradicts what it showed or was sent. `check` names the check. */
export class CheckFailed extends ClientError {
  name = "CheckFailed";

  /** @param {string} check @param {string} problem */
  constructor(check, problem) {
    super(`the ${check} check failed: ${problem}`);
    this.check = check;
  }
}

/** A wait in the queue or at a challenge ended with no deal. */
export class NoMatch extends ClientError {
  name = "NoMatch";
}

/** The match is `quarantined` or `void`: it has no result, and no card has moved. */
export class NotSettled extends ClientError {
  name = "NotSettled";

  /** @param {string} matchId @param {string} status */
  constructor(matchId, status) {
    super(`match ${matchId} is ${status}: it has no result, and no card has moved`);
    this.status = status;
  }
}

/** @param {unknown} error @param {string[]} codes */
export const isRefusal = (error, ...codes) =>
  error instanceof Refused && codes.includes(error.code);

/**
 * Whether this refusal proves that no try has spent the request's ticket or key.
 * @param {unknown} error @returns {error is Refused}
 */
export const isFinal = (error) =>
  error instanceof Refused &&
  ([409, 422].includes(error.status) || SIGNATURE_REFUSALS.includes(error.code)) &&
  !RAISED_BEFORE_SPENDING.includes(error.code);

/** @type {WeakSet<Refused>} Refusals of a request whose earlier try may have counted. */
export const afterLostAnswer = new WeakSet();
