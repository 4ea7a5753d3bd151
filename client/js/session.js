// The state that a client shares with its games and tables.

import { randomHex } from "./bytes.js";
import { CheckFailed, ClientError, isFinal, isRefusal } from "./errors.js";
import { Keys } from "./keys.js";
import { Profile } from "./profile.js";
import { readKey } from "./notes.js";
import { Recovery } from "./recovery.js";
import { Mutex } from "./signals.js";
import { Signer } from "./signing.js";
import { show } from "./values.js";
import { Transport } from "./transport.js";

/** @import { TicketUse } from "./joining.js" */
/** @import { Call, Json, Routes, Settings } from "./types.js" */
/** @import { Sending } from "./transport.js" */

const JOINS_REMEMBERED = 32;

/** It sees that each ticket and Idempotency-Key is spent once, despite lost answers and reloads. */
export class Session {
  #mutex = new Mutex();

  /** @param {string} url @param {Settings} settings */
  constructor(url, settings) {
    const [token, key] = [settings.token?.trim(), settings.key?.trim()];
    if (token !== undefined && !/^[!-~]+$/.test(token)) {
      throw new TypeError("a token is one word of visible ASCII");
    }
    if (key !== undefined && !readKey(key))
      throw new TypeError(`${show(key)} is not a verifier key`);
    this.checks = settings.checks ?? true;
    this.profile = new Profile(url, settings.storage);
    this.transport = new Transport(url, () => this.token, settings);
    this.keys = new Keys(this.transport, this.profile, this.checks);
    /** @type {Recovery} */
    this.recovery = new Recovery(this);
    /** @type {Signer} */
    this.signer = new Signer(this.recovery);
    if (token && this.token && token !== this.token) {
      throw new ClientError("the storage holds another token, which would be lost");
    }
    if (token) this.profile.set("token", token);
    if (key) this.profile.set("key", key);
  }

  /** @returns {string | null} */
  get token() {
    return this.profile.get("token");
  }

  /** The key or order of each unanswered request. @returns {Record<string, any>} */
  get unanswered() {
    return this.profile.get("unanswered") ?? {};
  }

  /** @returns {TicketUse[]} */
  get ticketUses() {
    return this.profile.get("joins") ?? [];
  }

  /** @param {TicketUse} use */
  keepUse(use) {
    const others = this.ticketUses.filter(({ entropy }) => entropy !== use.entropy);
    // Counted by game, so that a run of quick matches does not push out a long one's.
    const dropped = others.filter(({ game }) => game === use.game).slice(0, -JOINS_REMEMBERED);
    this.profile.set("joins", [...others.filter((other) => !dropped.includes(other)), use]);
  }

  /** @param {Call} [call] @returns {Promise<string>} */
  async player(call) {
    if (!this.profile.get("player")) {
      this.profile.set("player", (await this.transport.send("GET /v1/me", call)).id);
    }
    return this.profile.get("player");
  }

  /** @param {string} matchId @param {Call} [call] @param {Json} [query] */
  look(matchId, call, query) {
    const params = { match_id: matchId, ...query };
    return this.transport.send("GET /v1/matches/{match_id}", { ...call, params });
  }

  /**
   * Read a match. If an unanswered join made it, repeating that call is from now on a new join.
   * @param {string} matchId @param {Call} [call]
   */
  async open(matchId, call) {
    const shown = await this.look(matchId, call);
    const last = () => this.ticketUses.findLast(({ game }) => game === shown.game);
    if (shown.seat !== null && last()?.unanswered) {
      const standing = (await this.transport.send("GET /v1/me", call)).games[shown.game];
      const use = last();
      if (use && standing?.last_match_id === matchId) {
        const isSpent = standing.ticket.counter > use.ticket.counter;
        if (isSpent) this.keepUse({ ...use, unanswered: undefined });
      }
    }
    return shown;
  }

  /**
   * Run one spending call at a time, so that two never name the same ticket or key.
   * @template T @param {Call | undefined} call @param {() => Promise<T>} work
   */
  withLock(call, work) {
    return this.#mutex.run(call?.signal, work);
  }

  /**
   * Keep what a request names until it is answered, for a repeat to use, even after a reload.
   * @template Name, Sent, T
   * @param {string} request @param {() => Promise<Name>} make
   * @param {(name: Name) => Promise<Sent>} send
   * @param {(answer: Sent, name: Name) => Promise<T>} check Runs once the request has counted.
   * @returns {Promise<T>}
   */
  async untilAnswered(request, make, send, check) {
    /** @param {Name} [name] */
    const keep = (name) => this.profile.set("unanswered", { ...this.unanswered, [request]: name });
    const kept = this.unanswered[request];
    const name = kept ?? (await make());
    keep(name);
    let answer;
    try {
      answer = await send(name);
    } catch (error) {
      if (isFinal(error)) keep();
      if (!(kept && isRefusal(error, "ticket_spent"))) throw error;
      // The earlier call never counted, and its ticket has gone on another offer.
      return this.untilAnswered(request, make, send, check);
    }
    try {
      const checked = await check(answer, name);
      keep();
      return checked;
    } catch (error) {
      if (error instanceof CheckFailed) keep();
      throw error;
    }
  }

  /**
   * POST under an Idempotency-Key.
   * @template {keyof Routes} R @param {R} route @param {Sending} [sending]
   */
  postIdempotent(route, sending = {}) {
    const request = JSON.stringify([route, sending.params, sending.body]);
    /** @param {string} key */
    const send = (key) => this.transport.send(route, { ...sending, key });
    return this.untilAnswered(
      request,
      async () => randomHex(),
      send,
      async (answer) => answer,
    );
  }
}
