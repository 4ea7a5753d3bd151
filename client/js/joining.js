// Joins, and what is remembered of each until its match can be checked.

import { randomHex } from "./bytes.js";
import { CheckFailed, followSilence, isFinal, Refused } from "./errors.js";
import { hold } from "./holding.js";
import { Table } from "./table.js";
import { named, show } from "./values.js";

/** @import { Session } from "./session.js" */
/** @import { Answer, Call, GameId, Json, Routes, Schemas } from "./types.js" */
/** @import { Sending } from "./transport.js" */

/**
 * @typedef {object} Join
 * @property {Json | null} entry
 * @property {Json} options
 * @property {boolean} [queued]
 * @property {boolean} [answered]
 * @property {boolean} [followsSaved] It named no entry and may wait, so a save replaces `entry`.
 */

/**
 * One ticket, what the service had committed to, and the joins that named it. An unanswered join
 * may or may not have replaced the one before, so a match may come of either.
 * @typedef {object} TicketUse
 * @property {string} game
 * @property {string} player
 * @property {string | null} key
 * @property {Schemas["Ticket"]} ticket
 * @property {string} entropy
 * @property {Join[]} joins
 * @property {string | undefined} [unanswered] The last call, until it has an answer or its match is
 *   opened.
 */

/** See the ticket first, then add entropy, and remember both. @template {GameId} G */
export class Joiner {
  /** @param {Session} session @param {G} game */
  constructor(session, game) {
    this.session = session;
    this.game = game;
  }

  /** @param {Call} [call] */
  async standing(call) {
    const { games } = await this.session.transport.send("GET /v1/me", call);
    const standing = Object.hasOwn(games, this.game) && games[this.game];
    if (standing) return standing;
    const detail = `no game is called ${show(this.game)}; try ${Object.keys(games).join(", ")}`;
    throw new Refused({ status: 422, code: "unknown_game", detail });
  }

  /**
   * With no `entry`, the deal is checked against the one `expected`, or else the saved one.
   * @template {keyof Routes} R
   * @param {R} route
   * @param {Sending & { entry?: unknown, expected?: Json | null, options?: unknown }} joining
   * @returns {Promise<[answer: Answer<R>, entropy: string | undefined]>}
   */
  join(route, { entry: given, expected, options: chosen, ...sending }) {
    const { session, game } = this;
    const [entry, options] = [given ? named(given) : null, named(chosen)];
    const call = { signal: sending.signal, patienceMs: sending.patienceMs };
    return session.inTurn(call, async () => {
      const [key, player] = [await session.keys.meet(call), await session.player(call)];
      const { ticket, resume, saved_entry } = await this.standing(call);
      const terms = { ...sending.body, game, entry, options };
      const request = JSON.stringify([route, sending.params, terms]);
      /** @param {TicketUse} use */
      const send = ({ entropy, ticket: { counter } }) =>
        session.transport.send(route, { ...sending, body: { ...terms, entropy, ticket: counter } });
      const spent = this.useOf({ ...ticket, counter: ticket.counter - 1 });
      if (spent?.unanswered === request) {
        const bought = await send(spent).catch((error) => {
          if (!isFinal(error)) throw error;
        });
        session.keepUse({ ...spent, unanswered: undefined });
        // Another device may have spent the ticket, so it is left to the bundle to say whose it is.
        if (bought) return [bought, undefined];
      }
      // The service would answer with the open match, which has none of this join in it.
      if (resume?.reason === "continue") {
        const detail = `you have a ${game} match open; resume it`;
        throw new Refused({ status: 409, code: "match_open", detail, match_id: resume.match_id });
      }
      // One ticket gets one entropy, so that the same join again keeps its place.
      const use = this.useOf(ticket) ?? {
        game,
        player,
        key,
        ticket,
        entropy: randomHex(),
        joins: [],
      };
      if (!(await session.keys.whyUnchecked())) {
        hold("ticket", "the ticket first shown", use.ticket.commitment, ticket.commitment);
      }
      const join = {
        entry: entry ?? expected ?? saved_entry,
        options,
        queued: route === "POST /v1/queue",
        followsSaved: !entry && route !== "POST /v1/matches",
      };
      return [await this.recording(use, join, () => send(use), request), use.entropy];
    });
  }

  /**
   * Save an entry, and note it in a waiting join that now brings it.
   * @param {unknown} entry @param {Call} [call]
   */
  async saveEntry(entry, call) {
    const { session, game } = this;
    const asking = { ...call, params: { game }, body: { entry } };
    const saved = await session.transport.send("PUT /v1/me/entry/{game}", asking);
    const use = session.ticketUses.findLast((it) => it.game === game);
    if (use && saved.waiting_join === "updated") {
      const joins = use.joins.map((it) => (it.followsSaved ? { ...it, entry: saved.entry } : it));
      session.keepUse({ ...use, joins });
    }
    return saved;
  }

  /** @param {Schemas["Ticket"]} ticket */
  useOf({ counter }) {
    const last = this.session.ticketUses.findLast((use) => use.game === this.game);
    return last?.ticket.counter === counter ? last : undefined;
  }

  /**
   * Note a join before it is sent, in case that it counts and its answer never comes.
   * @template T
   * @param {TicketUse} use @param {Join} join @param {() => Promise<T>} send
   * @param {string} [request]
   */
  async recording(use, join, send, request) {
    const noted = { ...use, joins: [...use.joins, join], unanswered: undefined };
    this.session.keepUse({ ...noted, unanswered: request });
    /** Another tab may have added joins while this one waited. @param {TicketUse} ours */
    const keep = (ours) => {
      const known = noted.joins.map((it) => JSON.stringify(it));
      const stored = this.session.ticketUses.find((it) => it.entropy === use.entropy)?.joins ?? [];
      const added = stored.filter((it) => !known.includes(JSON.stringify(it)));
      this.session.keepUse({ ...ours, joins: [...ours.joins, ...added] });
    };
    try {
      const answer = await send();
      const joins = [...use.joins.filter((it) => !it.answered), { ...join, answered: true }];
      keep({ ...noted, joins });
      return answer;
    } catch (error) {
      // A lost try may have left it waiting, even though no ticket is spent.
      if (isFinal(error)) keep(followSilence.has(error) ? noted : use);
      throw error;
    }
  }

  /** @param {string} matchId @param {string | undefined} entropy @param {Call} [call] */
  async table(matchId, entropy, call) {
    return this.seated(await this.session.open(matchId, call), entropy);
  }

  /** @param {Schemas["Match"]} shown @param {string} [entropy] @returns {Table<G>} */
  seated(shown, entropy) {
    if (shown.game !== this.game) {
      const detail = `this is a match of ${shown.game}, not of ${this.game}`;
      throw new Refused({ status: 422, code: "wrong_game", detail });
    }
    // Otherwise it would pass for a match that we only watch, and little would be checked.
    if (entropy && shown.seat === null) {
      throw new CheckFailed("match", `you have no seat in ${shown.id}, which you joined`);
    }
    return new Table(this.session, shown, entropy);
  }
}
