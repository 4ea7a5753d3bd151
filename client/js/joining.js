// Joins, and what is remembered of each until its match can be checked.

import { randomHex } from "./bytes.js";
import { CheckFailed, ClientError, Refused } from "./errors.js";
import { afterLostAnswer, isFinal, isRefusal } from "./errors.js";
import { difference, ensureSame } from "./assertions.js";
import { needsSignature, QUEUE_MS, toHouse, toQueue } from "./signing.js";
import { Table } from "./table.js";
import { canonical, show, toJson } from "./values.js";

/** @import { RecoveryCode } from "./recovery-code.js" */
/** @import { Session } from "./session.js" */
/** @import { Consent } from "./signing.js" */
/** @import { Answer, Call, GameId, Json, Routes, Schemas } from "./types.js" */
/** @import { Sending } from "./transport.js" */

/**
 * @typedef {object} Join
 * @property {Json | null} entry
 * @property {Json} options
 * @property {boolean} [queued]
 * @property {boolean} [answered]
 * @property {boolean} [followsSaved] It named no entry and may wait, so a save replaces `entry`.
 * @property {Signed | undefined} [signed]
 * @property {string | number | null} [place] Where it waits, as `placeIn` names it. Null once left.
 */

/** @typedef {ReturnType<Consent> & { signature: string }} Signed What a request adds if signed. */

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

/** Reads the ticket before adding entropy, and stores both as evidence. @template {GameId} G */
export class Joiner {
  /** @param {Session} session @param {G} game */
  constructor(session, game) {
    this.session = session;
    this.game = game;
  }

  /** @param {Call} [call] */
  async standing(call) {
    return (await this.#read(call)).standing;
  }

  /** @param {Call} [call] */
  async #read(call) {
    const me = await this.session.transport.send("GET /v1/me", call);
    const { games } = me;
    const standing = Object.hasOwn(games, this.game) && games[this.game];
    if (standing) return { me, standing };
    const detail = `no game is called ${show(this.game)}; try ${Object.keys(games).join(", ")}`;
    throw new Refused({ status: 422, code: "unknown_game", detail });
  }

