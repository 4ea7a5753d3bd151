// Packs, drops and currencies.

import { randomHex } from "./bytes.js";
import { checkDraw, checkedFor, notChecked } from "./checks.js";
import { Refused } from "./errors.js";
import { checkingProof } from "./assertions.js";
import { show } from "./values.js";

/** @import { Session } from "./session.js" */
/** @import { Call, Schemas, Verdict } from "./types.js" */

/**
 * @typedef {object} Order
 * @property {string | null} key
 * @property {Schemas["Ticket"]} ticket
 * @property {string} entropy
 * @property {Schemas["Money"] | null} price
 */

/** A game's packs, drops and currencies. */
export class Shop {
  #session;
  #transport;
  #params;

  /** @param {Session} session @param {string} game */
  constructor(session, game) {
    this.#session = session;
    this.#transport = session.transport;
    this.#params = { game };
  }

  /** The offers with their odds and prices, and your balances. @param {Call} [call] */
  shelf(call) {
    return this.#transport.send("GET /v1/games/{game}/shop", { ...call, params: this.#params });
  }

  /**
   * Open a pack or call a drop, and check it. If the last call for this offer was cut short, this
   * one completes it, and is not charged.
   * @param {string} offer @param {Call} [call] @returns {Promise<Schemas["Draw"] & Verdict>}
   */
  draw(offer, call) {
    const order = () => this.#order(offer, call);
    return this.#session.withLock(call, () => this.#complete(offer, order, call));
  }

  /**
   * What a `draw` that was cut short bought, checked, or null if it bought nothing. It never buys.
   * @param {string} offer @param {Call} [call]
   * @returns {Promise<(Schemas["Draw"] & Verdict) | null>}
   */
  recover(offer, call) {
    return this.#session.withLock(call, async () => {
      const order = this.#session.unanswered[this.#request(offer)];
      const ticket = order && (await this.shelf(call)).me?.ticket;
      // Only an order whose ticket is spent can be sent again without buying.
      if (!ticket || ticket.counter <= order.ticket.counter) return null;
      const noOrder = new Error("the ticket was spent on something else");
      return this.#complete(offer, () => Promise.reject(noOrder), call).catch((error) => {
        if (error !== noOrder) throw error;
        return null;
      });
    });
  }

  /** The drops that are still open, newest first. @param {Call} [call] */
  drops(call) {
    const asking = { ...call, params: this.#params };
    return this.#transport.each("GET /v1/games/{game}/drops", (page) => page.drops, asking);
  }

  /**
   * Claim a card of an open drop, by its index from 0.
   * @param {string} drawId @param {number} index @param {Call} [call]
   */
  claim(drawId, index, call) {
    const asking = { ...call, params: { draw_id: drawId }, body: { index } };
    return this.#transport.send("POST /v1/draws/{draw_id}/claim", asking);
  }

  /** A pack or a drop, and who got each card. @param {string} drawId @param {Call} [call] */
  find(drawId, call) {
    return this.#transport.send("GET /v1/draws/{draw_id}", {
      ...call,
      params: { draw_id: drawId },
    });
  }

  /** A draw's bundle, for `flipledger audit`. @param {string} drawId @param {Call} [call] */
  bundle(drawId, call) {
    const params = { draw_id: drawId };
    return this.#transport.send("GET /v1/draws/{draw_id}/bundle", { ...call, params });
  }

  /**
   * Give up some of a currency for what it buys. Returns your balances.
   * @param {string} currency @param {number} amount @param {Call} [call]
   */
  async exchange(currency, amount, call) {
    const asking = { ...call, params: this.#params, body: { currency, amount } };
    const trade = () => this.#session.postIdempotent("POST /v1/games/{game}/exchange", asking);
    return (await this.#session.withLock(call, trade)).balances;
  }

  /** @param {string} offer */
  #request(offer) {
    return `draw ${this.#params.game} ${offer}`;
  }

  /**
   * Send the offer's unanswered order, or else a new one, and check the draw.
   * @param {string} offer @param {() => Promise<Order>} newOrder @param {Call} [call]
   */
  #complete(offer, newOrder, call) {
    const [session, params] = [this.#session, this.#params];
    /** @param {Order} order */
    const buy = (order) => {
      const body = { offer, entropy: order.entropy, ticket: order.ticket.counter };
      return this.#transport.send("POST /v1/games/{game}/draws", { ...call, params, body });
    };
    /** @param {Schemas["Draw"]} drawn @param {Order} order */
    const check = async (drawn, order) => {
      const player = await session.player(call);
      const whyNot = await session.keys.whyUnchecked();
      if (whyNot) return { ...drawn, ...notChecked(whyNot) };
      const bundle = await this.bundle(drawn.id, call);
      const key = await session.keys.signerOf(String(bundle.receipt), order.key, call);
      const ordered = { ...drawn, ...params, offer, player_id: player };
      await checkingProof(async () =>
        checkDraw(bundle, await session.keys.checkpointKey(bundle.inclusion, key), ordered, order),
      );
      return { ...drawn, ...checkedFor("buyer") };
    };
    return session.untilAnswered(this.#request(offer), newOrder, buy, check);
  }

  /** @param {string} offer @param {Call} [call] @returns {Promise<Order>} */
  async #order(offer, call) {
    const [key, { offers, me }] = [await this.#session.keys.current(call), await this.shelf(call)];
    const found = offers.find(({ id }) => id === offer);
    if (found && me?.ticket)
      return { key, ticket: me.ticket, entropy: randomHex(), price: found.price };
    if (!me) throw new Refused({ status: 401, code: "token_required", detail: "sign up first" });
    const known = offers.map(({ id }) => id).join(", ") || "nothing";
    const detail = `there is no offer ${show(offer)}; this game has ${known}`;
    throw new Refused({ status: 422, code: "unknown_offer", detail });
  }
}
