// The two waits for a rival: in the queue, and at a challenge.

import { isRefusal, NoMatch, Refused } from "./errors.js";
import { LONG_POLL_S } from "./transport.js";
import { toJson } from "./values.js";

/** @import { Joiner } from "./joining.js" */
/** @import { Call, GameId, Schemas } from "./types.js" */

/**
 * A place in the queue. It lapses after 30 s in which you neither wait nor call.
 * @template {GameId} G
 */
export class Queued {
  #joiner;
  #entropy;

  /** @param {Joiner<G>} joiner @param {Schemas["QueuePlace"]} place @param {string} [entropy] */
  constructor(joiner, place, entropy) {
    this.#joiner = joiner;
    this.#entropy = entropy;
    this.place = place;
  }

  /** Wait for a person, however long that takes. @param {Call} [call] */
  async wait(call) {
    while (this.place.status === "waiting") await this.#poll(call);
    if (!this.place.match_id) throw new NoMatch("you are no longer in the queue");
    return this.#joiner.table(this.place.match_id, this.#entropy, call);
  }

  /** Wait for a person, or return null as soon as the Keeper is offered. @param {Call} [call] */
  async waitForKeeper(call) {
    while (this.place.status === "waiting" && !this.place.keeper_offered) await this.#poll(call);
    return this.place.status === "waiting" ? null : this.wait(call);
  }

  /**
   * Take the Keeper's offer. If a person was found first, the table is theirs.
   * @param {Call & { stakes?: "friendly" | "keeps" }} [terms]
   */
  async playKeeper({ stakes = "friendly", ...call } = {}) {
    const joiner = this.#joiner;
    try {
      const [shown, entropy] = await joiner.playKeeper(stakes, toJson(this.place.options), call);
      // A signed seat has the entropy of whichever device took the offer.
      const isSigned = shown.seats.some((seat) => seat.signed);
      return joiner.seated(shown, isSigned ? entropy : (entropy ?? this.#entropy));
    } catch (error) {
      if (!isRefusal(error, "match_open", "replay_pending", "not_queued")) throw error;
      await this.#ask("GET", call);
      if (!this.place.match_id) throw error;
      return this.wait(call);
    }
  }

  /** Stop waiting. If it is too late for that, here is your table. @param {Call} [call] */
  async leave(call) {
    await this.#joiner.leaving(undefined, call);
    await this.#ask("DELETE", call);
    return this.place.match_id ? this.wait(call) : null;
  }

  /** @param {Call} [call] */
  async #poll(call) {
    await this.#joiner.renew(call?.signal);
    await this.#ask("GET", call, LONG_POLL_S);
  }

  /** @param {"GET" | "DELETE"} method @param {Call} [call] @param {number} [wait_s] */
  async #ask(method, call, wait_s) {
    const { session, game } = this.#joiner;
    const asking = { ...call, params: { game, wait_s } };
    this.place = await session.transport.send(`${method} /v1/queue/{game}`, asking);
  }
}

/** Your seat at a challenge. Whoever has its `id` can accept. @template {GameId} G */
export class Invitation {
  #joiner;
  #entropy;

  /** @param {Joiner<G>} joiner @param {Schemas["Challenge"]} challenge @param {string} [entropy] */
  constructor(joiner, challenge, entropy) {
    this.#joiner = joiner;
    this.#entropy = entropy;
    /** @readonly */
    this.id = challenge.id;
    /** @type {Schemas["Challenge"]} */
    this.challenge = challenge;
  }

  /**
   * Wait for the deal. `onChange` hears of those who sit down, move, leave or decline meanwhile.
   * @param {Call & { onChange?: (challenge: Schemas["Challenge"]) => void }} [call]
   */
  async wait({ onChange, ...call } = {}) {
    const { transport } = this.#joiner.session;
    const player = await this.#joiner.session.player(call);
    while (this.challenge.status === "open") {
      const { version, seated } = this.challenge;
      if (!seated.some(({ player_id }) => player_id === player)) {
        throw new NoMatch("you no longer have a seat at the challenge");
      }
      const params = { challenge_id: this.id, wait_s: LONG_POLL_S, version };
      this.challenge = await transport.send("GET /v1/challenges/{challenge_id}", {
        ...call,
        params,
      });
      if (this.challenge.status === "open" && this.challenge.version !== version) {
        onChange?.(this.challenge);
      }
    }
    if (!this.challenge.match_id) throw new NoMatch(`the challenge is ${this.challenge.status}`);
    const shown = await this.#joiner.session.open(this.challenge.match_id, call);
    // A player can lose their seat unawares, and the others be dealt without them.
    if (shown.seat === null) {
      throw new NoMatch("you no longer had a seat when the challenge was dealt");
    }
    return this.#joiner.seated(shown, this.#entropy);
  }

  /** Deal your challenge now, with the AI in the empty seats. @param {Call} [call] */
  async start(call) {
    const { transport } = this.#joiner.session;
    const asking = { ...call, params: { challenge_id: this.id } };
    this.challenge = await transport.send("POST /v1/challenges/{challenge_id}/start", asking);
    return this.wait(call);
  }

  /**
   * Cancel your challenge, or leave another's. If it is too late, here is your table.
   * @param {Call} [call]
   */
  async leave(call) {
    const asking = { ...call, params: { challenge_id: this.id }, doneIf: "not_your_challenge" };
    await this.#joiner.leaving(this.id, call);
    try {
      await this.#joiner.session.transport.send("DELETE /v1/challenges/{challenge_id}", asking);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (error.matchId) return this.#joiner.table(error.matchId, this.#entropy, call);
      if (!error.code.startsWith("challenge_")) throw error;
    }
    return null;
  }
}