  /**
   * With no `entry`, the client signs `implied` and checks the deal against `expected`. Both
   * default to the saved entry. `isServed` means that `entry` came from the service.
   * @template {keyof Routes} R
   * @param {R} route
   * @param {Sending & { entry?: unknown, options?: unknown }
   *   & { expected?: Json | null, implied?: unknown, isServed?: boolean }} joining
   * @param {Consent | null} consent With none, it is not signed.
   * @returns {Promise<[answer: Answer<R>, entropy: string | undefined]>}
   */
  join(route, { entry: given, expected, implied, isServed, options: chosen, ...sending }, consent) {
    const { session, game } = this;
    const [entry, options] = [given ? toJson(given) : null, toJson(chosen)];
    const call = { signal: sending.signal, patienceMs: sending.patienceMs };
    return session.withLock(call, async () => {
      const [key, player] = [await session.keys.current(call), await session.player(call)];
      const { me, standing } = await this.#read(call);
      const { ticket, resume, saved_entry } = standing;
      const terms = { ...sending.body, game, entry, options };
      const request = JSON.stringify([route, sending.params, terms]);
      /** @param {TicketUse} use @param {Signed} [signed] */
      const send = ({ entropy, ticket: { counter } }, signed) => {
        const body = { ...terms, entropy, ticket: counter, ...signed };
        return session.transport.send(route, { ...sending, body });
      };
      const spent = this.#useOf({ ...ticket, counter: ticket.counter - 1 });
      if (spent?.unanswered === request) {
        const bought = await send(spent, spent.joins.at(-1)?.signed).catch((error) => {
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
      const use = this.#useFor(ticket, player, key);
      if (!(await session.keys.whyUnchecked())) {
        ensureSame("ticket", "the ticket first shown", use.ticket.commitment, ticket.commitment);
      }
      const join = {
        entry: entry ?? expected ?? saved_entry,
        options,
        queued: route === "POST /v1/queue",
        followsSaved: !entry && route !== "POST /v1/matches",
      };
      /** @param {RecoveryCode} [own] */
      const attempt = async (own) => {
        const dealt = { options, entry: entry ?? implied ?? saved_entry };
        if (own && (!entry || isServed)) this.#requireShown(dealt.entry);
        const signed = own && consent ? await sign(own, use, dealt, consent(me)) : undefined;
        return this.#recording(use, { ...join, signed }, () => send(use, signed), request);
      };
      const isSigned = consent && needsSignature(options);
      const sent = isSigned ? session.signer.send(attempt, call, me.keys) : attempt();
      return [await sent, use.entropy];
    });
  }

  /**
   * Take the Keeper's offer, which for Keeps is a new signed join. The entropy is undefined unless
   * this call signed one.
   * @param {"friendly" | "keeps"} stakes @param {Json} shown The options of the place in the queue.
   * @param {Call} call @returns {Promise<[match: Schemas["Match"], entropy: string | undefined]>}
   */
  async playKeeper(stakes, shown, call) {
    const { session, game } = this;
    const { me, standing } = await this.#read(call);
    const use = this.#useFor(standing.ticket, me.id, session.keys.pinned);
    // Another device may have queued since, for other options than any that are stored here.
    const ours = use.joins.filter((it) => it.queued && !difference(it.options, shown));
    const queued = ours.findLast((join) => join.answered) ?? ours.at(-1);
    const options = { ...(queued?.options ?? shown), stakes, rated: false };
    const { entry = standing.saved_entry, followsSaved = false } = queued ?? {};
    /** @param {RecoveryCode} [own] @returns {ReturnType<Joiner<G>["playKeeper"]>} */
    const attempt = async (own) => {
      const join = { options, entry: own && followsSaved ? standing.saved_entry : entry };
      if (own && (followsSaved || !queued)) this.#requireShown(join.entry);
      const signed = own && (await sign(own, use, join, toHouse("keeper")(me)));
      const body = { stakes, ...(signed && { ...join, entropy: use.entropy, ...signed }) };
      const asking = { ...call, params: { game }, body };
      const send = () => session.transport.send("POST /v1/queue/{game}/keeper", asking);
      if (!queued && !signed) return [await send(), undefined];
      const match = await this.#recording(use, { ...join, followsSaved, signed }, send);
      return [match, signed && use.entropy];
    };
    // Out of the queue, this can only repeat an earlier call, and must not sign the next ticket.
    const isJoin = needsSignature(options) && standing.queue?.status === "waiting";
    return isJoin ? session.signer.send(attempt, call, me.keys) : attempt();
  }

  /**
   * Sign our place in the queue again, if half of its signature's time has gone. A failure is left
   * for the next call, since there is time for several.
   * @param {AbortSignal} [signal]
   */
  async renew(signal) {
    const { session, game } = this;
    const call = { signal, patienceMs: 0 };
    /** @param {Join} join */
    const isDue = (join) => join.queued && isLive(join, this.#nowMs, QUEUE_MS / 2);
    if (!this.#lastUse?.joins.some(isDue)) return;
    const work = async () => {
      const found = await this.#signedWait(call);
      if (!found || !isDue(found.join)) return;
      const { me, use, join, own } = found;
      const signed = await sign(own, use, join, toQueue(me));
      const terms = { game, options: join.options, entry: join.followsSaved ? null : join.entry };
      const body = { ...terms, entropy: use.entropy, ticket: use.ticket.counter, ...signed };
      await session.transport.send("POST /v1/queue", { ...call, body });
      this.#amend((it) => (it.signed?.signature === join.signed?.signature ? { signed } : {}));
    };
    await session.withLock(call, work).catch((error) => {
      if (!(error instanceof ClientError)) throw error;
    });
  }

  /**
   * Never sign a join again once the player has left its place, whatever the service says.
   * @param {string | undefined} challengeId With none, the queue. @param {Call} [call]
   */
  leaving(challengeId, call) {
    /** @param {Join} join */
    const isThere = ({ queued, place = challengeId }) =>
      challengeId ? !queued && place === challengeId : queued;
    // Under the lock, so that a renewal that is under way cannot bring the place back.
    return this.session.withLock(call, async () => {
      this.#amend((it) => (it.signed && isThere(it) ? { place: null } : {}));
    });
  }

  /**
   * Save an entry. A waiting join that now brings it is signed again, and noted with it.
   * @param {unknown} entry @param {Call} [call]
   */
  async saveEntry(entry, call) {
    const { session, game } = this;
    const body = toJson({ entry });
    /** @param {Json} [signed] */
    const save = (signed) => {
      const asking = { ...call, params: { game }, body: { ...body, ...signed } };
      return session.transport.send("PUT /v1/me/entry/{game}", asking);
    };
    const signed = await this.#signWith(body.entry ?? null, call);
    const saved = await save(signed).catch((error) => {
      // The join or the key has just changed elsewhere, which must not stop the save.
      if (!signed || !isRefusal(error, "bad_signature", "signature_expired")) throw error;
      return save();
    });
    // The service's copy is taken only if it does no more than fill in defaults.
    /** @type {any} */
    const kept = difference(body.entry, saved.entry) ? (body.entry ?? null) : saved.entry;
    this.markEntryShown(kept);
    if (saved.waiting_join === "updated") {
      this.#amend((it) => (it.followsSaved ? { entry: kept } : {}));
    }
    return saved;
  }

  /** @param {unknown} entry */
  markEntryShown(entry) {
    const { profile } = this.session;
    profile.keep("shown", { ...profile.get("shown"), [this.game]: entry });
  }

  /** The service must not choose which cards are signed for. @param {unknown} entry */
  #requireShown(entry) {
    const shown = this.session.profile.get("shown")?.[this.game];
    if (canonical(entry ?? null) === canonical(shown ?? null)) return;
    const detail =
      "the entry to be signed is not the one last saved or shown here; show the player " +
      "this error's `entry`, pass it to markEntryShown, and join again";
    throw Object.assign(new Refused({ status: 409, code: "entry_changed", detail }), { entry });
  }

  /** Our waiting join, signed with a new saved entry. @param {unknown} entry @param {Call} [call] */
  async #signWith(entry, call) {
    // Expiry is left to `#signedWait`, since this client may not yet know the service's time.
    const mayWait = this.#lastUse?.joins.some((it) => it.followsSaved && isLive(it, 0));
    const found = mayWait && (await this.#signedWait(call));
    if (!found || !found.join.followsSaved || !found.join.signed) return undefined;
    const { options, signed } = found.join;
    const { signature, expires_ms } = await sign(found.own, found.use, { options, entry }, signed);
    return { signature, expires_ms };
  }

  /**
   * The stored join that waits now, if we signed it and can again. The service only chooses among
   * our own joins, and supplies none of the terms.
   * @param {Call} [call]
   */
  async #signedWait(call) {
    const { me, standing } = await this.#read(call);
    const [use, own] = [this.#useOf(standing.ticket), this.session.recovery.find(me.keys)];
    const isQueue = standing.queue?.status === "waiting";
    const wait = isQueue ? standing.queue : standing.challenge;
    if (!use || !own || !wait) return undefined;
    const join = use.joins.findLast(
      (it) =>
        isLive(it, me.now_ms) &&
        (it.answered ? it.place === placeIn(wait) : it.queued === isQueue) &&
        !difference(it.options, wait.options),
    );
    return join && { me, use, join, own };
  }

  get #nowMs() {
    return Date.now() + this.session.transport.clockOffsetMs;
  }

  get #lastUse() {
    return this.session.ticketUses.findLast((use) => use.game === this.game);
  }

  /** Change the joins of the last ticket. @param {(join: Join) => Partial<Join>} changesTo */
  #amend(changesTo) {
    const use = this.#lastUse;
    if (!use) return;
    this.session.keepUse({ ...use, joins: use.joins.map((it) => ({ ...it, ...changesTo(it) })) });
  }

  /** @param {Schemas["Ticket"]} ticket */
  #useOf({ counter }) {
    const last = this.#lastUse;
    return last?.ticket.counter === counter ? last : undefined;
  }

  /**
   * One ticket gets one entropy, so that the same join again keeps its place.
   * @param {Schemas["Ticket"]} ticket @param {string} player @param {string | null} key
   * @returns {TicketUse}
   */
  #useFor(ticket, player, key) {
    const { game } = this;
    return this.#useOf(ticket) ?? { game, player, key, ticket, entropy: randomHex(), joins: [] };
  }

  /**
   * Store a join before it is sent, since it may take effect and lose its answer.
   * @template T
   * @param {TicketUse} use @param {Join} join @param {() => Promise<T>} send
   * @param {string} [request]
   */
  async #recording(use, join, send, request) {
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
      const taken = { ...join, answered: true, place: placeIn(Object(answer)) };
      const joins = [...use.joins.filter((it) => !it.answered), taken];
      keep({ ...noted, joins });
      return answer;
    } catch (error) {
      // A lost try may have left it waiting, even though no ticket is spent.
      if (isFinal(error)) keep(afterLostAnswer.has(error) ? noted : use);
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
    // Otherwise the service could skip most checks by showing us as a spectator.
    if (entropy && shown.seat === null) {
      throw new CheckFailed("match", `you have no seat in ${shown.id}, which you joined`);
    }
    return new Table(this.session, shown, entropy);
  }
}

/**
 * @param {RecoveryCode} own @param {TicketUse} use @param {{ entry: unknown, options: Json }} join
 * @param {ReturnType<Consent>} consent @returns {Promise<Signed>}
 */
async function sign(own, use, { entry, options }, { against, expires_ms }) {
  const { game, player, entropy, ticket } = use;
  const terms = { against, entropy, entry, expires_ms, game, options, player };
  const fields = { ...terms, commitment: ticket.commitment, ticket: ticket.counter };
  return { against, expires_ms, signature: await own.sign("join", fields) };
}

/**
 * Whether a join is signed, has not been left, and has yet to expire, but will within `withinMs`.
 * @param {Join} join @param {number} nowMs
 */
function isLive({ signed, place }, nowMs, withinMs = Infinity) {
  const leftMs = (signed?.expires_ms ?? 0) - nowMs;
  return place !== null && leftMs > 0 && leftMs <= withinMs;
}

/**
 * What tells one wait from another: a challenge's id, or a time that joining the queue fixes.
 * @param {{ id?: string, keeper_offer_ms?: number | null }} wait
 */
const placeIn = (wait) => wait.id ?? wait.keeper_offer_ms ?? null;
